import { DeskError } from "../../domain/errors.ts";
import { formatMoney } from "../../domain/money.ts";
import type { Offer, Proposal, RefundTerms } from "../../domain/offer.ts";
import type { Charge } from "../../domain/shop.ts";
import { balanceOf, refundedElsewhere } from "../rules/balance.ts";

/** An operator's own refund. Policy does not bind it, but the charge's balance does. */
export function quoteOperatorRefund(
  charge: Charge,
  amount: number,
  offers: readonly Offer[],
): Proposal<RefundTerms> {
  if (charge.disputed || charge.status !== "succeeded") {
    const state = charge.disputed ? "disputed" : charge.status;
    throw new DeskError("not_refundable", `The charge is ${state}, so it cannot be refunded.`);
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
