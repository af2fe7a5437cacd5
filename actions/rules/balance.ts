import { sum } from "../../domain/money.ts";
import {
  type HoldingTerms,
  holdsMoney,
  isHolding,
  isInFlight,
  isOperatorRefund,
  type Offer,
  type RefundLine,
} from "../../domain/offer.ts";
import { quantityOf } from "../../domain/order.ts";
import type { Charge } from "../../domain/shop.ts";

// Read the shop before the ledger. The other way round, a refund that the desk pays in between
// would look like one that was made elsewhere.

export type Hold = Offer<HoldingTerms>;

export function holds(offers: readonly Offer[]): Hold[] {
  return offers.filter(isHolding).filter(({ status }) => holdsMoney(status));
}

export function heldOn(chargeId: string, offers: readonly Offer[]): Hold[] {
  return holds(offers).filter(({ terms }) => terms.chargeId === chargeId);
}

export function heldOnOrder(orderId: string | undefined, offers: readonly Offer[]): Hold[] {
  return holds(offers).filter(({ terms }) => orderId !== undefined && terms.orderId === orderId);
}

export function totalOf(held: readonly Offer[]): number {
  return sum(held, ({ terms }) => terms.amount);
}

/** What the shop has refunded on the charge beyond what the desk asked it to. */
export function refundedOutside(charge: Charge, offers: readonly Offer[]): number {
  const sent = heldOn(charge.id, offers).filter(
    ({ status }) => status === "succeeded" || isInFlight(status),
  );
  return Math.max(0, charge.refundedAmount - totalOf(sent));
}

/** Money that went back for no known item, and so may have been for the one now asked about. */
export function refundedElsewhere(charge: Charge, offers: readonly Offer[]): number {
  const byHand = heldOn(charge.id, offers).filter(isOperatorRefund);
  return refundedOutside(charge, offers) + totalOf(byHand);
}

/** What has gone back on the charge, or is about to, other than as the price of an item. */
export function refundedForNoItem(charge: Charge, offers: readonly Offer[]): number {
  const itemless = heldOn(charge.id, offers).filter(({ terms }) => terms.lines.length === 0);
  return refundedOutside(charge, offers) + totalOf(itemless);
}

/** What is left of the charge once every accepted refund is paid. */
export function balanceOf(charge: Charge, offers: readonly Offer[]): number {
  const spokenFor = refundedOutside(charge, offers) + totalOf(heldOn(charge.id, offers));
  return Math.max(0, charge.amount - spokenFor);
}

/** Whether accepted offers, on any ticket, already hold the money or items that this one needs. */
export function isOvertaken({ terms }: Hold, offers: readonly Offer[]): boolean {
  if (totalOf(heldOn(terms.chargeId, offers)) + terms.amount > terms.captured) return true;
  if (terms.once && wasUsedOnce(terms.orderId, offers)) return true;
  const taken = linesHeld(terms.orderId, offers, terms.revision ?? 0);
  // It would take the last of the goods, which is to cancel the order and give back its shipping.
  if (sum([...taken, ...terms.lines], (it) => it.quantity) >= (terms.partOf ?? Infinity))
    return true;
  return terms.lines.some((line) => quantityOf(taken, line.itemId) + line.quantity > line.ordered);
}

export function wasUsedOnce(orderId: string | undefined, offers: readonly Offer[]): boolean {
  return heldOnOrder(orderId, offers).some(({ terms }) => terms.kind !== "payment_change");
}

export function revisionOf(
  orderId: string | undefined,
  offers: readonly Offer[],
): number | undefined {
  return heldOnOrder(orderId, offers).filter(hasRewritten).length || undefined;
}

export function hasRewritten({ terms, status }: Hold): boolean {
  return terms.rewrites === true && status === "succeeded";
}

/** An offer that was priced on an earlier `revision` finds the lines held that were rewritten since. */
export function linesHeld(
  orderId: string | undefined,
  offers: readonly Offer[],
  revision = Infinity,
): RefundLine[] {
  return heldOnOrder(orderId, offers).flatMap((held) =>
    hasRewritten(held) && (held.terms.revision ?? 0) < revision ? [] : held.terms.lines,
  );
}
