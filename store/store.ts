import { randomBytes } from "node:crypto";
import { EventEmitter } from "node:events";
import { Kysely } from "kysely";
import type { Clock } from "../domain/clock.ts";
import { messageOf, SetupError } from "../domain/errors.ts";
import type { TicketEvent } from "../domain/events.ts";
import type { Ticket } from "../domain/ticket.ts";
import { groupCommit, type Transact } from "./group-commit.ts";
import { Ledger } from "./ledger.ts";
import { migrate } from "./migrate.ts";
import { createShopBook, type ShopBook } from "./shop-book.ts";
import { LibsqlDialect } from "./sqlite.ts";
import type { Db, Tables } from "./tables.ts";
import { TicketReader } from "./ticket-reader.ts";
import { type TicketLog, Transaction } from "./transaction.ts";
import { DeskValues } from "./values.ts";

export interface Store {
  tickets: TicketReader;
  ledger: Ledger;
  shopBook: ShopBook;
  values: DeskValues;
  /** For the store's other parts, which have tables of their own. Write through `atomically`. */
  db: Db;
  atomically: Transact;
  /** Signs guests' tokens. It is made once and kept, so that they outlive a restart. */
  guestKey: string;
  /** All or nothing, and on disk when it resolves. Never call the network from `work`. */
  transact<T>(work: (tx: Transaction) => T | Promise<T>): Promise<T>;
  /** A transaction on one ticket's log. */
  change<T>(id: string, work: (log: TicketLog, tx: Transaction) => T | Promise<T>): Promise<T>;
  /** Hears of a ticket's events once they are committed. Returns the way to stop. */
  subscribe(id: string, listener: (events: TicketEvent[]) => void): () => void;
  /** The same, for every ticket. */
  subscribeAll(listener: (ticketId: string, events: TicketEvent[]) => void): () => void;
  /** Waits for the writes already asked for. */
  close(): Promise<void>;
}

export interface StoreOptions {
  /** A file path, or `:memory:` for a scratch store. */
  url: string;
  clock: Clock;
  /** Writes what must follow from a ticket's new events, in their own transaction. */
  onAppend?(db: Db, ticket: Ticket, events: TicketEvent[]): Promise<void>;
  /** Hears of every ticket's events once they are committed. */
  onCommit?(ticket: Ticket, events: TicketEvent[]): void;
}

const ANY_TICKET = Symbol("any ticket");

export async function openStore(options: StoreOptions): Promise<Store> {
  return storeOn(await openDatabase(options.url), options);
}

export async function storeOn(
  db: Db,
  { clock, onAppend, onCommit }: Omit<StoreOptions, "url">,
): Promise<Store> {
  const values = new DeskValues(db);
  const atomically = groupCommit(db);
  const committed = new EventEmitter().setMaxListeners(0);

  async function transact<T>(work: (tx: Transaction) => T | Promise<T>): Promise<T> {
    const { result, logs } = await atomically(async (trx) => {
      const tx = new Transaction(trx, clock);
      const done = { result: await work(tx), logs: await tx.flush() };
      for (const { ticket, appended } of done.logs) await onAppend?.(trx, ticket, appended);
      return done;
    });
    for (const { ticket, appended } of logs) {
      tell(() => onCommit?.(ticket, appended));
      committed.emit(ticket.id, appended);
      committed.emit(ANY_TICKET, ticket.id, appended);
    }
    return result;
  }

  return {
    tickets: new TicketReader(db),
    ledger: new Ledger(db),
    shopBook: createShopBook(db, atomically),
    values,
    db,
    atomically,
    guestKey: await values.keep("guest_key", randomBytes(32).toString("hex")),
    transact,
    change: (id, work) => transact(async (tx) => work(await tx.log(id), tx)),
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
    async close(): Promise<void> {
      // Commits are made in order, so however this empty one ends, those before it have ended too.
      await Promise.allSettled([atomically(async () => undefined)]);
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

export async function openDatabase(url: string): Promise<Db> {
  let db: Db | undefined;
  try {
    db = new Kysely<Tables>({ dialect: new LibsqlDialect(url) });
    await migrate(db);
    return db;
  } catch (error) {
    await db?.destroy();
    const fix = error instanceof SetupError ? "" : ". Set DATABASE_URL to a writable SQLite file.";
    throw new SetupError(`Cannot open the database ${url}: ${messageOf(error)}${fix}`, {
      cause: error,
    });
  }
}
