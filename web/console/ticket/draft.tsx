import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { proposalsOf } from "../../../domain/events.ts";
import type { Description, Proposal } from "../../../domain/offer.ts";
import type { OperatorTicket } from "../../../domain/operator.ts";
import { Breakdown } from "../../shared/breakdown.tsx";
import { recordOf } from "../labels.ts";
import { Refs } from "../page.tsx";
import { Rules } from "../rules.tsx";
import { useSession } from "../session.ts";
import { useAction } from "../use-action.ts";
import { useUnsent } from "../use-unsent.ts";
import { NotSent } from "./not-sent.tsx";
import { appended, keysOf } from "./typed.ts";

type Draft = OperatorTicket["drafts"][number];

/** The operator's own words for each draft, by its id. */
type Edits = Record<string, string | undefined>;

/** It stays when a draft goes, to keep the operator's edits and to say why a verdict came too late. */
export function Drafts({ ticket }: { ticket: OperatorTicket }): JSX.Element {
  const { act, operator, unsent, notices } = useSession();
  const action = useAction();
  const keys = keysOf(ticket.id);
  const [stored = "{}", store] = useUnsent(keys.draft);
  const edits: Edits = JSON.parse(stored);
  const edit = (id: string, text?: string): void => store(JSON.stringify({ ...edits, [id]: text }));

  const orphan = Object.keys(edits).find((id) => !ticket.drafts.some((draft) => draft.id === id));
  useEffect(() => {
    if (orphan === undefined) return;
    const text = edits[orphan];
    const wasSent = ticket.events.some(
      (it) =>
        it.type === "draft_decided" &&
        it.draftId === orphan &&
        it.operator === operator &&
        it.verdict !== "discarded",
    );
    edit(orphan);
    if (wasSent || !text?.trim()) return;
    unsent.set(keys.reply, appended(unsent.get(keys.reply), text));
    notices.tell("The draft is gone. Your edit of it is now in the reply box.");
  }, [orphan]);

  const lastSent = useRef<Draft | undefined>(undefined);
  const send = (draft: Draft, secrets: "warn" | "send" = "warn"): void =>
    action.run(async () => {
      lastSent.current = draft;
      const edited = edits[draft.id];
      const text = edited === textOf(draft) ? undefined : edited;
      await act(`tickets/${ticket.id}/drafts/${draft.id}/send`, { text, secrets });
      return "The draft is sent.";
    });
  const discard = ({ id }: Draft): void =>
    action.run(async () => {
      await act(`tickets/${ticket.id}/drafts/${id}/discard`);
      return "The draft is discarded, and the ticket waits for a person.";
    });
  return (
    <>
      {ticket.drafts.map((draft) => (
        <DraftCard
          key={draft.id}
          draft={draft}
          replaced={replacedBy(draft, ticket)}
          edited={edits[draft.id]}
          busy={action.busy}
          onEdit={(text) => edit(draft.id, text)}
          onSend={() => send(draft)}
          onDiscard={() => discard(draft)}
        />
      ))}
      <NotSent
        error={action.error}
        onInsist={() => lastSent.current && send(lastSent.current, "send")}
      />
    </>
  );
}

function textOf({ passages }: Pick<Draft, "passages">): string {
  return passages.map(({ text }) => text).join("\n\n");
}

/** The drafts that were never sent because this one, or one that it replaced, took their place. */
function replacedBy(draft: Pick<Draft, "id">, { events }: OperatorTicket): Omit<Draft, "offers">[] {
  const gone = new Set([draft.id]);
  const made = events.filter((event) => event.type === "draft_made");
  for (const event of made.toReversed()) {
    if (gone.has(event.draft.id)) for (const id of event.replaces ?? []) gone.add(id);
  }
  return made.map((event) => event.draft).filter(({ id }) => id !== draft.id && gone.has(id));
}

interface DraftCardProps {
  draft: Draft;
  replaced: Omit<Draft, "offers">[];
  edited?: string;
  busy: boolean;
  onEdit(text?: string): void;
  onSend(): void;
  onDiscard(): void;
}

function DraftCard({
  draft,
  replaced,
  edited,
  busy,
  onEdit,
  onSend,
  onDiscard,
}: DraftCardProps): JSX.Element {
  const { passages, question } = draft;
  const written = textOf(draft);
  const refs = passages.flatMap(({ citations = [] }) => citations.map(({ ref }) => ref));
  const box = useRef<HTMLTextAreaElement>(null);
  const toggleEditing = (): void => {
    onEdit(edited === undefined ? written : undefined);
    setTimeout(() => box.current?.focus());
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
          ref={box}
          class="field"
          aria-label="The draft's text"
          rows={4}
          dir="auto"
          value={edited}
          onInput={(event) => onEdit(event.currentTarget.value)}
        />
      )}
      {refs.length > 0 && edited === undefined && <Refs refs={refs} />}
      {draft.offers.map((offer, index) => (
        <Offer key={index} offer={offer} proposal={proposalsOf(draft)[index]} />
      ))}
      {question?.about === "person" && edited === undefined && (
        <small>It ends by asking whether the customer would like a person.</small>
      )}
      {replaced.length > 0 && (
        <details>
          <summary>
            It replaces an earlier draft. Check that it answers all that they asked.
          </summary>
          <div class="stack tight">
            {replaced.map((it) => (
              <blockquote key={it.id} class="user-text" dir="auto">
                {textOf(it) || `An offer, in answer to message ${it.message}.`}
              </blockquote>
            ))}
          </div>
        </details>
      )}
      <div class="actions">
        <button type="button" class="button danger" aria-disabled={busy} onClick={onDiscard}>
          Discard
        </button>
        <button type="button" class="button" onClick={toggleEditing}>
          {edited === undefined ? "Edit" : "Undo edits"}
        </button>
        <button type="button" class="button primary" aria-disabled={busy} onClick={onSend}>
          Send draft
        </button>
      </div>
    </section>
  );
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
