import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Approval } from "../../domain/console.ts";
import type { ApprovalRule } from "../../domain/offer.ts";
import type { RefundView } from "../../domain/wire.ts";
import { formatMoney } from "../shared/format.ts";
import { Confirm } from "./dialog.tsx";
import { inWords, OFFER_STATES } from "./labels.ts";
import { useSession } from "./session.ts";

type Ruled = Pick<RefundView, "approvalRules" | "currency" | "refundedElsewhere">;

/** Why a refund needs an operator, with the policy's figures where they are at hand. */
export function Rules({
  refund,
  policy,
}: {
  refund: Ruled;
  policy?: Approval["policy"];
}): JSX.Element {
  const money = (amount: number): string => formatMoney(amount, refund.currency);
  const of = (limit?: number): string => (limit === undefined ? "" : ` of ${money(limit)}`);
  const words: Record<ApprovalRule, string> = {
    above_threshold: `Refunds on this charge come to more than the limit${of(policy?.approvalAbove)}.`,
    no_threshold: `No limit is set for refunds in ${refund.currency}.`,
    customer_cap: `The customer has had ${policy?.autoPerCustomer ?? "the most"} refunds in a year that need no approval.`,
    daily_cap: `Refunds paid without approval would pass the daily cap${of(policy?.dailyCap)}.`,
    subscription_charge: "The charge is for a subscription, or has no order.",
    no_delivery_date: "The order has no delivery date, so the return window is unknown.",
    refunded_elsewhere: `${money(refund.refundedElsewhere)} of this charge was already refunded, for no known item.`,
    rejected_before: "An earlier refund on this charge was rejected.",
  };
  return (
    <ul class="callout rules" data-tone="warn" aria-label="Why it needs approval">
      {refund.approvalRules.map((rule) => (
        <li key={rule}>{words[rule]}</li>
      ))}
    </ul>
  );
}

/** How a refund stands after an operator's action, which is not always paid. */
export function resultOf({ status, amount, currency, cause }: RefundView): string {
  const state = OFFER_STATES[status].text.toLowerCase();
  const why = cause ? ` (${inWords(cause).toLowerCase()})` : "";
  return `Refund of ${formatMoney(amount, currency)}: ${state}${why}.`;
}

export function Decision({ refund }: { refund: RefundView }): JSX.Element {
  const { act } = useSession();
  const [verdict, setVerdict] = useState<"approve" | "reject">();
  const amount = formatMoney(refund.amount, refund.currency);
  const awaitsGoods = refund.basis === "return" && refund.approvalRules.includes("above_threshold");
  return (
    <div class="actions">
      <button type="button" class="button danger" onClick={() => setVerdict("reject")}>
        Reject
      </button>
      <button type="button" class="button primary" onClick={() => setVerdict("approve")}>
        Approve {amount}
      </button>
      {verdict && (
        <Confirm
          title={verdict === "approve" ? `Pay ${amount}?` : `Reject the refund of ${amount}?`}
          verb={verdict === "approve" ? "Approve and pay" : "Reject the refund"}
          onConfirm={async () => resultOf(await act(`refunds/${refund.id}/${verdict}`))}
          onClose={() => setVerdict(undefined)}
        >
          {verdict === "approve" && awaitsGoods && (
            <p>Check first that the goods have come back.</p>
          )}
          <p>
            {verdict === "approve" && `It goes back on the charge ${refund.chargeId}. `}
            The customer is told, and this cannot be undone.
          </p>
        </Confirm>
      )}
    </div>
  );
}
