import type { TicketEvent } from "../../domain/events.ts";
import type { Ticket } from "../../domain/ticket.ts";
import type { Db } from "../tables.ts";

export async function projectReports(
  _db: Db,
  _ticket: Ticket,
  _events: TicketEvent[],
): Promise<void> {}
