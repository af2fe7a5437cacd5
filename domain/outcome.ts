import type { EscalationReason } from "./escalation.ts";
import type { TicketEvent } from "./events.ts";
import { type Exchange, exchangesOf, type Gap, type TextReader } from "./exchange.ts";
import { isUnfinished, type OfferStatus } from "./offer.ts";
import type { TicketOutcome } from "./outcome-counts.ts";
import type { Rating } from "./rating.ts";
import { apply, fold, type Ticket } from "./ticket.ts";

// How a ticket ended. The overview, replay, simulation and metrics all ask `assess`.

/** Staff took the ticket, rewrote a draft, rejected an offer or acted by hand, without being called. */
export const STEPPED_IN = "stepped_in";

export type HandoverReason = EscalationReason | typeof STEPPED_IN;

/** The topic of a ticket in which the customer asked for nothing. */
export const NO_TOPIC = "greeting";

const QUESTION_CHARS = 300;
const MOST_QUESTIONS = 10;

/** Something that a customer asked, and that the agents could not answer or do. */
export interface UnansweredQuestion {
  /** The number of the customer's message. */
  message: number;
  at: string;
  text: string;
  language: string;
  topic: string;
  /** A question lacks an article, and a request to do something lacks an action. */
  lacks: Gap["lacks"];
}

export interface Assessment {
  outcome: TicketOutcome;
  /** What a ticket that is `unknown` was left waiting for, if anything. */
  awaits?: "consent" | "staff" | "details";
  /** Of the customer's first request. */
  topic: string;
  /** The first time that a person came in, and the agent that had the ticket then. */
  handover?: { from: string; reason: HandoverReason };
  /** Also those that a person went on to answer. */
  questions: UnansweredQuestion[];
  /** From the first request to the first reply of an agent or an operator. A notice is no reply. */
  firstAnswerMs?: number;
  /** The customer came back with a request after the ticket was resolved. */
  reopened: boolean;
  rating?: Rating;
}

/** How a ticket stands at the end of its log. It does not depend on the time, or on who closed it. */
export function assess(events: readonly TicketEvent[], reader: TextReader): Assessment {
  const exchanges = exchangesOf(events, reader);
  const requests = exchanges.filter(({ topic }) => topic !== undefined);
  const missed = stillMissed(exchanges, reader);
  const { handover, ticket } = followOwner(events);
  const [first] = requests;
  const replied = events.find(
    (it) => it.type === "message_sent" && it.role !== "system" && it.number > (first?.message ?? 0),
  );
  const waitsForStaff = ticket.drafts.length > 0;
  return {
    ...(handover
      ? { outcome: "handedOver" }
      : withoutPerson({ exchanges, missed, offers: offerStatuses(events), waitsForStaff })),
    topic: (requests.find(({ topic }) => topic !== "person") ?? first)?.topic ?? NO_TOPIC,
    handover,
    questions: missed.flatMap(questionsOf).slice(0, MOST_QUESTIONS),
    firstAnswerMs: first && replied && Math.max(0, Date.parse(replied.at) - Date.parse(first.at)),
    reopened: requests.some(({ reopens }) => reopens),
    rating: ticket.rating,
  };
}

/** The worse reading wins: a refund does not make up for a question that got no answer, or one left open. */
function withoutPerson(facts: {
  exchanges: Exchange[];
  missed: Exchange[];
  offers: OfferStatus[];
  waitsForStaff: boolean;
}): Pick<Assessment, "outcome" | "awaits"> {
  const { exchanges, missed, offers, waitsForStaff } = facts;
  const isDone = (status: OfferStatus): boolean => status === "succeeded" || status === "pending";
  const last = exchanges.findLast(({ result }) => result !== "nothing_asked")?.result;
  if (missed.length > 0) return { outcome: "unanswered" };
  if (waitsForStaff || offers.some((it) => isUnfinished(it) && !isDone(it))) {
    return { outcome: "unknown", awaits: "staff" };
  }
  if (offers.at(-1) === "offered" || offers.at(-1) === "expired") {
    return { outcome: "unknown", awaits: "consent" };
  }
  if (last === "asked_back") return { outcome: "unknown", awaits: "details" };
  if (offers.some(isDone)) return { outcome: "acted" };
  return { outcome: last === "helped" ? "answered" : "unknown" };
}

/**
 * A miss is made good by later help, since a customer who was not understood puts it another way.
 * If the shop lacked the article or the action, only help with the same subject makes it good.
 */
function stillMissed(exchanges: Exchange[], reader: TextReader): Exchange[] {
  const missed: Exchange[] = [];
  const subjects = new Set<string>();
  let helped = false;
  for (const exchange of exchanges.toReversed()) {
    if (exchange.result === "helped") {
      helped = true;
      for (const subject of reader.subjectsOf(exchange.text)) subjects.add(subject);
    } else if (exchange.result === "missed") {
      const own = reader.subjectsOf(exchange.text);
      const again = own.filter((subject) => subjects.has(subject)).length * 2 > own.length;
      if (!helped || (exchange.gaps.length > 0 && !again)) missed.push(exchange);
    }
  }
  return missed.reverse();
}

function questionsOf(exchange: Exchange): UnansweredQuestion[] {
  const { message, at, language, topic = NO_TOPIC, gaps } = exchange;
  return gaps.map(({ text, lacks }) => {
    const shown = text.replace(/\s+/g, " ").trim().slice(0, QUESTION_CHARS).toWellFormed();
    return { message, at, text: shown, language, topic, lacks };
  });
}

function followOwner(
  events: readonly TicketEvent[],
): Pick<Assessment, "handover"> & { ticket: Ticket } {
  let ticket = fold("", events.slice(0, 1));
  let handover: Assessment["handover"];
  for (const event of events.slice(1)) {
    const from = ticket.owner;
    ticket = apply(ticket, event);
    if (!handover && (ticket.takeovers > 0 || isByHand(event))) {
      const reason = event.type === "escalated" ? event.escalation.reason : STEPPED_IN;
      handover = { from, reason };
    }
  }
  return { ticket, handover };
}

/** Approving an offer, or sending a draft as it is, leaves the work the agents'. */
function isByHand(event: TicketEvent): boolean {
  if (event.type === "message_sent") return event.role === "operator";
  if (event.type !== "offer_changed") return event.type === "action_requested";
  const { status, decidedBy, acceptedAt } = event.change;
  return status === "rejected" || (decidedBy !== undefined && acceptedAt !== undefined);
}

/** In the order in which the offers were made. */
function offerStatuses(events: readonly TicketEvent[]): OfferStatus[] {
  const statuses = new Map<string, OfferStatus>();
  for (const event of events) {
    if (event.type === "offer_made") statuses.set(event.offer.id, event.offer.status);
    if (event.type === "offer_changed") statuses.set(event.offerId, event.change.status);
  }
  return [...statuses.values()];
}
