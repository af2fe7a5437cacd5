import type { JSX } from "preact";
import { whyOverLimit } from "../../domain/money-limit.ts";
import { SETTLING_RISKS } from "../../domain/offer.ts";
import type { OperatorOffer } from "../../domain/operator.ts";
import { hasRole } from "../../domain/roles.ts";
import { Confirm, openDialog } from "./dialog.tsx";
import { inWords, offerState, recordOf, refundOf, type Shown } from "./labels.ts";
import { useSession } from "./session.ts";
import { Terms } from "./terms.tsx";

/** How an offer stands after an operator's action, which is not always done. */
export function resultOf(offer: Shown & Pick<OperatorOffer, "cause">): string {
  const { cause, title, status } = offer;
  const money = refundOf(offer);
  const why = cause ? ` (${inWords(cause).toLowerCase()})` : "";
  const state =
    status === "accepted" ? "waiting for the shop" : offerState(offer).text.toLowerCase();
  return `${money ? `Refund of ${money}` : title}: ${state}${why}.`;
}

export function Decision({ offer }: { offer: OperatorOffer }): JSX.Element {
  const { act, operator, me } = useSession();
  const overLimit = whyOverLimit(me.limit, offer);
  const money = refundOf(offer);
  const what = `this ${offer.title.toLowerCase()}`;
  const asks = {
    approve: money
      ? { title: `Pay ${money}?`, verb: "Approve and pay" }
      : { title: `Approve ${what}?`, verb: "Approve and carry out" },
    reject: { title: `Reject ${money ?? what}?`, verb: "Reject it" },
  };
  async function decide(verdict: keyof typeof asks): Promise<string> {
    const decided = await act<OperatorOffer>(`offers/${offer.id}/${verdict}`);
    if (decided.decidedBy === operator) return resultOf(decided);
    const did = verdict === "approve" ? "approved" : "rejected";
    return `${decided.decidedBy} had already ${did} this. ${resultOf(decided)}`;
  }
  const ask = (verdict: keyof typeof asks): void =>
    openDialog((close) => (
      <Confirm {...asks[verdict]} onConfirm={() => decide(verdict)} onClose={close}>
        {!money && <Terms offer={offer} />}
        {verdict === "approve" && offer.caution && <p>{offer.caution}</p>}
        <p>It is for {recordOf(offer)}. The customer is told, and this cannot be undone.</p>
      </Confirm>
    ));
  return (
    <div class="actions">
      {overLimit && <small>{overLimit}</small>}
      <button type="button" class="button danger" onClick={() => ask("reject")}>
        Reject
      </button>
      {!overLimit && (
        <button type="button" class="button primary" onClick={() => ask("approve")}>
          Approve {money}
        </button>
      )}
    </div>
  );
}

/** Ends an offer that the shop has not confirmed, once the operator has read the risk. */
export function Settle({ offer }: { offer: OperatorOffer }): JSX.Element {
  const { act, me } = useSession();
  const barred = hasRole(me, "lead")
    ? whyOverLimit(me.limit, offer)
    : "If the shop never does, a lead can settle it.";
  if (barred) return <small>{barred}</small>;
  const ask = (outcome: "succeeded" | "failed"): void =>
    openDialog((close) => (
      <Confirm
        title={outcome === "failed" ? "Give this up?" : "Mark this as done?"}
        verb="I accept the risk"
        onConfirm={async () =>
          resultOf(await act(`offers/${offer.id}/settle`, { outcome, acceptRisk: true }))
        }
        onClose={close}
      >
        <p>{SETTLING_RISKS[outcome]}</p>
      </Confirm>
    ));
  return (
    <div class="actions">
      <button type="button" class="button danger" onClick={() => ask("failed")}>
        Give up
      </button>
      {offer.status !== "accepted" && (
        <button type="button" class="button" onClick={() => ask("succeeded")}>
          Mark as done
        </button>
      )}
    </div>
  );
}
