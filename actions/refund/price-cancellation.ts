import type { ItemRequest } from "../../domain/change.ts";
import { sum } from "../../domain/money.ts";
import type { RefundLine } from "../../domain/offer.ts";
import { type Charge, can, type Order } from "../../domain/shop.ts";
import { refuse } from "../action.ts";
import { linesHeld } from "../rules/balance.ts";
import { priceLines } from "../rules/order-lines.ts";
import { type Claim, nothingLeft, offer, type Priced, toPerson } from "./claim.ts";
import { destinationOf } from "./destination.ts";

/** An order that has not shipped. Shipping goes back only with the last of its items. */
export function priceCancellation(
  claim: Claim,
  order: Order,
  charge: Charge,
  items: ItemRequest[] | undefined,
): Priced {
  const { account, offers, policy } = claim;
  // Cancelled with money still on it: its refund was rejected or failed, or was never made.
  if (order.status === "cancelled") return toPerson("amount_mismatch", claim);
  const taken = linesHeld(order.id, offers);
  const lines = priceLines(order, items, taken);
  if (lines.length === 0) return nothingLeft(claim);
  if (order.staffOnly) return toPerson("unsupported", claim);

  const countOf = (some: RefundLine[]): number => sum(some, ({ quantity }) => quantity);
  const whole = countOf(lines) === countOf(priceLines(order, undefined, taken));
  if (!whole && policy.actions.item_cancellation === "off") return refuse("partialCancellation");
  if (!whole && !can(account, "item_cancellation")) return toPerson("partial_cancellation", claim);

  const basis = whole ? "cancellation" : "item_cancellation";
  const destination = destinationOf(claim, charge, basis);
  if ("kind" in destination) return destination;
  const shipping = whole ? (order.shippingAmount ?? 0) : 0;
  const amount = shipping + sum(lines, (line) => line.amount);
  const once = (!whole && policy.returns.oncePerOrder) || undefined;
  return offer(claim, charge, {
    basis,
    orderId: order.id,
    lines,
    shipping,
    amount,
    once,
    partOf: whole ? undefined : sum(order.items, ({ quantity }) => quantity),
    ...destination,
  });
}
