import { type RawBuilder, sql } from "kysely";
import type { ApprovalQuery, QueueCounts, QueueQuery } from "../../domain/console.ts";
import type { TicketEvent } from "../../domain/events.ts";
import type { Offer } from "../../domain/offer.ts";
import type { Ticket } from "../../domain/ticket.ts";
import { type Page, parseCursor, toPage } from "../page.ts";
import { isPostgres } from "../postgres/connect.ts";
import type { Db } from "../tables.ts";
import { TicketReader } from "../ticket-reader.ts";
import { projectContact } from "./contacts.ts";
import { searchText } from "./search-text.ts";
import { reportsOf } from "./tables.ts";
import { projectTags } from "./tags.ts";

const SEARCHED = ["words", "names", "contact_words"];
const MAX_TERMS = 8;
const UNDER_WAY_LISTED = 50;

/** A ticket's id, or the start of one. Without its prefix it must be long enough not to be a word. */
const TICKET_ID = /^(?:tkt_(\w+)|#?([0-9a-f]{6,32}))$/;

/** What the queue needs of an append, besides the ticket's report row. Most have nothing for it. */
export async function projectForQueue(db: Db, id: string, events: TicketEvent[]): Promise<void> {
  await projectContact(db, id, events);
  await projectTags(db, id, events);
}

/** In the order of `queueRank`. A snoozed ticket's wait begins later than `now`. */
export async function findTickets(db: Db, filters: QueueQuery, now: string): Promise<Page<Ticket>> {
  const { q, only, tag, operator, status, customerId, cursor, limit } = filters;
  const reader = new TicketReader(db);
  if (!q?.trim() && !only && !operator && !tag) return reader.queue(filters);

  let query = reportsOf(db).selectFrom("ticket_reports").select(["ticket_id", "queue_rank"]);
  // Written out, since a partial index is not used for a parameter.
  if (only) query = query.where("waiting", "=", sql.lit(1));
  if (only) query = query.where("queue_rank", only === "snoozed" ? ">" : "<=", Date.parse(now));
  if (tag)
    query = query.where(
      sql<boolean>`ticket_id in (select ticket_id from ticket_tags where tag = ${tag})`,
    );
  if (only === "overdue") query = query.where("due_at", "<", now);
  if (operator) query = query.where("operator", "=", operator);
  if (status) query = query.where("status", "=", status);
  if (customerId) query = query.where("customer_id", "=", customerId);
  if (q?.trim()) query = query.where(matches(db, q.trim()));
  if (cursor) {
    const [rank, id] = parseCursor(cursor, "rank");
    query = query.where(sql<boolean>`(queue_rank, ticket_id) > (${Number(rank)}, ${id})`);
  }
  const rows = await query
    .orderBy("queue_rank")
    .orderBy("ticket_id")
    .limit(limit + 1)
    .execute();
  const page = toPage(rows, limit, (row) => [String(row.queue_rank), row.ticket_id]);
  const tickets = await Promise.all(page.items.map((row) => reader.get(row.ticket_id)));
  return { ...page, items: tickets.flatMap((ticket) => ticket ?? []) };
}

/** Every term must be found. The longest is tried first, as it is likely to rule out the most. */
function matches(db: Db, q: string): RawBuilder<boolean> {
  const terms = q.split(/\s+/).map(searchText).filter(Boolean).slice(0, MAX_TERMS);
  const found = terms
    .toSorted((a, b) => b.length - a.length)
    .map(
      (term) =>
        sql`(${sql.join(
          SEARCHED.map((it) => holds(db, it, term)),
          sql` or `,
        )})`,
    );
  const byText = found.length > 0 ? sql.join(found, sql` and `) : sql`1 = 0`;
  const [, prefixed, bare] = TICKET_ID.exec(q.toLowerCase()) ?? [];
  const id = prefixed ?? bare;
  const byId = id ? sql`or ticket_id like ${`%${id}%`}` : sql``;
  return sql<boolean>`(${byText} ${byId})`;
}

/** The text is in lower case already, and SQLite's `like` would spend time on folding it again. */
function holds(db: Db, column: string, term: string): RawBuilder<boolean> {
  return isPostgres(db)
    ? sql`${sql.ref(column)} like ${`%${term}%`}`
    : sql`${sql.ref(column)} glob ${`*${term}*`}`;
}

export async function countTickets(db: Db, now: string, operator = ""): Promise<QueueCounts> {
  const status = (name: string): RawBuilder<number> =>
    sql`(select count(*) from tickets where status = ${name})`;
  const waiting = sql`select count(*) from ticket_reports where waiting = 1`;
  const { rows } = await sql<Record<keyof QueueCounts, number | string>>`
    select ${status("open")} as "open", ${status("awaiting_approval")} as awaiting_approval,
      ${status("with_human")} as with_human, ${status("resolved")} as resolved,
      (${waiting} and queue_rank <= ${Date.parse(now)}) as waiting,
      (${waiting} and queue_rank > ${Date.parse(now)}) as snoozed,
      (${waiting} and due_at < ${now}) as overdue,
      (select count(*) from ticket_reports where operator = ${operator}) as mine,
      (select count(*) from offers where status = 'awaiting_approval') as approvals
  `.execute(db);
  const counts = Object.entries(rows[0] ?? {}).map(([name, count]) => [name, Number(count)]);
  return Object.fromEntries(counts);
}

/** Oldest first, as in the queue. */
export async function offersToApprove(
  db: Db,
  { cursor, limit }: ApprovalQuery,
  kind?: string,
): Promise<Page<Offer>> {
  let query = db.selectFrom("offers").select("data").where("status", "=", "awaiting_approval");
  if (kind) query = query.where("kind", "=", kind);
  if (cursor) {
    const [offeredAt, id] = parseCursor(cursor, "time");
    query = query.where(sql<boolean>`(offered_at, id) > (${offeredAt}, ${id})`);
  }
  const rows = await query
    .orderBy("offered_at")
    .orderBy("id")
    .limit(limit + 1)
    .execute();
  const offers = rows.map(({ data }) => JSON.parse(data) as Offer);
  return toPage(offers, limit, (offer) => [offer.offeredAt, offer.id]);
}

/** What operators have approved or issued, and the shop has not confirmed. The latest first. */
export async function offersUnderWay(db: Db): Promise<Offer[]> {
  const rows = await db
    .selectFrom("offers")
    .select("data")
    .where("status", "in", ["accepted", "paying", "pending"])
    .where("unattended_at", "is", null)
    .orderBy("offered_at", "desc")
    .limit(UNDER_WAY_LISTED)
    .execute();
  return rows.map(({ data }) => JSON.parse(data) as Offer).filter(({ decidedBy }) => decidedBy);
}
