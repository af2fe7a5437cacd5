import { randomBytes } from "node:crypto";
import { EventEmitter } from "node:events";
import type { Clock } from "../domain/clock.ts";
import { messageOf } from "../domain/errors.ts";
import type { TicketEvent } from "../domain/events.ts";
import type { Ticket } from "../domain/ticket.ts";
import { Attachments } from "./attachments.ts";
import { isPostgresUrl, openDatabase } from "./database.ts";
import { type StartEngine, soleEngine } from "./engine.ts";
import type { Transact } from "./group-commit.ts";
import { Ledger } from "./ledger.ts";
import { sharedEngine } from "./postgres/engine.ts";
import type { Hits } from "./postgres/hits.ts";
import type { Leases } from "./postgres/leases.ts";
import { projectReports } from "./reports/project.ts";
import { createShopBook, type ShopBook } from "./shop-book.ts";
import type { Db } from "./tables.ts";
import { TicketReader } from "./ticket-reader.ts";
import { type TicketLog, Transaction } from "./transaction.ts";
import { DeskValues, GUEST_KEY } from "./values.ts";
import { writeProbe } from "./write-probe.ts";

export { openDatabase };

export interface Store {
  tickets: TicketReader;
  ledger: Ledger;
  attachments: Attachments;
  shopBook: ShopBook;
  values: DeskValues;
  /** For the store's other parts, which have tables of their own. Write through `atomically`. */
  db: Db;
  atomically: Transact;
  /** Signs guests' tokens. It is made once and kept, so that they outlive a restart. */
  guestKey: string;
  /** Only on a database that several instances share. */
  leases?: Leases;
  /** Counts requests across instances. Only on a database that they share. */
  hits?: Hits;
  /** All or nothing, and on disk when it resolves. Never call the network from `work`. */
  transact<T>(work: (tx: Transaction) => T | Promise<T>): Promise<T>;
  /** A transaction on one ticket's log. A ticket's changes commit in the order they were asked for. */
  change<T>(id: string, work: (log: TicketLog, tx: Transaction) => T | Promise<T>): Promise<T>;
  /**
   * Hears of a ticket's events once they are committed, on any instance, in order and with no gaps.
   * The first may be from just before the call. Returns the way to stop.
   */
  subscribe(id: string, listener: (events: TicketEvent[]) => void): () => void;
  /** The same, for every ticket. */
  subscribeAll(listener: (ticketId: string, events: TicketEvent[]) => void): () => void;
  /** Rejects unless the database can commit a write. */
  ping(): Promise<void>;
  /** Waits for the writes already asked for. */
  close(): Promise<void>;
}

export interface StoreOptions {
  /** A file path, a `postgres://` URL, or `:memory:` for a scratch store. */
  url: string;
  clock: Clock;
  /** Works beside a running server: it neither locks, creates nor migrates, and every write fails. */
  readOnly?: boolean;
  /** Whether to keep the console's tables. Nobody looks at a scratch store's. */
  reports?: boolean;
  /** Writes what must follow from a ticket's new events, in their own transaction. */
  onAppend?(db: Db, ticket: Ticket, events: TicketEvent[]): Promise<void>;
  /** Hears of the events that this instance has committed. */
  onCommit?(ticket: Ticket, events: TicketEvent[]): void;
}

const ANY_TICKET = Symbol("any ticket");

export async function openStore(options: StoreOptions): Promise<Store> {
  const { url, readOnly } = options;
  const db = await openDatabase(url, readOnly ? "read" : "serve");
  try {
    const shared = isPostgresUrl(url) && !readOnly;
    return await storeOn(db, options, shared ? sharedEngine(url) : soleEngine);
  } catch (error) {
    await db.destroy();
    throw error;
  }
}

export async function storeOn(
  db: Db,
  { clock, readOnly, reports = true, onAppend, onCommit }: Omit<StoreOptions, "url">,
  startEngine: StartEngine = soleEngine,
): Promise<Store> {
  const values = new DeskValues(db);
  const newKey = randomBytes(32).toString("hex");
  const guestKey = await (readOnly ? values.get(GUEST_KEY) : values.getOrCreate(GUEST_KEY, newKey));
  const committed = new EventEmitter().setMaxListeners(0);
  const engine = await startEngine(db, (ticketId, events) => {
    committed.emit(ticketId, events);
    committed.emit(ANY_TICKET, ticketId, events);
  });
  const { atomically } = engine;

  async function transact<T>(
    work: (tx: Transaction) => T | Promise<T>,
    ticketId?: string,
  ): Promise<T> {
    const { result, logs } = await engine.commit(async (trx) => {
      const tx = new Transaction(trx, clock);
      const done = { result: await work(tx), logs: await tx.flush() };
      for (const { ticket, appended } of done.logs) {
        if (reports) await projectReports(trx, ticket, appended);
        await onAppend?.(trx, ticket, appended);
      }
      return done;
    }, ticketId);
    for (const { ticket, appended } of logs) tell(() => onCommit?.(ticket, appended));
    await engine.publish(logs);
    return result;
  }

  return {
    tickets: new TicketReader(db),
    ledger: new Ledger(db),
    attachments: new Attachments(db),
    shopBook: createShopBook(db, atomically),
    values,
    db,
    atomically,
    guestKey: guestKey ?? newKey,
    leases: engine.leases,
    hits: engine.hits,
    transact,
    change: (id, work) => transact(async (tx) => work(await tx.log(id), tx), id),
    subscribe(id, listener) {
      const hear = (events: TicketEvent[]): void => tell(() => listener(events));
      committed.on(id, hear);
      return () => committed.off(id, hear);
    },
    subscribeAll(listener) {
      const hear = (id: string, events: TicketEvent[]): void => tell(() => listener(id, events));
      committed.on(ANY_TICKET, hear);
      return () => committed.off(ANY_TICKET, hear);
    },
    ping: writeProbe(atomically),
    async close(): Promise<void> {
      await engine.close();
      await db.destroy();
    },
  };
}

/** A listener that throws must not make a commit look failed, or keep the news from the others. */
function tell(listener: () => void): void {
  try {
    listener();
  } catch (error) {
    process.emitWarning(`A listener to a ticket's events failed: ${messageOf(error)}`);
  }
}
