import { isOperatorRefund, type Offer, type OfferCause, type Refund } from "../../domain/offer.ts";
import type { Account, Charge } from "../../domain/shop.ts";
import {
  balanceOf,
  heldOn,
  refundedElsewhere,
  refundedOutside,
  totalOf,
} from "../rules/balance.ts";
import { billOf, explainPayment, isDisputed } from "../rules/payments.ts";

/** What has changed since the offer, such that paying it now would be wrong. */
export function recheck(
  refund: Refund,
  account: Account,
  others: readonly Offer[],
): OfferCause | undefined {
  const { chargeId, orderId, amount, basis } = refund.terms;
  const charge = account.charges.find(({ id }) => id === chargeId);
  if (!charge) return "balance_changed";
  const bill = billOf(account, { kind: "charge", record: charge });
  if (isDisputed(bill)) return "disputed";
  if (charge.status !== "succeeded" || balanceOf(charge, others) < amount) return "balance_changed";
  if (basis === "duplicate") {
    // A refund of its twin leaves this charge untouched, and yet it is then the one that pays.
    const { duplicates, adjusted } = explainPayment(bill, others);
    if (adjusted || !duplicates.includes(charge)) return "balance_changed";
  }
  const order = account.orders.find(({ id }) => id === orderId);
  if (basis === "return" && order?.status !== "delivered") return "order_changed";
  return mayBePaidAlready(refund, charge, others) ? "balance_changed" : undefined;
}

/** An approval, or an intent, does not cover money that went back some other way afterwards. */
function mayBePaidAlready(refund: Refund, charge: Charge, others: readonly Offer[]): boolean {
  if (refund.terms.basis === "operator" && refund.status === "accepted") {
    // Operators who refund side by side each mean their own sum, and the balance has room for both.
    const earlier = heldOn(charge.id, others).filter(
      (other) => isOperatorRefund(other) && other.offeredAt < refund.offeredAt,
    );
    return refundedOutside(charge, others) + totalOf(earlier) > refund.refundedElsewhere;
  }
  const cleared = refund.decidedBy !== undefined || refund.status === "paying";
  return cleared && refundedElsewhere(charge, others) > refund.refundedElsewhere;
}
