import type { Ticket } from "../domain/ticket.ts";
import type { Caller } from "../domain/wire.ts";
import { execute } from "./statement.ts";
import type { Db } from "./tables.ts";
import { type Snapshot, TicketReader } from "./ticket-reader.ts";

const MOST_LISTED = 100;

export interface Conversation {
  ticket: Ticket;
  lastMessageAt: string;
  /** Its last message is a reply that the customer has not marked as read. */
  unread: boolean;
}

type Row = Snapshot & { at: string; unread: number };

/** A customer's tickets, and how far they have read each. */
export class Conversations {
  readonly #db: Db;

  constructor(db: Db) {
    this.#db = db;
  }

  /** Latest first. Past the limit, those that wait for a person are kept. */
  async of({ customerId, guest = false }: Caller): Promise<Conversation[]> {
    const rows = await execute<Row>(
      this.#db,
      `select own.id, own.shape, own.state, newest.at,
         case when newest.type = 'message_sent'
           and newest.message_number > coalesce(mark.message_number, 0) then 1 else 0 end as unread
       from (select id, shape, state from tickets where customer_id = $1
             order by queue_rank, id desc limit ${MOST_LISTED}) own
       join events newest on newest.ticket_id = own.id and newest.message_number =
         (select max(message_number) from events
          where ticket_id = own.id and message_number is not null)
       left join read_marks mark on mark.ticket_id = own.id
       order by newest.at desc, own.id desc`,
      customerId,
    );
    const reader = new TicketReader(this.#db);
    const conversations = await Promise.all(
      rows.map(async (row) => ({
        ticket: await reader.restore(row),
        lastMessageAt: row.at,
        unread: row.unread === 1,
      })),
    );
    return conversations.filter(({ ticket }) => ticket.guest === guest);
  }

  /** A mark never moves back, since two devices may report out of order. */
  async markRead(ticketId: string, message: number): Promise<void> {
    await execute(
      this.#db,
      `insert into read_marks (ticket_id, message_number) values ($1, $2)
       on conflict (ticket_id) do update set message_number = excluded.message_number
       where read_marks.message_number < excluded.message_number`,
      ticketId,
      message,
    );
  }
}
