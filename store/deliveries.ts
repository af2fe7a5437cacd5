import { type Kysely, type SelectQueryBuilder, sql } from "kysely";
import type { DeliveryQuery, DeliveryStatus } from "../domain/deliveries.ts";
import { type Page, parseCursor, toPage } from "./page.ts";
import type { Db } from "./tables.ts";

/** Something to send about one event. It holds no text and no address: both are read when it goes. */
export interface Delivery {
  id: string;
  ticketId: string;
  /** The event that it is about. */
  seq: number;
  channel: string;
  kind: string;
  /** Deliveries that share a ticket, a channel and a lane go one at a time, in order. */
  lane: string;
  status: DeliveryStatus;
  attempts: number;
  /** When it may next be tried. During an attempt, when that attempt's lease ends. */
  dueAt: string;
  lastError: string | null;
  createdAt: string;
}

export type NewDelivery = Omit<Delivery, "status" | "attempts" | "lastError">;

export type Outcome = Pick<Delivery, "status" | "lastError"> & { dueAt?: string };

interface Row {
  id: string;
  ticket_id: string;
  seq: number;
  channel: string;
  kind: string;
  lane: string;
  place: number | string;
  status: DeliveryStatus;
  attempts: number;
  due_at: string;
  last_error: string | null;
  created_at: string;
}

/** More than one commit can add to a lane. */
const PLACES_PER_COMMIT = 1_000;

/** The error of a delivery that its receiver took, and then could not pass on. */
export const NOT_PASSED_ON = "The service took it, and then could not deliver it.";

/** A literal, so that the partial index applies. */
const PENDING = sql.lit("pending" as const);

/** The queue of all that goes out, inside a transaction or outside one. */
export class Deliveries {
  readonly #db: Kysely<{ deliveries: Row }>;

  constructor(db: Db) {
    this.#db = db as unknown as Kysely<{ deliveries: Row }>;
  }

  /** Adds, in order, what follows from the commit that ends at `lastSeq`. A known id is skipped. */
  async add(deliveries: NewDelivery[], lastSeq: number): Promise<void> {
    if (deliveries.length === 0) return;
    const rows = deliveries.map(({ ticketId, dueAt, createdAt, ...same }, index) => ({
      ...same,
      ticket_id: ticketId,
      place: lastSeq * PLACES_PER_COMMIT + index,
      status: "pending" as const,
      attempts: 0,
      due_at: dueAt,
      created_at: createdAt,
    }));
    await this.#db
      .insertInto("deliveries")
      .values(rows)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }

  async get(id: string): Promise<Delivery | undefined> {
    return (await read(this.#all().where("id", "=", id)))[0];
  }

  /** Those whose time has come, and that are first in their lanes. */
  due(channel: string, now: string, limit: number): Promise<Delivery[]> {
    const isFirst = sql<boolean>`not exists (
      select 1 from deliveries as ahead
      where ahead.ticket_id = deliveries.ticket_id and ahead.channel = deliveries.channel
        and ahead.lane = deliveries.lane and ahead.place < deliveries.place
        and ahead.status = 'pending')`;
    const due = this.#pending(channel).where("due_at", "<=", now).where(isFirst);
    return read(due.orderBy("due_at").limit(limit));
  }

  waiting(ticketId: string, channel: string, lane: string): Promise<Delivery[]> {
    return read(this.#pending(channel).where("ticket_id", "=", ticketId).where("lane", "=", lane));
  }

  /** A lane's latest delivery about an event up to `seq`, whatever became of it. */
  async latest(
    { ticketId, channel, lane }: Pick<Delivery, "ticketId" | "channel" | "lane">,
    seq: number,
  ): Promise<Delivery | undefined> {
    const inLane = this.#all()
      .where("ticket_id", "=", ticketId)
      .where("channel", "=", channel)
      .where("lane", "=", lane);
    return (await read(inLane.where("seq", "<=", seq).orderBy("seq", "desc").limit(1)))[0];
  }

  /** Takes a delivery for one attempt, unless another instance has since it was read. */
  async claim(delivery: Delivery, until: string): Promise<Delivery | undefined> {
    const attempts = delivery.attempts + 1;
    const won = await this.#swap(delivery, { attempts, due_at: until });
    return won ? { ...delivery, attempts, dueAt: until } : undefined;
  }

  /** Does nothing, and gives false, if the delivery has ended or been claimed since it was read. */
  record(delivery: Delivery, { status, lastError, dueAt }: Outcome): Promise<boolean> {
    return this.#swap(delivery, { status, last_error: lastError, due_at: dueAt });
  }

  /** The receiver has shown that it has this one, whatever its attempts seemed to say. */
  async confirm(id: string): Promise<void> {
    const sent = { status: "sent", last_error: null } as const;
    await this.#db
      .updateTable("deliveries")
      .set(sent)
      .where("id", "=", id)
      .where(({ eb, or }) =>
        or([eb("status", "!=", "failed"), eb("last_error", "!=", NOT_PASSED_ON)]),
      )
      .execute();
  }

  /** The receiver could not pass this one on. A receipt for it that comes later changes nothing. */
  async bounce(id: string): Promise<void> {
    const failed = { status: "failed", last_error: NOT_PASSED_ON } as const;
    await this.#db.updateTable("deliveries").set(failed).where("id", "=", id).execute();
  }

  /** Gives a failed delivery all its attempts again. */
  async revive(id: string, now: string): Promise<void> {
    await this.#db
      .updateTable("deliveries")
      .set({ status: "pending", attempts: 0, due_at: now })
      .where("id", "=", id)
      .where("status", "=", "failed")
      .execute();
  }

  /** Latest first. */
  async list({ status, cursor, limit }: DeliveryQuery): Promise<Page<Delivery>> {
    let query = this.#all().orderBy("created_at", "desc").orderBy("id", "desc");
    if (status) query = query.where("status", "=", status);
    if (cursor) {
      const [createdAt, id] = parseCursor(cursor, "time");
      query = query.where(sql<boolean>`(created_at, id) < (${createdAt}, ${id})`);
    }
    return toPage(await read(query.limit(limit + 1)), limit, (it) => [it.createdAt, it.id]);
  }

  /** Forgets what was sent or dropped. What failed stays until someone sends it again. */
  async prune(before: string): Promise<void> {
    await this.#db
      .deleteFrom("deliveries")
      .where("status", "in", ["sent", "dropped"])
      .where("created_at", "<", before)
      .execute();
  }

  async #swap({ id, attempts, dueAt }: Delivery, change: Partial<Row>): Promise<boolean> {
    const { numUpdatedRows } = await this.#db
      .updateTable("deliveries")
      .set(change)
      .where("id", "=", id)
      .where("status", "=", "pending")
      .where("attempts", "=", attempts)
      .where("due_at", "=", dueAt)
      .executeTakeFirstOrThrow();
    return numUpdatedRows > 0;
  }

  #pending(channel: string): Query {
    return this.#all().where("status", "=", PENDING).where("channel", "=", channel);
  }

  #all(): Query {
    return this.#db.selectFrom("deliveries").selectAll();
  }
}

type Query = SelectQueryBuilder<{ deliveries: Row }, "deliveries", Row>;

async function read(query: Query): Promise<Delivery[]> {
  return (await query.execute()).map(
    ({ ticket_id, due_at, last_error, created_at, place: _, ...same }) => ({
      ...same,
      ticketId: ticket_id,
      dueAt: due_at,
      lastError: last_error,
      createdAt: created_at,
    }),
  );
}
