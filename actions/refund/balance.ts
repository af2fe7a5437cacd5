import { sum } from "../../domain/money.ts";
import {
  holdsMoney,
  isInFlight,
  isRefund,
  type Offer,
  type Refund,
  type RefundTerms,
} from "../../domain/offer.ts";
import { quantityOf } from "../../domain/order.ts";
import type { Charge } from "../../domain/shop.ts";

// Read the shop before the ledger. The other way round, a refund that the desk pays in between
// would look like one that was made elsewhere.

export function refundsHeld(offers: readonly Offer[]): Refund[] {
  return offers.filter(isRefund).filter(({ status }) => holdsMoney(status));
}

export function heldOn(chargeId: string, offers: readonly Offer[]): Refund[] {
  return refundsHeld(offers).filter(({ terms }) => terms.chargeId === chargeId);
}

export function totalOf(refunds: readonly Refund[]): number {
  return sum(refunds, ({ terms }) => terms.amount);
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
  const byHand = heldOn(charge.id, offers).filter(({ terms }) => terms.basis === "operator");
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

/** Whether accepted refunds, on any ticket, already hold the money or items that `terms` needs. */
export function isOvertaken(terms: RefundTerms, offers: readonly Offer[]): boolean {
  if (totalOf(heldOn(terms.chargeId, offers)) + terms.amount > terms.captured) return true;
  const taken = linesHeld(terms.orderId, offers);
  return terms.lines.some((line) => quantityOf(taken, line.itemId) + line.quantity > line.ordered);
}

export function linesHeld(
  orderId: string | undefined,
  offers: readonly Offer[],
): RefundTerms["lines"] {
  return refundsHeld(offers).flatMap(({ terms }) => (terms.orderId === orderId ? terms.lines : []));
}
