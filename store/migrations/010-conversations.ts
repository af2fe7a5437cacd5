import { type Kysely, type Migration, sql } from "kysely";

/**
 * How far each customer has read, and the tickets by mail that wait for their customer to sign in.
 * What was sent before this counts as read.
 */
export const conversations: Migration = {
  async up(db: Kysely<unknown>): Promise<void> {
    await db.schema
      .createTable("read_marks")
      .addColumn("ticket_id", "text", (column) => column.notNull().primaryKey())
      .addColumn("message_number", "integer", (column) => column.notNull())
      .execute();
    await sql`insert into read_marks (ticket_id, message_number)
      select ticket_id, max(message_number) from events
      where message_number is not null group by ticket_id`.execute(db);
    await sql`create table mail_claims (
      ticket_id text not null primary key, customer_id text not null)`.execute(db);
    await sql`create index mail_claims_by_customer on mail_claims (customer_id)`.execute(db);
  },
};
