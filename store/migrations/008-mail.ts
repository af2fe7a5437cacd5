import { type Kysely, type Migration, sql } from "kysely";

/** The mails that the desk has dealt with, and how far it has read each mailbox. */
export const mail: Migration = {
  async up(db: Kysely<unknown>): Promise<void> {
    const statements = [
      sql`create table mails (id text primary key, received_at text not null)`,
      sql`create index mails_by_time on mails (received_at)`,
      sql`create table mailboxes (
            id text primary key,
            uid_validity text not null,
            last_uid bigint not null
          )`,
    ];
    for (const statement of statements) await statement.execute(db);
  },
};
