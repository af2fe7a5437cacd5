import type { EventType, TicketEvent } from "../../domain/events.ts";
import { statusOf, type Ticket } from "../../domain/ticket.ts";
import { queueRank } from "../queue-rank.ts";
import { execute, insert } from "../statement.ts";
import type { Db } from "../tables.ts";
import { searchText } from "./search-text.ts";
import type { ReportTables } from "./tables.ts";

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
  "resolved",
]);

type Fact = ReportTables["ticket_facts"];

/** Runs in every append: at most two statements, and no read. `ticket` has `events` applied. */
export async function projectReports(db: Db, ticket: Ticket, events: TicketEvent[]): Promise<void> {
  const last = events.findLast(({ type }) => MILESTONES.has(type));
  if (last) await writeReport(db, ticket, events, last.at);
  const facts = events.flatMap((event) => factOf(ticket, event) ?? []);
  if (facts.length > 0) await insert(db, "ticket_facts", facts);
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
  const settled = events.map(settledBy).findLast((it) => it !== undefined);
  await execute(
    db,
    `insert into ticket_reports (ticket_id, customer_id, status, queue_rank, waiting, due_at,
       operator, opened_at, active_at, escalated, settled, names, words)
     values ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, coalesce($11, 0), $12, $13)
     on conflict (ticket_id) do update set
       status = $3, queue_rank = $4, waiting = $5, due_at = $6, operator = $7, active_at = $9,
       escalated = $10, settled = coalesce($11, ticket_reports.settled), names = $12,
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
    Number(ticket.takeovers > 0),
    settled ?? null,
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

function settledBy(event: TicketEvent): number | undefined {
  if (event.type === "message_received") return 0;
  return event.type === "offer_changed" ? Number(event.change.status === "succeeded") : undefined;
}

function factOf({ id, handover }: Ticket, event: TicketEvent): Fact | undefined {
  const fact = (kind: Fact["kind"], subject: string, detail: string): Fact => ({
    ticket_id: id,
    seq: event.seq,
    at: event.at,
    kind,
    subject,
    detail,
    input_tokens: event.type === "model_called" ? event.inputTokens : 0,
    output_tokens: event.type === "model_called" ? event.outputTokens : 0,
  });
  switch (event.type) {
    case "transferred":
      return fact("transfer", event.transfer.from, event.transfer.to);
    case "escalated":
      return fact("escalation", handover?.transfer.to ?? "", event.escalation.reason);
    case "model_called":
      return fact("call", event.model, event.estimated ? "estimated" : "");
    default:
      return undefined;
  }
}
