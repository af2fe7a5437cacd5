import type { JSX } from "preact";
import type { WaitingOffer } from "../../domain/console.ts";
import type { ApprovalRule } from "../../domain/offer.ts";
import type { OperatorOffer } from "../../domain/operator.ts";
import { formatMoney } from "../shared/format.ts";

type Ruled = Pick<OperatorOffer, "approvalRules" | "currency" | "refundedElsewhere">;

/** Why an offer needs an operator, with the policy's figures where they are at hand. */
export function Rules({
  offer,
  policy,
}: {
  offer: Ruled;
  policy?: WaitingOffer["policy"];
}): JSX.Element {
  const money = (amount: number): string => formatMoney(amount, offer.currency);
  const of = (limit?: number): string => (limit === undefined ? "" : ` of ${money(limit)}`);
  const words: Record<ApprovalRule, string> = {
    above_threshold: `Refunds and goods sent again on this charge come to more than the limit${of(policy?.approvalAbove)}.`,
    no_threshold: `No limit is set for refunds in ${offer.currency}.`,
    customer_cap: `The customer has had ${policy?.autoPerCustomer ?? "the most"} refunds, exchanges or replacements in a year that need no approval.`,
    daily_cap: `Refunds paid without approval would pass the daily cap${of(policy?.dailyCap)}.`,
    subscription_charge: "The charge is for a subscription, or has no order.",
    no_delivery_date: "The order has no delivery date, so the return window is unknown.",
    refunded_elsewhere: `${money(offer.refundedElsewhere)} of this charge was already refunded, for no known item.`,
    rejected_before: "An earlier refund on this charge was rejected.",
    action_requires: "This action asks for an operator's approval.",
    goods_back: "The goods must come back first.",
    lost_parcel: "The customer says that the parcel is lost. Check with the carrier.",
    new_country: "The address is in another country, so shipping and tax may differ.",
  };
  return (
    <ul class="callout rules" data-tone="warn" aria-label="Why it needs approval">
      {offer.approvalRules.map((rule) => (
        <li key={rule}>{words[rule]}</li>
      ))}
    </ul>
  );
}
