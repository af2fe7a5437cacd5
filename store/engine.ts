import type { TicketEvent } from "../domain/events.ts";
import { groupCommit, type Transact } from "./group-commit.ts";
import { Pending } from "./pending.ts";
import type { Hits } from "./postgres/hits.ts";
import type { Leases } from "./postgres/leases.ts";
import type { Db } from "./tables.ts";
import type { TicketLog } from "./transaction.ts";

/** Gives a ticket's committed events to this instance's subscribers. */
export type Deliver = (ticketId: string, events: TicketEvent[]) => void;

/** All that differs between a database with one desk on it, and one that instances share. */
export interface Engine {
  /** No two of these overlap, on any instance. */
  atomically: Transact;
  /** Commits work that grows `logs`, after the work that was given the same `ticketId` before. */
  commit<T extends { logs: TicketLog[] }>(
    work: (db: Db) => Promise<T>,
    ticketId?: string,
  ): Promise<T>;
  /** Has committed logs delivered. It never rejects, as the commit stands whatever happens. */
  publish(logs: TicketLog[]): Promise<void>;
  leases?: Leases;
  hits?: Hits;
  /** Waits for the writes already asked for. */
  close(): Promise<void>;
}

export type StartEngine = (db: Db, deliver: Deliver) => Promise<Engine>;

export async function soleEngine(db: Db, deliver: Deliver): Promise<Engine> {
  const writes = new Pending();
  const grouped = groupCommit(db);
  const atomically: Transact = (work) => writes.add(grouped(work));
  return {
    atomically,
    commit: atomically,
    async publish(logs): Promise<void> {
      for (const { ticket, appended } of logs) deliver(ticket.id, appended);
    },
    close: () => writes.settled(),
  };
}
