import { sql } from "kysely";
import type { Ticket } from "../../domain/ticket.ts";
import type { Db } from "../tables.ts";
import { TicketReader } from "../ticket-reader.ts";
import { listTables, tablesWith, untyped } from "./catalogue.ts";

/** The ledger, and the file shop's book. Without them an item could be refunded again. */
const MONEY_RECORDS = ["offers", "shop_entries"];

/** The tables that have this column, and hold no money records. */
export async function conversationTables(db: Db, column: string): Promise<string[]> {
  return tablesWith(await listTables(db), column).filter((name) => !MONEY_RECORDS.includes(name));
}

/** Reads tickets, and keeps every server off them until the transaction ends. */
export async function lockTickets(trx: Db, ids: string[]): Promise<Ticket[]> {
  const reader = new TicketReader(trx);
  const tickets: Ticket[] = [];
  // In one order, so that two commands at once cannot deadlock.
  for (const id of ids.toSorted()) {
    const row = await trx
      .updateTable("tickets")
      .set({ shape: sql`shape` })
      .where("id", "=", id)
      .returning(["id", "shape", "state"])
      .executeTakeFirst();
    if (row) tickets.push(await reader.restore(row));
  }
  return tickets;
}

/** Deletes locked tickets, with their rows in `tables`. */
export async function deleteTickets(trx: Db, tables: string[], ids: string[]): Promise<void> {
  if (ids.length === 0) return;
  for (const table of tables) {
    await untyped(trx).deleteFrom(table).where("ticket_id", "in", ids).execute();
  }
  // An open offer is no record of money, and with no log it could never expire.
  await trx
    .deleteFrom("offers")
    .where("ticket_id", "in", ids)
    .where("status", "=", "offered")
    .execute();
  await trx.deleteFrom("tickets").where("id", "in", ids).execute();
}
