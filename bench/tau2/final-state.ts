import type { ItemRequest } from "../../domain/change.ts";
import type { Account, Charge } from "../../domain/shop.ts";
import type { ShopEntry } from "../../store/shop-book.ts";
import { theirAddress } from "./shop.ts";
import { type OrderState, pay, type State } from "./state.ts";

/**
 * What the sandbox's shop holds, in the benchmark's terms. Addresses, items and balances are read from
 * its records, and requests and payments from its book. `strays` are writes that have no such terms.
 */
export function finalState(
  initial: State,
  { customer, orders, charges }: Account,
  book: ShopEntry[],
): { state: State; strays: string[] } {
  const state = structuredClone(initial);
  state.address = theirAddress(customer?.address);
  for (const { id, kind, balance = 0 } of customer?.paymentMethods ?? []) {
    if (kind === "gift_card") state.balances[id] = balance;
  }
  const strays = book
    .filter((entry) => !enter(state, entry, charges))
    .map(
      ({ kind, targetId }) => `the shop made a ${kind} of ${targetId}, which no task can ask for`,
    );
  for (const { id, status, items, shippingAddress } of orders) {
    const order = state.orders[id];
    if (!order) continue;
    if (status === "cancelled") order.status = status;
    order.address = theirAddress(shippingAddress);
    order.items = units(items.map((it) => ({ ...it, itemId: it.variantId ?? it.id })));
  }
  return { state, strays };
}

/** Whether the entry is a write that the domain has. */
function enter({ orders }: State, entry: ShopEntry, charges: Charge[]): boolean {
  const { kind, targetId, change } = entry;
  if (kind === "default_address") return true;
  const charged = change && "chargeId" in change ? change.chargeId : targetId;
  const { orderId = targetId, paymentMethodId: original = "" } =
    charges.find(({ id }) => id === charged) ?? {};
  const order = orders[orderId];
  if (!order) return false;
  if (kind === "refund") refund(order, entry, original);
  else if (change?.kind === "payment_change") {
    pay(order, original, -change.amount);
    pay(order, change.paymentMethodId, change.amount);
  } else if (change && "difference" in change) {
    pay(order, change.paymentMethodId ?? original, change.difference);
    order.status = kind === "exchange" ? "exchange requested" : "pending (item modified)";
    if (kind !== "exchange") return true;
    order.returned.push(...units(change.items));
    order.sent.push(...units(change.items.map((it) => ({ ...it, itemId: it.variantId }))));
  } else return kind === "order_address" || kind === "order_cancellation";
  return true;
}

function refund(order: OrderState, { amount, to, goods }: ShopEntry, original: string): void {
  pay(order, to?.kind === "gift_card" ? to.paymentMethodId : (to?.kind ?? original), -amount);
  if (!goods || goods.cancelled) return;
  order.status = "return requested";
  order.returned.push(...units(goods.items));
}

function units(lines: ItemRequest[]): string[] {
  return lines.flatMap(({ itemId, quantity }) => Array<string>(quantity).fill(itemId));
}
