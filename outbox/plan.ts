import { createHash } from "node:crypto";
import type { TicketEvent } from "../domain/events.ts";
import type { Ticket } from "../domain/ticket.ts";
import { Deliveries, type NewDelivery } from "../store/deliveries.ts";
import type { StoreOptions } from "../store/store.ts";
import type { Db } from "../store/tables.ts";
import { type Notice, noticesOf } from "./notices.ts";

/** The lane of all that must reach the customer in order. */
export const CUSTOMER_LANE = "customer";

export interface PlannedDelivery {
  kind: string;
  event: TicketEvent;
  lane: string;
  /** The default is at once. */
  dueAt?: string;
}

/** A commit in progress that holds a message, a code or a notice. Read through its `db`, and call no service. */
export interface Commit {
  db: Db;
  ticket: Ticket;
  events: TicketEvent[];
  notices: Notice[];
  /** When staff should have answered what came in at `from`. */
  answerDue(from: Date): Date;
}

/** What one channel sends for a commit. */
export interface Plan {
  deliveries: PlannedDelivery[];
  /** The conversation takes place on this channel, so no other writes to the customer. */
  hasConversation?: boolean;
}

export type Planner = (commit: Commit) => Plan | Promise<Plan>;

/**
 * The hook that fills the outbox in the events' own transaction, so that no crash can come between
 * an event and its deliveries. With no channel there is none.
 */
export function planDeliveries(
  planners: Map<string, Planner>,
  answerDue: Commit["answerDue"],
): StoreOptions["onAppend"] {
  if (planners.size === 0) return undefined;
  return async (db, ticket, events) => {
    const notices = noticesOf(events);
    const sent = events.some(({ type }) => type === "message_sent" || type === "code_sent");
    if (notices.length === 0 && !sent) return;
    const plans: (Plan & { channel: string })[] = [];
    for (const [channel, plan] of planners) {
      plans.push({ channel, ...(await plan({ db, ticket, events, notices, answerDue })) });
    }
    const home = plans.find(({ hasConversation }) => hasConversation)?.channel;
    const deliveries = plans.flatMap(({ channel, deliveries }) =>
      deliveries
        .filter(({ lane }) => lane !== CUSTOMER_LANE || channel === (home ?? channel))
        .map((planned) => toDelivery(ticket, channel, planned)),
    );
    await new Deliveries(db).add(deliveries, ticket.seq);
  };
}

/** An approval's notice waits until that is overdue, in a lane of its own where it holds nothing up. */
export function forStaff(notice: Notice, answerDue: Commit["answerDue"]): PlannedDelivery {
  const { event } = notice;
  if (event.type !== "offer_changed") return { ...notice, lane: "staff" };
  return { ...notice, lane: event.offerId, dueAt: answerDue(new Date(event.at)).toISOString() };
}

function toDelivery(ticket: Ticket, channel: string, planned: PlannedDelivery): NewDelivery {
  const { kind, lane, event, dueAt = event.at } = planned;
  // A refund can be sent for approval twice, and staff hear of it once.
  const subject = event.type === "offer_changed" ? event.offerId : event.seq;
  const hash = createHash("sha256").update([ticket.id, channel, kind, subject].join(" "));
  const id = `dlv_${hash.digest("hex").slice(0, 32)}`;
  return {
    id,
    channel,
    kind,
    lane,
    ticketId: ticket.id,
    seq: event.seq,
    dueAt,
    createdAt: event.at,
  };
}
