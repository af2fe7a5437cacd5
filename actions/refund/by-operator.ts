import { DeskError } from "../../domain/errors.ts";
import { formatMoney } from "../../domain/money.ts";
import type { Offer, Proposal, RefundTerms } from "../../domain/offer.ts";
import type { Charge, Order } from "../../domain/shop.ts";
import { balanceOf, linesHeld, refundedElsewhere } from "../rules/balance.ts";
import { priceLines } from "../rules/order-lines.ts";

/** An operator's own refund. Policy does not bind it, but the charge's balance does. */
export function quoteOperatorRefund(
  charge: Charge,
  amount: number,
  offers: readonly Offer[],
): Proposal<RefundTerms> {
  if (charge.disputed || charge.status !== "succeeded") {
    const state = charge.disputed ? "is disputed" : "has not been paid";
    throw new DeskError("not_refundable", `The charge ${state}, so it cannot be refunded.`);
  }
  if (charge.staffOnly) throw new DeskError("not_refundable", charge.staffOnly);
  const { currency } = charge;
  const balance = balanceOf(charge, offers);
  if (amount > balance) {
    const left = formatMoney(balance, currency);
    throw new DeskError("not_refundable", `Only ${left} of this charge is left to refund.`);
  }
  const terms: RefundTerms = {
    kind: "refund",
    basis: "operator",
    reason: "other",
    chargeId: charge.id,
    orderId: charge.orderId,
    lines: [],
    shipping: 0,
    fee: 0,
    amount,
    currency,
    captured: charge.amount,
  };
  return { terms, approvalRules: [], refundedElsewhere: refundedElsewhere(charge, offers) };
}

/** The same refund, with its order stopped first. */
export function withCancellation(
  refund: Proposal<RefundTerms>,
  order: Order | undefined,
  offers: readonly Offer[],
): Proposal<RefundTerms> {
  if (order?.status !== "placed") {
    const why = order ? `The order has been ${order.status}` : "The charge has no order";
    throw new DeskError("not_possible", `${why}, so there is nothing to cancel.`);
  }
  const terms: RefundTerms = {
    ...refund.terms,
    basis: "cancellation",
    reason: "cancel_order",
    orderId: order.id,
    orderName: order.name,
    lines: priceLines(order, undefined, linesHeld(order.id, offers)),
    shipping: order.shippingAmount ?? 0,
  };
  return { ...refund, terms };
}
