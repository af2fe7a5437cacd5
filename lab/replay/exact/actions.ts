import { NOTHING_TO_READ } from "../../../coordinator/attachments/refused.ts";
import type { Coordinator } from "../../../coordinator/coordinator.ts";
import type { WithFiles } from "../../../domain/attachment.ts";
import type { EventOf, EventType, TicketEvent } from "../../../domain/events.ts";
import { CODE_MARK, guessesLeft, SIGNED_IN_MARK } from "../../../domain/guest.ts";
import type { Offer, RefundTerms } from "../../../domain/offer.ts";
import type { TextOptions } from "../../../domain/operator.ts";
import { apply, fold, offersToFinish, type Ticket } from "../../../domain/ticket.ts";
import { ofType } from "../../checker/log.ts";
import { offersIn } from "../outcome.ts";
import { filesOf } from "./recorded-files.ts";
import { withSecrets } from "./secrets.ts";

/** The desk, as the world outside it can act on it. */
export interface Controls
  extends Pick<Coordinator, "handToPerson" | "customers" | "operators" | "recheckRefund"> {
  /** The id that a recorded offer has in the replay. */
  idOf(offerId: string): string;
  /** The code that the replay has mailed at that event. */
  codeOf(seq: number): string;
  /** Kills the process, starts another and lets it recover. */
  restart(): Promise<void>;
}

/** Something that was done to the desk, as opposed to what the desk did about it. */
export interface Action {
  /** The positions in the log of the first event that it caused, and of the one that shows it. */
  start: number;
  end: number;
  at: string;
  /** It ends the turn in progress, which then gets no more answers. */
  interrupts: boolean;
  perform(desk: Controls): Promise<unknown>;
}

/** A turn notes these as they happen, and writes them with its next commit. */
const NOTED: ReadonlySet<EventType> = new Set([
  "model_called",
  "shop_answered",
  "tool_called",
  "articles_found",
  "mcp_answered",
  "references_established",
  "request_deferred",
  "remote_answered",
  "slipped",
  "fell_back",
  "brief_issued",
  "plan_revised",
  "finding_posted",
  "claim_dropped",
  "worker_stopped",
]);

export function isNoted({ type }: TicketEvent): boolean {
  return NOTED.has(type);
}

/** One event, with the ticket as it stood just before it. */
interface Moment {
  ticket: Ticket;
  events: TicketEvent[];
  index: number;
}

/** `lead` counts the events that the same action wrote just before this one. */
type Cause = { lead?: number; perform: Action["perform"] } | undefined;

/** Reads out of a log what the customer, the operators and the payment provider did. */
export function actionsOf(ticketId: string, events: TicketEvent[]): Action[] {
  const actions: Action[] = [];
  let ticket = fold(ticketId, events.slice(0, 1));
  for (const [index, event] of events.entries()) {
    const cause = causeOf(event, { ticket, events, index });
    if (cause) {
      const start = index - (cause.lead ?? 0);
      // Its leading events may have been taken for an action of their own.
      while ((actions.at(-1)?.start ?? -1) >= start) actions.pop();
      const interrupts = event.type === "taken" || event.type === "escalated";
      actions.push({ start, end: index, at: event.at, interrupts, perform: cause.perform });
    }
    ticket = apply(ticket, event);
  }
  return actions;
}

function causeOf(event: TicketEvent, moment: Moment): Cause {
  const { ticket, events, index } = moment;
  const { id } = ticket;
  const previous = events[index - 1];
  switch (event.type) {
    case "signed_in": {
      const takeUp = isSignInMark(events[index + 1]);
      return { perform: (desk) => desk.customers.moveTicket(id, ticket, event, takeUp) };
    }
    case "message_received": {
      if (previous?.type === "signed_in" && isSignInMark(event)) return undefined;
      const opens = previous?.type === "ticket_opened";
      const { messageId, timeZone, mail, relay } = event;
      const where = opens ? { language: ticket.language } : { ticketId: id };
      const lead = Number(opens || previous?.type === "reopened");
      const perform: Action["perform"] = (desk) => {
        const message = withCode(withSecrets(event), moment, desk.codeOf);
        const request = { message, messageId, timeZone, relay, ...where, ...filesOf(event) };
        return desk.customers.chat(ticket, request, undefined, mail);
      };
      return { lead, perform };
    }
    case "message_sent":
      if (event.role !== "operator" || event.asks || isEditedDraft(moment)) return undefined;
      return {
        perform: (desk) => desk.operators.reply(id, event.author, event.text, asTyped(event)),
      };
    case "taken": {
      const { operator, assigner = operator } = event;
      const lead = withdrawalsBefore(events, index);
      return { lead, perform: (desk) => desk.operators.assign(id, assigner, operator) };
    }
    case "note_added":
      return {
        perform: (desk) => desk.operators.note(id, event.operator, event.text, asTyped(event)),
      };
    case "tagged": {
      const change = {
        add: event.tags,
        remove: ticket.tags?.filter((it) => !event.tags.includes(it)),
      };
      return { perform: (desk) => desk.operators.tag(id, event.operator, change) };
    }
    case "snoozed":
      return { perform: (desk) => desk.operators.snooze(id, event.operator, event.until ?? null) };
    case "action_requested":
      return {
        lead: sinceAccountRead(moment),
        perform: (desk) => desk.operators.actions.request(id, event.action, event),
      };
    case "rated":
      return { perform: (desk) => desk.customers.rate(ticket, id, event) };
    case "released": {
      const options = { answer: event.answers !== undefined, evenIfPaused: true };
      return { perform: (desk) => desk.operators.release(id, event.operator, options) };
    }
    case "resolved": {
      const { operator } = event;
      if (operator === undefined) return undefined;
      const lead = 1 + withdrawalsBefore(events, index - 1);
      return { lead, perform: (desk) => desk.operators.resolve(id, operator) };
    }
    case "escalated":
      return byChannel(event, moment);
    case "draft_decided":
      return draftVerdict(event, moment);
    case "briefing_made": {
      const lead = index - briefingStart(events, index);
      const { operator, question } = event;
      return { lead, perform: (desk) => desk.operators.briefing(id, operator, question) };
    }
    case "turn_resumed":
      return { perform: (desk) => desk.restart() };
    case "offer_made":
      return operatorRefund(event.offer, moment);
    case "offer_changed":
      return approval(event) ?? settlement(event, moment) ?? button(event, moment);
    case "shop_answered":
      return unpromptedCall(event, moment);
    default:
      return undefined;
  }
}

function asTyped(event: { requestId?: string } & WithFiles): TextOptions {
  return { requestId: event.requestId, secrets: "send", attachments: filesOf(event).attachments };
}

/** A draft's offers are made between the verdict and the operator's words. */
function isEditedDraft({ events, index }: Moment): boolean {
  const before = events.slice(0, index).findLast(({ type }) => !type.startsWith("offer_"));
  return before?.type === "draft_decided";
}

/** What an operator does by hand begins with a look at the account, and may take the ticket. */
function sinceAccountRead({ events, index }: Moment): number {
  return index - events.slice(0, index).findLastIndex(isAccountRead);
}

function isAccountRead(event: TicketEvent): boolean {
  return event.type === "shop_answered" && event.call === "account";
}

/** A guest's message with a code where theirs was: the right one, or one that is just as wrong. */
function withCode(
  text: string,
  { ticket: { code }, events, index }: Moment,
  codeOf: Controls["codeOf"],
): string {
  const check = events[index + 1];
  if (!code) return text;
  const live = guessesLeft(code, check?.at ?? "") > 0;
  const wrong = live && check?.type === "code_checked" && check.result !== "right";
  return text.replaceAll(CODE_MARK, codeOf(wrong ? 0 : code.seq));
}

function isSignInMark(event: TicketEvent | undefined): boolean {
  return event?.type === "message_received" && event.text === SIGNED_IN_MARK;
}

/** Older logs hold the look at the account of a refund that was refused. A briefing has one at most. */
function briefingStart(events: TicketEvent[], index: number): number {
  let start = events.slice(0, index).findLastIndex((it) => !isNoted(it)) + 1;
  const reads = events.slice(start, index).filter(isAccountRead);
  while (reads.length > 1 && events[start] === reads[0]) {
    reads.shift();
    start += 1;
  }
  return start;
}

function isWithdrawal(event: TicketEvent): boolean {
  return event.type === "offer_changed" && event.change.cause === "ticket_moved";
}

function withdrawalsBefore(events: TicketEvent[], index: number): number {
  return index - 1 - events.slice(0, index).findLastIndex((it) => !isWithdrawal(it));
}

/** A channel gives a ticket to a person when it cannot read a message, or deliver one. */
function byChannel({ escalation }: EventOf<"escalated">, { ticket, events, index }: Moment): Cause {
  if (escalation.reason !== "unreadable_message" && escalation.reason !== "undelivered") {
    return undefined;
  }
  if (escalation.detail === NOTHING_TO_READ.detail) return undefined;
  const waiting = ofType(events, "message_received").filter((it) =>
    ticket.unanswered.includes(it.number),
  );
  if (waiting.some(({ mail }) => mail?.held)) return undefined;
  return {
    lead: withdrawalsBefore(events, index),
    perform: (desk) => desk.handToPerson(ticket.id, escalation),
  };
}

function draftVerdict(event: EventOf<"draft_decided">, { ticket, events, index }: Moment): Cause {
  const { draftId, operator, verdict } = event;
  if (verdict === "discarded") {
    return { perform: (desk) => desk.operators.discardDraft(ticket.id, { draftId, operator }) };
  }
  const [sent] = verdict === "edited" ? ofType(events.slice(index), "message_sent") : [];
  const given = { draftId, operator, text: sent?.text, secrets: "send" } as const;
  return { perform: (desk) => desk.operators.sendDraft(ticket.id, given) };
}

/** The log does not hold the request's id, so the refund's own id stands in for it. */
function operatorRefund({ id, terms }: Offer, moment: Moment): Cause {
  const { ticket, events, index } = moment;
  const operator = refunderAt(events, index);
  if (operator === undefined) return undefined;
  const { chargeId, amount, basis } = terms as RefundTerms;
  const cancelOrder = basis === "cancellation";
  const request = { operator, chargeId, amount, cancelOrder, requestId: id, again: true };
  return {
    lead: sinceAccountRead(moment),
    perform: (desk) => desk.operators.refund(ticket.id, request),
  };
}

/** The operator, if the event at `index` is the offer of their own refund. */
export function refunderAt(events: TicketEvent[], index: number): string | undefined {
  const [before, made, after] = [events[index - 1], events[index], events[index + 1]];
  if (made?.type !== "offer_made" || before?.type === "action_requested") return undefined;
  return after?.type === "offer_changed" && after.offerId === made.offer.id
    ? after.change.decidedBy
    : undefined;
}

function approval({ offerId, change }: EventOf<"offer_changed">): Cause {
  const { status, decidedBy, acceptedAt } = change;
  if (decidedBy === undefined || acceptedAt !== undefined) return undefined;
  const verdict = status === "rejected" ? "reject" : "approve";
  return { perform: (desk) => desk.operators.offers[verdict](offerId, decidedBy) };
}

/** It begins with a last look-up, unless the shop had never been asked. */
function settlement(
  { offerId, change }: EventOf<"offer_changed">,
  { events, index }: Moment,
): Cause {
  const { settledBy: operator, status } = change;
  if (operator === undefined) return undefined;
  const wasAsked = offersIn(events.slice(0, index)).some((it) => it.id === offerId && it.payingAt);
  const request = {
    operator,
    outcome: status === "failed" ? status : "succeeded",
    acceptRisk: true,
  } as const;
  return {
    lead: Number(wasAsked),
    perform: (desk) => desk.operators.offers.settle(desk.idOf(offerId), request),
  };
}

function button(event: EventOf<"offer_changed">, moment: Moment): Cause {
  const { ticket, events, index } = moment;
  const { offerId, change } = event;
  const next = events[index + 1];
  const answers =
    change.status === "declined" ||
    (change.acceptedAt !== undefined && change.decidedBy === undefined) ||
    (change.status === "expired" && reports(next, offerId));
  const whilePaused =
    next?.type === "escalated" &&
    next.escalation.reason === "paused" &&
    isWithdrawal(event) &&
    ticket.unanswered.length === 0;
  if (!whilePaused && (!answers || answeredInWords(offerId, moment))) return undefined;
  const pressed = change.status === "declined" ? "decline" : "accept";
  const lead = whilePaused ? withdrawalsBefore(events, index) : 0;
  return { lead, perform: (desk) => desk.customers[pressed](ticket, ticket.id, offerId) };
}

function reports(event: TicketEvent | undefined, offerId: string): boolean {
  return event?.type === "message_sent" && !!event.reports?.some((it) => it.offerId === offerId);
}

/** A button can be pressed while a turn runs. The news is then no part of that turn's answer. */
function answeredInWords(offerId: string, { ticket, events, index }: Moment): boolean {
  const { question, unanswered } = ticket;
  if (question?.about !== "offer" || question.message + 1 !== unanswered[0]) return false;
  const later = events.slice(index);
  const news = ofType(later, "message_sent").find((message) => reports(message, offerId));
  const [end] = ofType(later, "turn_ended");
  return !news || !end || end.answer.reply.includes(news.text);
}

/** The desk had no work in hand, so an operator tried a refund, or the provider had news of one. */
function unpromptedCall(event: EventOf<"shop_answered">, { ticket, events, index }: Moment): Cause {
  if (ticket.unanswered.length + offersToFinish(ticket).length > 0) return undefined;
  if (event.call === "account") {
    const refused = { operator: "unknown", chargeId: "unknown", amount: 1, requestId: "unknown" };
    return { perform: (desk) => desk.operators.refund(ticket.id, refused) };
  }
  const paid = offersIn(events.slice(0, index)).filter(({ payingAt }) => payingAt);
  const { providerId } = Object(event.answer);
  const refund = paid.find((offer) => offer.providerId === providerId) ?? paid.at(-1);
  return refund && { perform: (desk) => desk.recheckRefund(desk.idOf(refund.id)) };
}
