import { type Clock, systemClock } from "../../domain/clock.ts";
import { DeskError } from "../../domain/errors.ts";
import { type Offer, STATUS_IN_WORDS, type Terms } from "../../domain/offer.ts";
import type { Ticket } from "../../domain/ticket.ts";
import { rewriteOffer } from "../append.ts";
import { Attachments } from "../attachments.ts";
import { A_PROGRAM, Audit } from "../audit.ts";
import { forgetAddresses } from "../shop-book.ts";
import { execute } from "../statement.ts";
import type { Db } from "../tables.ts";
import { type Snapshot, TicketReader } from "../ticket-reader.ts";
import { untyped } from "./catalogue.ts";
import { conversationTables, deleteTickets, lockTickets } from "./delete-tickets.ts";

export interface Erasure {
  /** Deleted, with all that was said in them. */
  tickets: number;
  /** Kept, with ids, amounts and dates only. */
  moneyRecords: number;
}

/** What `erase` would do now. It refuses as `erase` would. */
export async function planErasure(db: Db, customerId: string): Promise<Erasure> {
  const reader = new TicketReader(db);
  const ids = await ticketsOf(db, customerId);
  const tickets = await Promise.all(ids.map((id) => reader.get(id)));
  for (const ticket of tickets) if (ticket) requireFinished(ticket);
  return { tickets: ids.length, moneyRecords: (await moneyRecordsOf(db, customerId)).length };
}

/** Erases a customer in one commit. Their text is in the database's free pages until `compact`. */
export async function erase(
  db: Db,
  customerId: string,
  forget: (terms: Terms) => Terms,
  { actor = A_PROGRAM, clock = systemClock }: { actor?: string; clock?: Clock } = {},
): Promise<Erasure> {
  const byTicket = await conversationTables(db, "ticket_id");
  const byCustomer = (await conversationTables(db, "customer_id")).filter(
    (table) => table !== "tickets" && !byTicket.includes(table),
  );
  return db.transaction().execute(async (trx) => {
    const ids = await ticketsOf(trx, customerId);
    (await lockTickets(trx, ids)).forEach(requireFinished);
    for (const id of ids) await deleteTickets(trx, byTicket, [id]);
    for (const table of byCustomer) {
      await untyped(trx).deleteFrom(table).where("customer_id", "=", customerId).execute();
    }
    await forgetAddresses(trx, customerId);
    await new Attachments(trx).dropUploadsOf(customerId);
    const offers = await moneyRecordsOf(trx, customerId);
    for (const offer of offers) {
      await rewriteOffer(trx, { ...offer, terms: forget(offer.terms) });
    }
    if (ids.length + offers.length > 0) {
      // An id that is an e-mail address is itself what was asked to be erased.
      const whom = customerId.includes("@") ? "a customer" : `the customer ${customerId}`;
      const text = `Erased ${whom}. Tickets deleted: ${ids.length}.`;
      await new Audit(trx).add({ at: clock.now().toISOString(), kind: "erasure", actor, text });
    }
    return { tickets: ids.length, moneyRecords: offers.length };
  });
}

/**
 * The ids that may be meant by an e-mail address, a ticket's id, or an id in other capitals. They
 * are only suggestions, since a guest can leave anybody's address.
 */
export async function customersLike(db: Db, given: string): Promise<string[]> {
  const wanted = given.trim().toLowerCase();
  const rows = await execute<Snapshot>(
    db,
    "select id, shape, state from tickets where lower(state) like $1",
    `%${wanted.replace(/[^a-z0-9@.-]/gu, "_")}%`,
  );
  const reader = new TicketReader(db);
  const tickets = await Promise.all(rows.map((row) => reader.restore(row)));
  const matching = tickets.filter(({ id, customerId, email }) =>
    [id, customerId, email].some((it) => it?.toLowerCase() === wanted),
  );
  return [...new Set(matching.map(({ customerId }) => customerId))].sort();
}

function requireFinished({ id, money, unanswered }: Ticket): void {
  const [unfinished] = money;
  if (unfinished) {
    const problem = `A refund or change on ticket ${id} ${STATUS_IN_WORDS[unfinished.status]}`;
    throw new DeskError("unfinished_money", `${problem}, and must end first. Nothing was erased.`);
  }
  if (unanswered.length > 0) {
    const problem = `A message of ticket ${id} is being answered`;
    throw new DeskError("turn_in_progress", `${problem}: try again shortly. Nothing was erased.`);
  }
}

/** With those in which a guest named one of their orders or wrote from their address, which hold their address. */
async function ticketsOf(db: Db, customerId: string): Promise<string[]> {
  const rows = await db
    .selectFrom("tickets")
    .select(["id", "state"])
    .where((it) =>
      it.or([
        it("customer_id", "=", customerId),
        it("state", "like", '%"found":{%'),
        it("state", "like", '%"proven":{%'),
      ]),
    )
    .execute();
  return rows.flatMap(({ id, state }) => {
    const ticket: Ticket = JSON.parse(state);
    const owners = [ticket, ticket.found?.buyer, ticket.proven].map((it) => it?.customerId);
    return owners.includes(customerId) ? id : [];
  });
}

/** Those of tickets that were pruned earlier are among them. */
async function moneyRecordsOf(db: Db, customerId: string): Promise<Offer[]> {
  const query = db
    .selectFrom("offers")
    .select("data")
    .where("customer_id", "=", customerId)
    .where("status", "!=", "offered");
  return (await query.execute()).map(({ data }) => JSON.parse(data) as Offer);
}
