import { DeskError } from "../../domain/errors.ts";
import type { Draft } from "../../domain/events.ts";
import type { TicketLog, Transaction } from "../../store/transaction.ts";
import type { Uses, Wording } from "../dependencies.ts";
import { deliver, type Reply } from "../messages/deliver.ts";
import { handToPerson } from "../messages/escalate.ts";
import { send } from "../messages/send.ts";

export interface DraftVerdict {
  draftId: string;
  operator: string;
  /** Replaces the agents' words. The words of an offer stay the desk's. */
  text?: string;
}

export async function sendDraft(
  uses: Wording & Uses<"newId">,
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
  send(log, (await deliver(uses, log, tx, edited ?? draft)).parts);
}

/** The customer is still owed an answer, so the ticket goes to a person. */
export async function discardDraft(
  wording: Wording,
  log: TicketLog,
  tx: Transaction,
  verdict: DraftVerdict,
): Promise<void> {
  const { draftId, operator } = verdict;
  requireDraft(log, draftId);
  log.append({ type: "draft_decided", draftId, operator, verdict: "discarded" });
  const detail = `${operator} discarded the agents' draft.`;
  await handToPerson(wording, log, tx, { reason: "draft_discarded", detail });
}

function requireDraft({ ticket }: TicketLog, draftId: string): Draft {
  const draft = ticket.drafts.find(({ id }) => id === draftId);
  if (draft) return draft;
  throw new DeskError("already_decided", "No such draft is waiting on this ticket.");
}
