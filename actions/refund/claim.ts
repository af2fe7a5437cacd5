import type { ItemRequest } from "../../domain/change.ts";
import type { PolicyCase } from "../../domain/escalation.ts";
import { formatMoney, smallestRefund } from "../../domain/money.ts";
import { isRefund, isUnfinished, type RefundReason, type RefundTerms } from "../../domain/offer.ts";
import { notesForStaff } from "../../domain/order.ts";
import { type Charge, nameOf } from "../../domain/shop.ts";
import { type PolicyFacts, type Quote, refuse } from "../action.ts";
import { balanceOf, heldOnOrder, holds, revisionOf } from "../rules/balance.ts";
import { goodsOf } from "../rules/order-lines.ts";
import type { Bill } from "../rules/payments.ts";

// A request for a refund, and the ways in which pricing it can end.

/** All that a model may say about a refund. It names no amount. */
export interface RefundRequest {
  ref: string;
  /** Null or empty for everything. */
  items: ItemRequest[] | null;
  reason: RefundReason;
  /** Where the customer wants it, if they said. */
  to?: string | null;
}

/** Priced, and not yet looked at by the approval rules. */
export type Priced = Quote<{ terms: RefundTerms }>;

/** A request, with what its reference turned out to name. */
export interface Claim extends PolicyFacts {
  request: RefundRequest;
  bill: Bill;
}

/** No offer is for more than is left of its charge. */
export function offer(
  claim: Claim,
  charge: Charge,
  priced: Pick<RefundTerms, "basis" | "amount"> & Partial<RefundTerms>,
): Priced {
  const { request, offers } = claim;
  const owed = Math.min(priced.amount, balanceOf(charge, offers));
  const step = smallestRefund(charge.currency);
  // A charge that is no multiple of the step did not go through a network that has one.
  const amount = charge.amount % step === 0 ? owed - (owed % step) : owed;
  if (amount === 0) return nothingLeft(claim);
  const terms: RefundTerms = {
    kind: "refund",
    reason: request.reason,
    chargeId: charge.id,
    lines: [],
    shipping: 0,
    fee: 0,
    ...priced,
    revision: revisionOf(priced.orderId, offers),
    orderName: priced.orderId && claim.bill.order?.name,
    amount,
    currency: charge.currency,
    captured: charge.amount,
  };
  return { kind: "offer", proposal: { terms } };
}

export function nothingLeft(claim: Claim): Quote<never> {
  const { bill, offers } = claim;
  const id = bill.order ? nameOf(bill.order) : bill.id;
  const refunded = heldOnOrder(bill.id, offers).every(isRefund);
  return (
    underWay(claim) ??
    (refunded ? refuse("alreadyRefunded", { id }) : refuse("itemsTaken", { order: id }))
  );
}

/** "Already refunded" would be false while a refund on the bill is still waiting. */
export function underWay({ bill, offers }: Claim): Quote<never> | undefined {
  const waiting = holds(offers).find(
    ({ status, terms }) =>
      isUnfinished(status) && bill.charges.some(({ id }) => id === terms.chargeId),
  );
  return waiting && { kind: "under_way", offerId: waiting.id };
}

/** Collects what the person would otherwise have to ask for again. */
export function toPerson(reason: PolicyCase, { request, bill }: Claim): Quote<never> {
  const items = request.items?.map(({ itemId, quantity }) => `${quantity} × ${itemId}`).join(", ");
  const charges = bill.charges.map(({ id, amount, currency, status, disputed, refundedAmount }) => {
    const refunded = refundedAmount > 0 && `${formatMoney(refundedAmount, currency)} refunded`;
    const facts = [formatMoney(amount, currency), status, disputed && "disputed", refunded];
    return `${id} (${facts.filter(Boolean).join(", ")})`;
  });
  const detail =
    `Refund asked for ${items || "all"} of ${bill.id}, with the reason ${request.reason}. ` +
    (request.to ? `They want it to go to ${request.to}. ` : "") +
    `Its total is ${formatMoney(bill.total, bill.currency)}. ` +
    `Charges: ${charges.join(", ") || "none"}.` +
    (bill.order ? notesForStaff(bill.order) : "") +
    bill.charges.map(({ id, staffOnly }) => (staffOnly ? ` ${id}: ${staffOnly}` : "")).join("");
  const about = bill.order && `${goodsOf(bill.order, request.items)} (${nameOf(bill.order)})`;
  return { kind: "escalation", reason, detail, about };
}
