import type { EventType, TicketEvent } from "../../domain/events.ts";
import { statusOf, type Ticket } from "../../domain/ticket.ts";
import { queueRank } from "../queue-rank.ts";
import { execute } from "../statement.ts";
import type { Db } from "../tables.ts";
import { projectForQueue } from "./queue.ts";
import { searchText } from "./search-text.ts";

/** A search reads every ticket's words, so a long conversation must not make it slow for all. */
const SEARCHED_CHARS = 1_000;

/** The events after which a ticket's row is written. The rest cost nothing here. */
const MILESTONES = new Set<EventType>([
  "message_received",
  "message_sent",
  "turn_ended",
  "offer_changed",
  "draft_decided",
  "escalated",
  "taken",
  "released",
  "snoozed",
  "resolved",
]);

/** Runs in every append: at most one statement, and no read. `ticket` has `events` applied. */
export async function projectReports(db: Db, ticket: Ticket, events: TicketEvent[]): Promise<void> {
  const last = events.findLast(({ type }) => MILESTONES.has(type));
  if (last) await writeReport(db, ticket, events, last.at);
  else if (events.some(({ type }) => type === "rated" || type === "briefing_made")) {
    await execute(db, "update ticket_reports set assessed_at = '' where ticket_id = $1", ticket.id);
  }
  await projectForQueue(db, ticket.id, events);
}

async function writeReport(
  db: Db,
  ticket: Ticket,
  events: TicketEvent[],
  activeAt: string,
): Promise<void> {
  const { id, customerId, email = "", refs, waitingSince } = ticket;
  const records = refs.filter((ref) => !/^(message|article):/.test(ref)).map(withoutKind);
  const names = searchText([ticket.guest ? "" : customerId, email, ...records].join(" "));
  const words = events.map(wordsOf).join("");
  await execute(
    db,
    `insert into ticket_reports (ticket_id, customer_id, status, queue_rank, waiting, due_at,
       operator, opened_at, active_at, names, words, escalated, settled)
     values ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, 0, 0)
     on conflict (ticket_id) do update set
       status = $3, queue_rank = $4, waiting = $5, due_at = $6, operator = $7, active_at = $9,
       assessed_at = '', names = $10,
       words = substr(ticket_reports.words || excluded.words, 1, ${SEARCHED_CHARS})`,
    id,
    customerId,
    statusOf(ticket),
    queueRank(ticket, activeAt),
    Number(waitingSince !== undefined),
    dueAt(ticket) ?? null,
    (!ticket.resolved && ticket.operator) || null,
    ticket.openedAt,
    activeAt,
    names,
    words,
  );
}

/**
 * The promise that is still to be kept. It was about the first answer, so a wait that began after
 * it fell due is not late for it.
 */
export function dueAt({ escalation, waitingSince }: Ticket): string | undefined {
  const due = escalation?.dueAt;
  return due && waitingSince && waitingSince <= due ? due : undefined;
}

function withoutKind(ref: string): string {
  return ref.slice(ref.indexOf(":") + 1);
}

function wordsOf(event: TicketEvent): string {
  if (event.type !== "message_received") return "";
  return `${searchText(event.text)} `.slice(0, SEARCHED_CHARS).toWellFormed();
}
