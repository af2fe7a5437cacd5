import { isOvertaken, offerOf } from "../../actions/offer.ts";
import { heldOn, totalOf } from "../../actions/rules/balance.ts";
import { DeskError } from "../../domain/errors.ts";
import { type Draft, proposalsOf, type TicketEvent } from "../../domain/events.ts";
import { isHolding, isOperatorRefund, type Offer } from "../../domain/offer.ts";
import type { TextOptions } from "../../domain/operator.ts";
import type { TicketLog, Transaction } from "../../store/transaction.ts";
import type { Uses, Wording } from "../dependencies.ts";
import { deliver, type Reply } from "../messages/deliver.ts";
import { handToPerson } from "../messages/escalate.ts";
import { send } from "../messages/send.ts";

const EVENTS_READ = 50;

export interface DraftVerdict extends Pick<TextOptions, "secrets"> {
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
  const draft = await requireDraft(log, tx, draftId);
  await requireFresh(log, tx, draft);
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
  await requireDraft(log, tx, draftId);
  log.append({ type: "draft_decided", draftId, operator, verdict: "discarded" });
  const detail = `${operator} discarded the agents' draft.`;
  await handToPerson(wording, log, tx, { reason: "draft_discarded", detail });
}

async function requireDraft(log: TicketLog, tx: Transaction, draftId: string): Promise<Draft> {
  const { id, drafts } = log.ticket;
  const draft = drafts.find((it) => it.id === draftId);
  if (draft) return draft;
  const events = await tx.tickets.latest(
    id,
    ["draft_made", "draft_decided", "taken", "escalated", "resolved"],
    EVENTS_READ,
  );
  const made = events.findIndex((it) => it.type === "draft_made" && it.draft.id === draftId);
  throw new DeskError("already_decided", fateOf(made < 0 ? undefined : events[made + 1]));
}

/** `next` is the first thing that happened to a ticket's drafts after this one was made. */
function fateOf(next: TicketEvent | undefined): string {
  switch (next?.type) {
    case "draft_made":
      return "The customer wrote again, and a newer draft has replaced this one.";
    case "draft_decided":
      return `${next.operator} has already ${next.verdict === "discarded" ? "discarded" : "sent"} this draft.`;
    case "taken":
      return `${next.operator} has taken the ticket, so the draft was dropped.`;
    case "escalated":
      return "The ticket has gone to a person, so the draft was dropped.";
    case "resolved":
      return "The ticket has been resolved, so the draft was dropped.";
    default:
      return "No such draft is waiting on this ticket.";
  }
}

/** A draft's offers were priced when it was made, for what the customer wanted then. */
async function requireFresh(log: TicketLog, tx: Transaction, draft: Draft): Promise<void> {
  const { ticket } = log;
  const proposals = proposalsOf(draft);
  if (proposals.length === 0) return;
  if (ticket.drafts.at(-1) !== draft || ticket.unanswered.length > 0) {
    const problem = "The customer has written again since this offer was drafted.";
    throw new DeskError("changed", `${problem} Send the answer to their latest message.`);
  }
  const [made] = await tx.tickets.latest(ticket.id, ["draft_made"], 1);
  const offers = proposals.map((it) => offerOf("", ticket, it, new Date(made?.at ?? log.now)));
  const accepted = await tx.ledger.ofCustomer(offers[0]?.customerId ?? "");
  if (offers.some((it) => isOvertaken(it, accepted) || isRefundedSince(it, accepted))) {
    const problem = "This offer is out of date: its order has had a refund or a change since.";
    throw new DeskError("changed", `${problem} Discard the draft, and reply yourself.`);
  }
}

function isRefundedSince(offer: Offer, accepted: Offer[]): boolean {
  const held = isHolding(offer) ? heldOn(offer.terms.chargeId, accepted) : [];
  return totalOf(held.filter(isOperatorRefund)) > offer.refundedElsewhere;
}
