import type { TicketEvent } from "../../domain/events.ts";
import type { Contact } from "../../domain/operator.ts";
import { execute, placeholders } from "../statement.ts";
import type { Db } from "../tables.ts";
import { searchText } from "./search-text.ts";

// A customer's name and address are in no log. They are copied from the shop into the ticket's report
// row, and so are deleted with it. While `contact_due` is set, the shop has still to be asked.

/** A guest who has typed their code, or signed in, has a name from then on. */
export async function projectContact(db: Db, id: string, events: TicketEvent[]): Promise<void> {
  const isKnown = (event: TicketEvent): boolean =>
    event.type === "signed_in" || (event.type === "code_checked" && event.result === "right");
  if (events.some(isKnown)) await setContactDue(db, id, "");
}

export async function setContactDue(db: Db, ticketId: string, due: string): Promise<void> {
  await execute(
    db,
    "update ticket_reports set contact_due = $1 where ticket_id = $2",
    due,
    ticketId,
  );
}

/** The latest first. */
export async function ticketsWithoutContact(db: Db, now: string, limit: number): Promise<string[]> {
  const query = `select ticket_id from ticket_reports
    where contact_due is not null and contact_due <= $1 order by opened_at desc limit $2`;
  const rows = await execute<{ ticket_id: string }>(db, query, now, limit);
  return rows.map((row) => row.ticket_id);
}

export async function writeContact(db: Db, ticketId: string, contact?: Contact): Promise<void> {
  await execute(
    db,
    `update ticket_reports set contact = $1, contact_words = $2, contact_due = null
     where ticket_id = $3`,
    contact ? JSON.stringify(contact) : null,
    searchText(`${contact?.name ?? ""} ${contact?.email ?? ""}`),
    ticketId,
  );
}

export async function readContacts(db: Db, ticketIds: string[]): Promise<Map<string, Contact>> {
  if (ticketIds.length === 0) return new Map();
  const rows = await execute<{ ticket_id: string; contact: string }>(
    db,
    `select ticket_id, contact from ticket_reports
     where ticket_id in (${placeholders(ticketIds)}) and contact is not null`,
    ...ticketIds,
  );
  return new Map(rows.map((row) => [row.ticket_id, JSON.parse(row.contact) as Contact]));
}
