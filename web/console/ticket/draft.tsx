import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { proposalsOf } from "../../../domain/events.ts";
import type { Description, Proposal } from "../../../domain/offer.ts";
import type { OperatorTicket } from "../../../domain/operator.ts";
import { Breakdown } from "../../shared/breakdown.tsx";
import { recordOf } from "../labels.ts";
import { Problem, Refs } from "../page.tsx";
import { Rules } from "../rules.tsx";
import { useSession } from "../session.ts";
import { useAction } from "../use-action.ts";

type Draft = OperatorTicket["drafts"][number];

export function DraftCard({ ticketId, draft }: { ticketId: string; draft: Draft }): JSX.Element {
  const { act } = useSession();
  const { run, busy, error } = useAction();
  const [edited, setEdited] = useState<string>();
  const { passages, question } = draft;
  const written = passages.map(({ text }) => text).join("\n\n");
  const refs = passages.flatMap(({ citations = [] }) => citations.map(({ ref }) => ref));
  const path = `tickets/${ticketId}/drafts/${draft.id}`;
  const send = async (): Promise<string> => {
    await act(`${path}/send`, { text: edited === written ? undefined : edited });
    return "The draft is sent.";
  };
  const discard = async (): Promise<string> => {
    await act(`${path}/discard`);
    return "The draft is discarded, and the ticket waits for a person.";
  };
  return (
    <section class="card panel draft">
      <header>
        <h2>Draft answer to message {draft.message}</h2>
        <small>The customer has not seen it</small>
      </header>
      {edited === undefined ? (
        written && (
          <p class="user-text" dir="auto">
            {written}
          </p>
        )
      ) : (
        <textarea
          class="field"
          aria-label="The draft's text"
          rows={4}
          dir="auto"
          ref={focusOnce}
          value={edited}
          onInput={(event) => setEdited(event.currentTarget.value)}
        />
      )}
      {refs.length > 0 && edited === undefined && <Refs refs={refs} />}
      {draft.offers.map((offer, index) => (
        <Offer key={index} offer={offer} proposal={proposalsOf(draft)[index]} />
      ))}
      {question?.about === "person" && edited === undefined && (
        <small>It ends by asking whether the customer would like a person.</small>
      )}
      <Problem error={error} />
      <div class="actions">
        <button
          type="button"
          class="button danger"
          aria-disabled={busy}
          onClick={() => run(discard)}
        >
          Discard
        </button>
        <button
          type="button"
          class="button"
          onClick={() => setEdited(edited === undefined ? written : undefined)}
        >
          {edited === undefined ? "Edit" : "Undo edits"}
        </button>
        <button type="button" class="button primary" aria-disabled={busy} onClick={() => run(send)}>
          Send draft
        </button>
      </div>
    </section>
  );
}

function focusOnce(element: HTMLElement | null): void {
  element?.focus();
}

function Offer({ offer, proposal }: { offer: Description; proposal?: Proposal }): JSX.Element {
  return (
    <div class="stack tight">
      <h3 class="eyebrow">
        Offer · {offer.title} · {recordOf(offer)}
      </h3>
      <Breakdown price={offer} />
      {proposal?.approvalRules[0] && <Rules offer={{ ...proposal, currency: offer.currency }} />}
      <small>The desk words the offer. Nothing is done until the customer accepts it.</small>
    </div>
  );
}
