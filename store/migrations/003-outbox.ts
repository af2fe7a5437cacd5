import { type Kysely, type Migration, sql } from "kysely";

export const outbox: Migration = {
  async up(db: Kysely<unknown>): Promise<void> {
    const statements = [
      sql`create table deliveries (
            id text primary key,
            ticket_id text not null,
            seq integer not null,
            channel text not null,
            kind text not null,
            lane text not null,
            place bigint not null,
            status text not null,
            attempts integer not null,
            due_at text not null,
            last_error text,
            created_at text not null
          )`,
      sql`create index deliveries_due on deliveries (channel, due_at) where status = 'pending'`,
      sql`create index deliveries_by_ticket on deliveries (ticket_id, channel, lane, place)`,
      sql`create index deliveries_by_status on deliveries (status, created_at, id)`,
      sql`create table chatwoot_links (
            ticket_id text primary key,
            conversation text not null,
            caller text not null,
            status text not null,
            status_at bigint not null,
            staff_message bigint not null,
            unique (conversation, caller)
          )`,
    ];
    for (const statement of statements) await statement.execute(db);
  },
};
