import { DAY_MS, later } from "../../domain/clock.ts";
import { type ApprovalRule, isRefund } from "../../domain/offer.ts";
import type { ApprovalFacts } from "../action.ts";
import { heldOn, refundsHeld, totalOf } from "./balance.ts";
import type { Price } from "./pricing.ts";

const YEAR_MS = 365 * DAY_MS;

/**
 * The rules that make this refund wait for an operator. When an offer is made they are a forecast.
 * Asked again under the money lock, just before paying, they decide.
 */
export async function approvalRules(
  { terms, refundedElsewhere }: Price,
  { offers, ledger, policy, now }: Omit<ApprovalFacts, "account">,
): Promise<ApprovalRule[]> {
  const { amount, currency, chargeId, basis } = terms;
  const threshold = policy.approvalAbove[currency];
  const dailyCap = policy.dailyCap[currency] ?? Number.POSITIVE_INFINITY;
  const paidToday = await ledger.paidUnattended(currency, later(now, -DAY_MS));
  const yearAgo = later(now, -YEAR_MS);
  const thisYear = refundsHeld(offers).filter(({ acceptedAt = "" }) => acceptedAt > yearAgo);

  const applies: Partial<Record<ApprovalRule, boolean>> = {
    // The running total, so that a large refund cannot slip through in small pieces.
    above_threshold:
      threshold !== undefined && totalOf(heldOn(chargeId, offers)) + amount > threshold,
    no_threshold: threshold === undefined,
    customer_cap: thisYear.length >= policy.autoPerCustomer,
    daily_cap: paidToday + amount > dailyCap,
    subscription_charge: basis === "charge",
    no_delivery_date: basis === "return" && terms.deliveredAt === undefined,
    refunded_elsewhere: refundedElsewhere > 0,
    rejected_before: offers
      .filter(isRefund)
      .some((other) => other.status === "rejected" && other.terms.chargeId === chargeId),
  };
  return (Object.keys(applies) as ApprovalRule[]).filter((rule) => applies[rule]);
}
