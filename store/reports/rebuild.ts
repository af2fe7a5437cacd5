import { apply, openTicket, type Ticket } from "../../domain/ticket.ts";
import type { Db } from "../tables.ts";
import { TicketReader } from "../ticket-reader.ts";
import { projectReports } from "./project.ts";
import { reportsOf } from "./tables.ts";

/** Writes a ticket's report rows again from its log. Call it inside a transaction. */
export async function rebuildReports(db: Db, ticketId: string): Promise<void> {
  for (const table of ["ticket_reports", "ticket_facts"] as const) {
    await reportsOf(db).deleteFrom(table).where("ticket_id", "=", ticketId).execute();
  }
  let ticket: Ticket | undefined;
  for (const event of await new TicketReader(db).events(ticketId)) {
    if (event.type === "ticket_opened") ticket = openTicket(ticketId, event);
    else if (ticket) ticket = apply(ticket, event);
    if (ticket) await projectReports(db, ticket, [event]);
  }
}
