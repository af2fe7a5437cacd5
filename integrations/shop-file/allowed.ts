import type { Change, ItemRequest } from "../../domain/change.ts";
import { sum } from "../../domain/money.ts";
import { quantityOf } from "../../domain/order.ts";
import { inStock } from "../../domain/product.ts";
import {
  type Account,
  canPay,
  coversRefund,
  type Order,
  type RefundWrite,
} from "../../domain/shop.ts";
import type { Catalogue } from "./catalogue.ts";

// Like a payment provider, the file shop checks each write for itself.

type Money = Pick<RefundWrite, "chargeId" | "amount" | "currency" | "to">;

const STATUSES: Partial<Record<Change["kind"], Order["status"][]>> = {
  exchange: ["delivered"],
  return: ["delivered"],
  replacement: ["shipped", "delivered"],
};

export function canRefund({ charges, customer }: Account, money: Money): boolean {
  const { chargeId, amount, currency, to } = money;
  const charge = charges.find(({ id }) => id === chargeId);
  const cards = customer?.paymentMethods?.filter(({ kind }) => kind === "gift_card") ?? [];
  return (
    coversRefund(charge, amount, currency) &&
    (to?.kind !== "gift_card" || cards.some(({ id }) => id === to.paymentMethodId))
  );
}

export function canChange(account: Account, change: Change, catalogue: Catalogue): boolean {
  if (change.kind === "default_address") return account.customer !== undefined;
  if (change.kind === "subscription_resumption") {
    return account.subscriptions.some(
      ({ id, status }) => id === change.subscriptionId && status !== "cancelled",
    );
  }
  const order = account.orders.find(({ id }) => id === change.orderId);
  if (!order || !(STATUSES[change.kind] ?? ["placed"]).includes(order.status)) return false;
  if (change.kind === "order_address") return true;
  if (change.kind === "payment_change") {
    return canRefund(account, change) && canCharge(account, change, change.amount);
  }
  if (!holds(order, change.items)) return false;
  if (!("difference" in change)) return true;

  const { items, difference } = change;
  const stocked = items.every(({ variantId }) => {
    const variant = catalogue.find([variantId])[0]?.variants[0];
    return (
      variant &&
      inStock(
        variant,
        sum(items, (it) => (it.variantId === variantId ? it.quantity : 0)),
      )
    );
  });
  if (!stocked || difference === 0) return stocked;
  return difference > 0
    ? canCharge(account, change, difference)
    : canRefund(account, { ...change, amount: -difference });
}

function holds({ items: lines }: Order, items: ItemRequest[]): boolean {
  if (items.length === 0 || items.some(({ quantity }) => quantity < 1)) return false;
  return items.every(({ itemId }) => {
    const { quantity = 0, cancelledQuantity = 0 } = lines.find(({ id }) => id === itemId) ?? {};
    return quantityOf(items, itemId) <= quantity - cancelledQuantity;
  });
}

function canCharge(
  { customer }: Account,
  { paymentMethodId, currency }: { paymentMethodId?: string; currency: string },
  amount: number,
): boolean {
  const method = customer?.paymentMethods?.find(({ id }) => id === paymentMethodId);
  return method !== undefined && canPay(method, amount, currency);
}
