import type { TicketEvent } from "../domain/events.ts";
import type { Ticket } from "../domain/ticket.ts";
import { execute } from "./statement.ts";
import type { Db } from "./tables.ts";

/** The tickets that a buyer began by mail from a mailbox since proved, until the buyer signs in. */
export class MailClaims {
  readonly #db: Db;

  constructor(db: Db) {
    this.#db = db;
  }

  /** Runs in every append. `ticket` has `events` applied. */
  async project({ id, mailedFrom, proven }: Ticket, events: TicketEvent[]): Promise<void> {
    if (!proven || proven.email !== mailedFrom || !events.some(provesMailbox)) return;
    const query = `insert into mail_claims (ticket_id, customer_id) values ($1, $2)
      on conflict do nothing`;
    await execute(this.#db, query, id, proven.customerId);
  }

  async of(customerId: string): Promise<string[]> {
    const query = "select ticket_id from mail_claims where customer_id = $1";
    const rows = await execute<{ ticket_id: string }>(this.#db, query, customerId);
    return rows.map((row) => row.ticket_id);
  }

  async drop(ticketId: string): Promise<void> {
    await execute(this.#db, "delete from mail_claims where ticket_id = $1", ticketId);
  }
}

/** Anyone can forge the mail that opens a ticket. All else that its customer does takes a mailed token. */
function provesMailbox(event: TicketEvent): boolean {
  if (event.type === "message_received") return event.number > 1;
  if (event.type !== "offer_changed") return false;
  const { status, decidedBy } = event.change;
  return status === "declined" || (status === "accepted" && !decidedBy);
}
