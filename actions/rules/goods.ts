import type { ItemRequest } from "../../domain/change.ts";
import type { PolicyCase } from "../../domain/escalation.ts";
import { sum } from "../../domain/money.ts";
import {
  type HoldingTerms,
  isUnfinished,
  type Offer,
  type OfferCause,
} from "../../domain/offer.ts";
import { isInReturn, notesForStaff } from "../../domain/order.ts";
import { inStock, type Variant } from "../../domain/product.ts";
import { findRecord } from "../../domain/reference.ts";
import { type Account, type Charge, nameOf, type Order } from "../../domain/shop.ts";
import { type Quote, type QuoteContext, refuse, unclear } from "../action.ts";
import {
  balanceOf,
  type Hold,
  heldOnOrder,
  linesHeld,
  refundedElsewhere,
  revisionOf,
  wasUsedOnce,
} from "./balance.ts";
import { forgetMethod } from "./methods.ts";
import { goodsOf, priceLines, resolveItems } from "./order-lines.ts";
import { billOf, explainPayment, isDisputed } from "./payments.ts";

// What exchanges, replacements and payment changes all ask of an order.

/** Goods that are paid for, and that no other offer holds. */
export interface Goods<Item> {
  kind: "goods";
  order: Order;
  charge: Charge;
  /** As asked for, each with the id of its line. */
  items: Item[];
  terms: Omit<HoldingTerms, "kind" | "amount"> & { orderId: string };
  /** Leaves the request to a person, with all that was asked. */
  toPerson(reason: PolicyCase): Quote<never>;
}

export function findOrder(account: Account, ref: string): Order | undefined {
  const found = findRecord(account, ref);
  return found && found.kind !== "subscription" ? billOf(account, found).order : undefined;
}

/** `what` names the request for a person. With no `items`, it is for the whole order. */
export function findGoods<Item extends ItemRequest>(
  what: string,
  request: { ref: string; items?: Item[] },
  { account, offers, alongside, policy }: QuoteContext,
): Goods<Item> | Quote<never> {
  const order = findOrder(account, request.ref);
  if (!order) return { kind: "not_found" };
  const name = nameOf(order);
  if (order.status === "cancelled") return refuse("orderCancelled", { order: name });
  const resolved = resolveItems(order, request.items ?? []);
  if ("problem" in resolved) return unclear(resolved.problem);
  const { items } = resolved;

  const lines = priceLines(order, request.items && items, linesHeld(order.id, offers));
  const short =
    lines.length === 0 || sum(lines, (it) => it.quantity) < sum(items, (it) => it.quantity);
  const waiting = heldOnOrder(order.id, offers).find(({ status }) => isUnfinished(status));
  if (short && waiting) return { kind: "under_way", offerId: waiting.id };
  const once = policy.returns.oncePerOrder || undefined;
  if (once && wasUsedOnce(order.id, [...offers, ...alongside]))
    return refuse("onceOnly", { order: name });
  if (short) return refuse("itemsTaken", { order: name });

  const toPerson = (reason: PolicyCase): Quote<never> => ({
    kind: "escalation",
    reason,
    detail: `${what} asked for order ${order.id}: ${JSON.stringify({ ...request, ref: undefined })}.${notesForStaff(order)}`,
    about: `${goodsOf(order, items)} (${name})`,
  });
  const bill = billOf(account, { kind: "order", record: order });
  if (isDisputed(bill)) return toPerson("disputed_charge");
  if (bill.charges.some(({ staffOnly }) => staffOnly)) return toPerson("unsupported");
  const locked = order.status === "placed" && order.staffOnly;
  if (locked || isInReturn(order, lines)) return toPerson("unsupported");
  const { paying, addsUp } = explainPayment(bill, offers);
  const [charge] = paying;
  if (!charge || !addsUp) return toPerson("amount_mismatch");

  const { id: orderId, name: orderName, deliveredAt, currency } = order;
  const held = {
    chargeId: charge.id,
    captured: charge.amount,
    currency,
    lines,
    once,
    revision: revisionOf(order.id, offers),
  };
  return {
    kind: "goods",
    order,
    charge,
    items,
    terms: { ...held, orderId, orderName, deliveredAt },
    toPerson,
  };
}

/** The order must be in one of these states still, and its charge as it was. */
export function recheckGoods(
  offer: Hold,
  account: Account,
  others: readonly Offer[],
  statuses: Order["status"][],
): OfferCause | undefined {
  const { orderId, chargeId, amount } = offer.terms;
  const order = account.orders.find(({ id }) => id === orderId);
  if (!order || !statuses.includes(order.status)) return "order_changed";
  if (isDisputed(billOf(account, { kind: "order", record: order }))) return "disputed";
  const charge = account.charges.find(({ id }) => id === chargeId);
  if (!charge || balanceOf(charge, others) < Math.max(1, amount)) return "balance_changed";
  return refundedElsewhere(charge, others) > offer.refundedElsewhere
    ? "balance_changed"
    : undefined;
}

/** The first of the items whose variant the shop does not have enough of. */
export function outOfStock<Item extends { variantId: string; quantity: number }>(
  items: Item[],
  variants: Variant[],
): Item | undefined {
  return items.find(({ variantId }) => {
    const variant = variants.find(({ id }) => id === variantId);
    return (
      !variant ||
      !inStock(
        variant,
        sum(items, (it) => (it.variantId === variantId ? it.quantity : 0)),
      )
    );
  });
}

/** What somebody bought says something about them, and the ledger needs only its id. */
export function forgetGoods<T extends HoldingTerms>(terms: T): T {
  const lines = terms.lines.map((line) => ({ ...line, name: line.itemId }));
  return { ...terms, lines, method: forgetMethod(terms.method) };
}
