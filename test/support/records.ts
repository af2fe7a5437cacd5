import { DAY_MS, later } from "../../domain/clock.ts";
import {
  chargeSchema,
  EMPTY_ACCOUNT,
  invoiceSchema,
  orderSchema,
  subscriptionSchema,
} from "../../domain/shop.ts";
import { NOW } from "./desk.ts";

// Valid shop records of one customer. By default `charge()` pays for `order()`: one $40.00 lamp.

const OWNED = { customerId: "cus_demo", currency: "USD" };

export const daysAgo = (days) => later(new Date(NOW), -days * DAY_MS);

export function line(id, unitAmount, quantity = 1, fields = {}) {
  return { id, name: id, unitAmount, quantity, ...fields };
}

export function order(fields = {}) {
  return orderSchema.parse({
    ...OWNED,
    id: "ORD-100",
    status: "delivered",
    items: [line("lamp", 4000)],
    placedAt: daysAgo(100),
    deliveredAt: daysAgo(5),
    ...fields,
  });
}

export function charge(fields = {}) {
  return chargeSchema.parse({
    ...OWNED,
    id: "ch_1",
    orderId: fields.invoiceId ? undefined : "ORD-100",
    amount: 4000,
    createdAt: daysAgo(100),
    ...fields,
  });
}

export function invoice(fields = {}) {
  return invoiceSchema.parse({
    ...OWNED,
    id: "INV-100",
    status: "paid",
    amount: 4000,
    createdAt: daysAgo(100),
    ...fields,
  });
}

export function subscription(fields = {}) {
  return subscriptionSchema.parse({
    ...OWNED,
    id: "sub_1",
    plan: "Plus",
    status: "active",
    amount: 999,
    currentPeriodEnd: daysAgo(-10),
    ...fields,
  });
}

export function account(records = {}) {
  return { ...EMPTY_ACCOUNT, orders: [order()], charges: [charge()], ...records };
}

/** An account as the `shop` of a test desk. */
export function shopOf(records = {}) {
  return { customers: [{ id: OWNED.customerId }], ...account(records) };
}
