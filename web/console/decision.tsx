import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { SETTLING_RISKS } from "../../domain/offer.ts";
import type { OperatorOffer } from "../../domain/operator.ts";
import { formatMoney } from "../shared/format.ts";
import { Confirm } from "./dialog.tsx";
import { inWords, offerState, recordOf } from "./labels.ts";
import { useSession } from "./session.ts";

type Result = Pick<OperatorOffer, "status" | "amount" | "currency" | "cause"> & { title?: string };

/** How an offer stands after an operator's action, which is not always done. */
export function resultOf(offer: Result): string {
  const { amount, currency, cause, title } = offer;
  const what = amount > 0 ? `Refund of ${formatMoney(amount, currency)}` : title;
  const why = cause ? ` (${inWords(cause).toLowerCase()})` : "";
  return `${what}: ${offerState(offer).text.toLowerCase()}${why}.`;
}

export function Decision({ offer }: { offer: OperatorOffer }): JSX.Element {
  const { act } = useSession();
  const [verdict, setVerdict] = useState<"approve" | "reject">();
  const money = offer.amount > 0 ? formatMoney(offer.amount, offer.currency) : undefined;
  const asks = {
    approve: money
      ? { title: `Pay ${money}?`, verb: "Approve and pay" }
      : { title: `Approve this ${offer.title.toLowerCase()}?`, verb: "Approve and carry out" },
    reject: { title: `Reject ${money ?? `this ${offer.title.toLowerCase()}`}?`, verb: "Reject it" },
  };
  return (
    <div class="actions">
      <button type="button" class="button danger" onClick={() => setVerdict("reject")}>
        Reject
      </button>
      <button type="button" class="button primary" onClick={() => setVerdict("approve")}>
        Approve {money}
      </button>
      {verdict && (
        <Confirm
          {...asks[verdict]}
          onConfirm={async () => resultOf(await act(`offers/${offer.id}/${verdict}`))}
          onClose={() => setVerdict(undefined)}
        >
          {verdict === "approve" && offer.caution && <p>{offer.caution}</p>}
          <p>It is for {recordOf(offer)}. The customer is told, and this cannot be undone.</p>
        </Confirm>
      )}
    </div>
  );
}

/** Ends an offer that the shop has not confirmed, once the operator has read the risk. */
export function Settle({ offer }: { offer: OperatorOffer }): JSX.Element {
  const { act } = useSession();
  const [outcome, setOutcome] = useState<"succeeded" | "failed">();
  const settle = async (): Promise<string> =>
    resultOf(await act(`offers/${offer.id}/settle`, { outcome, acceptRisk: true }));
  return (
    <div class="actions">
      <button type="button" class="button danger" onClick={() => setOutcome("failed")}>
        Give up
      </button>
      {offer.status !== "accepted" && (
        <button type="button" class="button" onClick={() => setOutcome("succeeded")}>
          Mark as done
        </button>
      )}
      {outcome && (
        <Confirm
          title={outcome === "failed" ? "Give this up?" : "Mark this as done?"}
          verb="I accept the risk"
          onConfirm={settle}
          onClose={() => setOutcome(undefined)}
        >
          <p>{SETTLING_RISKS[outcome]}</p>
        </Confirm>
      )}
    </div>
  );
}
