import { makeOffer } from "../../actions/offers.ts";
import { DeskError } from "../../domain/errors.ts";
import type { Draft } from "../../domain/events.ts";
import type { Offer } from "../../domain/offer.ts";
import { say } from "../../domain/phrases.ts";
import type { TicketLog, Transaction } from "../../store/transaction.ts";
import { escalate } from "../messages/escalate.ts";
import { voiceOf } from "../messages/news.ts";
import { DESK, type Passage, send } from "../messages/send.ts";
import type { Parts } from "../parts.ts";
import { wordOffer } from "../wording.ts";

/** What the agents have to say, ready to be sent at once or to wait for an operator. */
export type Reply = Pick<Draft, "passages" | "question">;

/** Makes a reply's offer, if it has one, and returns its passages with the question last. */
export async function deliver(
  parts: Parts,
  log: TicketLog,
  tx: Transaction,
  { passages, question }: Reply,
): Promise<{ passages: Passage[]; offer?: Offer }> {
  if (!question) return { passages };
  const voice = voiceOf(parts, log.ticket);
  const speaker = { role: "agent", author: question.author } as const;
  if (question.about === "person") {
    const text = say(voice.language, "wantPerson");
    return { passages: [...passages, { ...speaker, text, asks: { about: "person" } }] };
  }
  const offer = await makeOffer(log, tx, question.proposal, () => parts.newId("off"));
  const asks = { about: "offer", offerId: offer.id } as const;
  return { passages: [...passages, { ...speaker, text: wordOffer(offer, voice), asks }], offer };
}

export interface DraftVerdict {
  draftId: string;
  operator: string;
  /** Replaces the agents' words. The words of an offer stay the desk's. */
  text?: string;
}

export async function sendDraft(
  parts: Parts,
  log: TicketLog,
  tx: Transaction,
  verdict: DraftVerdict,
): Promise<void> {
  const { draftId, operator, text } = verdict;
  const draft = requireDraft(log, draftId);
  const edited: Reply | undefined = text
    ? {
        passages: [{ role: "operator", author: operator, text }],
        question: draft.question?.about === "offer" ? draft.question : undefined,
      }
    : undefined;
  log.append({ type: "draft_decided", draftId, operator, verdict: edited ? "edited" : "sent" });
  send(log, (await deliver(parts, log, tx, edited ?? draft)).passages);
}

/** The customer is still owed an answer, so the ticket goes to a person. */
export async function discardDraft(
  parts: Parts,
  log: TicketLog,
  tx: Transaction,
  verdict: DraftVerdict,
): Promise<void> {
  const { draftId, operator } = verdict;
  requireDraft(log, draftId);
  log.append({ type: "draft_decided", draftId, operator, verdict: "discarded" });
  const detail = `${operator} discarded the agents' draft.`;
  send(log, [
    { ...DESK, text: await escalate(parts, log, tx, { reason: "draft_discarded", detail }) },
  ]);
}

function requireDraft({ ticket }: TicketLog, draftId: string): Draft {
  const draft = ticket.drafts.find(({ id }) => id === draftId);
  if (draft) return draft;
  throw new DeskError("already_decided", "No such draft is waiting on this ticket.");
}
