import { sql } from "kysely";
import type { TicketEvent } from "../../domain/events.ts";
import type { Deliver } from "../engine.ts";
import type { Db } from "../tables.ts";
import { type EventRow, toEvent } from "../ticket-reader.ts";
import type { TicketLog } from "../transaction.ts";

type Row = { snapshot: string } & (({ ticket_id: string } & EventRow) | { ticket_id: null });

/**
 * Every instance's events, each once and a ticket's in order. Its place is a database snapshot, and
 * not a counter: transactions commit in another order than they draw numbers, so a counter skips some.
 */
export class CommitFeed {
  readonly #db: Db;
  readonly #deliver: Deliver;
  #seen: string | null = null;

  constructor(db: Db, deliver: Deliver) {
    this.#db = db;
    this.#deliver = deliver;
  }

  /** Call it in the transaction that grows the log. */
  async record(trx: Db, { ticket, appended }: TicketLog): Promise<void> {
    await sql`
      insert into commits (ticket_id, first_seq, last_seq)
      values (${ticket.id}, ${ticket.seq - appended.length + 1}, ${ticket.seq})`.execute(trx);
  }

  /** Delivers what was committed since the last read. The first only finds its place. One at a time. */
  async read(): Promise<void> {
    const seen = sql`${this.#seen}::pg_snapshot`;
    const { rows } = await sql<Row>`
      select present::text as snapshot, e.ticket_id, e.seq, e.at, e.type, e.data
      from pg_current_snapshot() as present
      left join (
        commits c join events e
          on e.ticket_id = c.ticket_id and e.seq between c.first_seq and c.last_seq
      ) on c.xid >= pg_snapshot_xmin(${seen}) and c.xid < pg_snapshot_xmax(pg_current_snapshot())
        and not pg_visible_in_snapshot(c.xid, ${seen})
      order by e.seq`.execute(this.#db);
    this.#seen = rows[0]?.snapshot ?? this.#seen;

    const byTicket = new Map<string, TicketEvent[]>();
    for (const row of rows) {
      if (row.ticket_id === null) continue;
      const events = byTicket.get(row.ticket_id) ?? [];
      events.push(toEvent(row));
      byTicket.set(row.ticket_id, events);
    }
    for (const [ticketId, events] of byTicket) this.#deliver(ticketId, events);
  }

  async prune(): Promise<void> {
    await sql`delete from commits where at < now() - interval '1 hour'`.execute(this.#db);
  }
}
