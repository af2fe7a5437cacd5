import { sql } from "kysely";
import { DAY_MS, later } from "../../domain/clock.ts";
import type { TicketEvent } from "../../domain/events.ts";
import { groupBy } from "../../domain/group-by.ts";
import type { Assessment } from "../../domain/outcome.ts";
import type { Ticket } from "../../domain/ticket.ts";
import { insert } from "../statement.ts";
import type { Db } from "../tables.ts";
import { toEvent } from "../ticket-reader.ts";
import { lockTickets } from "../upkeep/delete-tickets.ts";
import { factsOf } from "./facts.ts";
import { type ReportTables, reportsOf } from "./tables.ts";

// An append only marks its ticket. The outcome is worked out later from the whole log, so it costs a
// turn nothing, and a ticket from an older version gets one in the same way.

const TABLES = ["ticket_outcomes", "ticket_facts", "unanswered_questions"] as const;

/** Keeps a statement under either database's limit on values. */
const ROWS_AT_ONCE = 1_000;

/** As long as an offer stays open, so that no abandoned ticket has one. */
const ABANDONED_AFTER_MS = DAY_MS;

/** In the very words of its partial index. */
const TO_ASSESS = sql<boolean>`assessed_at <> active_at`;

/** The tickets that have changed since they were last assessed, latest opened first. */
export async function ticketsToAssess(
  db: Db,
  limit: number,
  quietSince?: string,
): Promise<string[]> {
  let query = reportsOf(db).selectFrom("ticket_reports").select("ticket_id").where(TO_ASSESS);
  if (quietSince) query = query.where("active_at", "<=", quietSince);
  const rows = await query.orderBy("opened_at", "desc").limit(limit).execute();
  return rows.map(({ ticket_id }) => ticket_id);
}

export async function countToAssess(db: Db, since: string): Promise<number> {
  const { count } = await reportsOf(db)
    .selectFrom("ticket_reports")
    .select(({ fn }) => fn.countAll().as("count"))
    .where(TO_ASSESS)
    .where("opened_at", ">=", since)
    .executeTakeFirstOrThrow();
  return Number(count);
}

/** Replaces these tickets' rows. Call it in a transaction: its locks keep appends and erasure off. */
export async function writeAssessments(
  trx: Db,
  ids: string[],
  assess: (events: TicketEvent[]) => Assessment,
): Promise<void> {
  const tickets = await lockTickets(trx, ids);
  const logOf = await logsOf(trx, ids);
  const rows = tickets.map((ticket) => rowsOf(ticket, logOf(ticket.id), assess));
  for (const table of TABLES) {
    await reportsOf(trx).deleteFrom(table).where("ticket_id", "in", ids).execute();
    const all = rows.flatMap((it): object[] => it[table]);
    for (let at = 0; at < all.length; at += ROWS_AT_ONCE) {
      await insert(trx, table, all.slice(at, at + ROWS_AT_ONCE));
    }
  }
  await reportsOf(trx)
    .updateTable("ticket_reports")
    .set(({ ref }) => ({ assessed_at: ref("active_at") }))
    .where("ticket_id", "in", ids)
    .execute();
}

/** Without the shop's answers, which are most of a log's size and no part of an outcome. */
async function logsOf(db: Db, ids: string[]): Promise<(id: string) => TicketEvent[]> {
  const rows = await db
    .selectFrom("events")
    .select(["ticket_id", "seq", "at", "type", "data"])
    .where("ticket_id", "in", ids)
    .where("type", "!=", "shop_answered")
    .orderBy("ticket_id")
    .orderBy("seq")
    .execute();
  const rowsOf = groupBy(rows, ({ ticket_id }) => [ticket_id]);
  return (id) => rowsOf(id).map(toEvent);
}

function rowsOf(
  ticket: Ticket,
  events: TicketEvent[],
  assess: (events: TicketEvent[]) => Assessment,
): { [Table in (typeof TABLES)[number]]: ReportTables[Table][] } {
  const assessment = assess(events);
  const { id: ticket_id, openedAt: opened_at } = ticket;
  const { outcome, topic, reopened, questions } = assessment;
  return {
    ticket_outcomes: [
      {
        ...{ ticket_id, opened_at, topic, outcome },
        active_until: activeUntil(ticket, events, assessment),
        first_answer_ms: assessment.firstAnswerMs ?? null,
        reopened: Number(reopened),
        score: assessment.rating?.score ?? null,
      },
    ],
    ticket_facts: factsOf(ticket, events, assessment),
    unanswered_questions: questions.map((it, position) => ({ ticket_id, position, ...it })),
  };
}

function activeUntil(ticket: Ticket, events: TicketEvent[], assessment: Assessment): string {
  const { outcome, awaits } = assessment;
  if (awaits === "staff") return "9999";
  if (ticket.resolved || (outcome !== "unanswered" && outcome !== "unknown")) return "";
  const { at = ticket.openedAt } = events.findLast(({ type }) => type.startsWith("message_")) ?? {};
  return later(new Date(at), ABANDONED_AFTER_MS);
}
