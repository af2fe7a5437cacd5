import type Stripe from "stripe";
import type { Customer, Order, Shop } from "../../domain/shop.ts";
import { idOf } from "./records.ts";

/** One of the desk's customers, and all that decides which of Stripe's records are theirs. */
export interface Owner {
  id: string;
  stripeId: string;
  customer?: Customer;
  orders: Order[];
  /** What the source of orders can do. */
  can: string[];
}

export async function findOwner(id: string, source: Shop | undefined): Promise<Owner> {
  const account = await source?.account(id);
  // Another customer's record or order here would open that customer's charges to this one.
  const customer = account?.customer?.id === id ? account.customer : undefined;
  const orders = account?.orders.filter(({ customerId }) => customerId === id) ?? [];
  // A shop in code has not been checked yet, and may mean something else by `can`.
  const can = Array.isArray(account?.can) ? account.can : [];
  return { id, stripeId: customer?.stripeId ?? id, customer, orders, can };
}

/** An order can claim a guest's charge, but never one that Stripe gives to someone else. */
export function ownsCharge({ stripeId, orders }: Owner, charge: Stripe.Charge): boolean {
  const payer = idOf(charge.customer);
  return payer ? payer === stripeId : orders.some((order) => namesCharge(order, charge));
}

export function namesCharge({ chargeId }: Order, charge: Stripe.Charge): boolean {
  return chargeId !== undefined && [charge.id, idOf(charge.payment_intent)].includes(chargeId);
}

export function orderPaidBy({ orders }: Owner, charge: Stripe.Charge): Order | undefined {
  return (
    orders.find((order) => namesCharge(order, charge)) ??
    orders.find(({ id }) => id === charge.metadata?.order_id)
  );
}
