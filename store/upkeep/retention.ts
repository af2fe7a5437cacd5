import { type Clock, DAY_MS, later } from "../../domain/clock.ts";
import { statusOf, type Ticket } from "../../domain/ticket.ts";
import type { TicketStatus } from "../../domain/ticket-status.ts";
import { Attachments } from "../attachments.ts";
import { A_PROGRAM, Audit } from "../audit.ts";
import { isPostgres } from "../postgres/connect.ts";
import { activityRank } from "../queue-rank.ts";
import type { Db } from "../tables.ts";
import { conversationTables, deleteTickets, lockTickets } from "./delete-tickets.ts";

const TICKETS_A_COMMIT = 200;

/** A writer that waits for an SQLite file tries every 100 ms, so a shorter gap could starve it. */
const GAP_MS = 120;

export interface Retention {
  /** Counted from a ticket's last event. */
  days: number;
  /** Also takes the open tickets that the customer walked away from, and that are owed nothing. */
  idle?: boolean;
  clock: Clock;
  /** Who the audit log says pruned them. */
  actor?: string;
}

/** The ids of the tickets that `prune` would delete. */
export async function findExpired(db: Db, retention: Retention): Promise<string[]> {
  const rows = await db
    .selectFrom("tickets")
    .select("id")
    .where("status", "in", finishedStatuses(retention))
    .where("queue_rank", ">", activityRank(cutOff(retention)))
    .where("unfinished", "=", 0)
    .execute();
  return rows.map(({ id }) => id);
}

/** Deletes them in short commits, which a running server can work between. Returns how many. */
export async function prune(db: Db, retention: Retention): Promise<number> {
  const tables = await conversationTables(db, "ticket_id");
  const ids = await findExpired(db, retention);
  await db.transaction().execute((trx) => new Attachments(trx).dropLapsed(retention.clock.now()));
  if (ids.length > 0) {
    // Written first, so that a run that is cut short is on record too.
    const { actor = A_PROGRAM, clock } = retention;
    const since = cutOff(retention).slice(0, 10);
    const text = `Pruned tickets with no activity since ${since}. Tickets found: ${ids.length}.`;
    await new Audit(db).add({ at: clock.now().toISOString(), kind: "erasure", actor, text });
  }
  let deleted = 0;
  for (let start = 0; start < ids.length; start += TICKETS_A_COMMIT) {
    if (start > 0 && !isPostgres(db)) await retention.clock.sleep(GAP_MS);
    deleted += await db.transaction().execute(async (trx) => {
      // A customer may have written since the ticket was found.
      const locked = await lockTickets(trx, ids.slice(start, start + TICKETS_A_COMMIT));
      const expired = locked.filter((ticket) => isExpired(ticket, retention)).map(({ id }) => id);
      await deleteTickets(trx, tables, expired);
      return expired.length;
    });
  }
  return deleted;
}

function isExpired(ticket: Ticket, retention: Retention): boolean {
  return (
    finishedStatuses(retention).includes(statusOf(ticket)) &&
    ticket.updatedAt < cutOff(retention) &&
    ticket.money.length + ticket.unanswered.length === 0
  );
}

function finishedStatuses({ idle }: Retention): TicketStatus[] {
  return idle ? ["resolved", "open"] : ["resolved"];
}

function cutOff({ days, clock }: Retention): string {
  return later(clock.now(), -days * DAY_MS);
}
