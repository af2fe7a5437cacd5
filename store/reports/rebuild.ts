import { apply, openTicket, type Ticket } from "../../domain/ticket.ts";
import type { Db } from "../tables.ts";
import { TicketReader } from "../ticket-reader.ts";
import { projectReports } from "./project.ts";
import { reportsOf } from "./tables.ts";

/** Writes a ticket's row again from its log, to be assessed anew. Call it inside a transaction. */
export async function rebuildReports(db: Db, ticketId: string): Promise<void> {
  await reportsOf(db).deleteFrom("ticket_reports").where("ticket_id", "=", ticketId).execute();
  let ticket: Ticket | undefined;
  for (const event of await new TicketReader(db).events(ticketId)) {
    if (event.type === "ticket_opened") ticket = openTicket(ticketId, event);
    else if (ticket) ticket = apply(ticket, event);
    if (ticket) await projectReports(db, ticket, [event]);
  }
}
