import { randomBytes } from "node:crypto";
import { EventEmitter } from "node:events";
import { Kysely } from "kysely";
import type { Clock } from "../domain/clock.ts";
import { messageOf, SetupError } from "../domain/errors.ts";
import type { TicketEvent } from "../domain/events.ts";
import type { Ticket } from "../domain/ticket.ts";
import { groupCommit } from "./group-commit.ts";
import { Ledger } from "./ledger.ts";
import { migrate } from "./migrate.ts";
import { createShopBook, type ShopBook } from "./shop-book.ts";
import { LibsqlDialect } from "./sqlite.ts";
import type { Db, Tables } from "./tables.ts";
import { TicketReader } from "./ticket-reader.ts";
import { type TicketLog, Transaction } from "./transaction.ts";

export interface Store {
  tickets: TicketReader;
  ledger: Ledger;
  shopBook: ShopBook;
  /** Signs guests' tokens. It is made once and kept, so that they outlive a restart. */
  guestKey: string;
  /** All or nothing, and on disk when it resolves. Never call the network from `work`. */
  transact<T>(work: (tx: Transaction) => T | Promise<T>): Promise<T>;
  /** A transaction on one ticket's log. */
  change<T>(id: string, work: (log: TicketLog, tx: Transaction) => T | Promise<T>): Promise<T>;
  /** Hears of a ticket's events once they are committed. Returns the way to stop. */
  subscribe(id: string, listener: (events: TicketEvent[]) => void): () => void;
  /** Waits for the writes already asked for. */
  close(): Promise<void>;
}

export interface StoreOptions {
  /** A file path, or `:memory:` for a scratch store. */
  url: string;
  clock: Clock;
  /** Hears of every ticket's events once they are committed. */
  onCommit?(ticket: Ticket, events: TicketEvent[]): void;
}

export async function openStore({ url, clock, onCommit }: StoreOptions): Promise<Store> {
  const db = await openDatabase(url);
  const atomically = groupCommit(db);
  const committed = new EventEmitter().setMaxListeners(0);

  async function transact<T>(work: (tx: Transaction) => T | Promise<T>): Promise<T> {
    const { result, logs } = await atomically(async (trx) => {
      const tx = new Transaction(trx, clock);
      return { result: await work(tx), logs: await tx.flush() };
    });
    for (const { ticket, appended } of logs) {
      tell(() => onCommit?.(ticket, appended));
      committed.emit(ticket.id, appended);
    }
    return result;
  }

  return {
    tickets: new TicketReader(db),
    ledger: new Ledger(db),
    shopBook: createShopBook(db, atomically),
    guestKey: await keepSecret(db, "guest_key"),
    transact,
    change: (id, work) => transact(async (tx) => work(await tx.log(id), tx)),
    subscribe(id, listener) {
      const hear = (events: TicketEvent[]): void => tell(() => listener(events));
      committed.on(id, hear);
      return () => committed.off(id, hear);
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

async function openDatabase(url: string): Promise<Db> {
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

async function keepSecret(db: Db, name: string): Promise<string> {
  const { value } = await db
    .insertInto("desk_values")
    .values({ name, value: randomBytes(32).toString("hex") })
    .onConflict((conflict) => conflict.column("name").doUpdateSet({ name }))
    .returning("value")
    .executeTakeFirstOrThrow();
  return value;
}
