import { type SelectQueryBuilder, sql } from "kysely";
import type { TicketQuery } from "../domain/console.ts";
import type { EventType, Message, TicketEvent } from "../domain/events.ts";
import { fold, TICKET_SHAPE, type Ticket } from "../domain/ticket.ts";
import type { Answer } from "../domain/wire.ts";
import { type Page, parseCursor, toPage } from "./page.ts";
import { execute } from "./statement.ts";
import type { Db, Tables } from "./tables.ts";

/** A customer's message, found by the id that their client gave it. */
export interface StoredTurn {
  ticketId: string;
  message: number;
  answer?: Answer;
}

export type Snapshot = Pick<Tables["tickets"], "id" | "shape" | "state">;

/** Reads tickets and their logs, inside a transaction or outside one. */
export class TicketReader {
  readonly #db: Db;

  constructor(db: Db) {
    this.#db = db;
  }

  async get(id: string): Promise<Ticket | undefined> {
    const [row] = await execute<Snapshot>(
      this.#db,
      "select id, shape, state from tickets where id = $1",
      id,
    );
    return row && this.restore(row);
  }

  /** A snapshot of another shape is only an outdated cache: the log is folded again. */
  async restore({ id, shape, state }: Snapshot): Promise<Ticket> {
    return shape === TICKET_SHAPE ? (JSON.parse(state) as Ticket) : fold(id, await this.events(id));
  }

  async events(id: string, after = 0): Promise<TicketEvent[]> {
    const rows = await this.#log(id).where("seq", ">", after).orderBy("seq").execute();
    return rows.map(toEvent);
  }

  /** The last `limit` events of these types, oldest first. */
  async latest(id: string, types: EventType[], limit: number): Promise<TicketEvent[]> {
    const query = this.#log(id).where("type", "in", types).orderBy("seq", "desc").limit(limit);
    return (await query.execute()).reverse().map(toEvent);
  }

  /** The messages numbered `first` to `last`. */
  async messages(id: string, first: number, last: number): Promise<Message[]> {
    const rows = await execute<EventRow>(
      this.#db,
      `select seq, at, type, data from events
       where ticket_id = $1 and message_number between $2 and $3 order by message_number`,
      id,
      first,
      last,
    );
    return rows.map(toEvent) as Message[];
  }

  async turn(customerId: string, messageId: string): Promise<StoredTurn | undefined> {
    const [row] = await execute<Tables["turns"]>(
      this.#db,
      "select * from turns where customer_id = $1 and message_id = $2",
      customerId,
      messageId,
    );
    if (!row) return undefined;
    const stored = row.answer === null ? undefined : (JSON.parse(row.answer) as Answer);
    // The first release stored `offer` alone.
    const answer = stored && {
      ...stored,
      offers: stored.offers ?? (stored.offer ? [stored.offer] : []),
    };
    return { ticketId: row.ticket_id, message: row.message_number, answer };
  }

  /** The ids of the tickets that are owed a turn, a payment or news of one. */
  async unfinished(): Promise<string[]> {
    const query = this.#db.selectFrom("tickets").select("id").where("unfinished", "=", sql.lit(1));
    return (await query.execute()).map(({ id }) => id);
  }

  /** In the order of `queueRank`. */
  async queue({ status, customerId, cursor, limit }: TicketQuery): Promise<Page<Ticket>> {
    let query = this.#db.selectFrom("tickets").select(["id", "shape", "state", "queue_rank"]);
    if (status) query = query.where("status", "=", status);
    if (customerId) query = query.where("customer_id", "=", customerId);
    if (cursor) {
      const [rank, id] = parseCursor(cursor, "rank");
      query = query.where(sql<boolean>`(queue_rank, id) > (${Number(rank)}, ${id})`);
    }
    const rows = await query
      .orderBy("queue_rank")
      .orderBy("id")
      .limit(limit + 1)
      .execute();
    const page = toPage(rows, limit, (row) => [String(row.queue_rank), row.id]);
    return { ...page, items: await Promise.all(page.items.map((row) => this.restore(row))) };
  }

  #log(id: string): SelectQueryBuilder<Tables, "events", EventRow> {
    return this.#db
      .selectFrom("events")
      .select(["seq", "at", "type", "data"])
      .where("ticket_id", "=", id);
  }
}

export type EventRow = Pick<Tables["events"], "seq" | "at" | "type" | "data">;

export function toEvent({ seq, at, type, data }: EventRow): TicketEvent {
  return { seq, at, type, ...JSON.parse(data) } as TicketEvent;
}
