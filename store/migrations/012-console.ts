import { type Kysely, type Migration, sql } from "kysely";

/** Customers' names beside their tickets, tags, who has a ticket open, and saved replies. */
export const dailyWork: Migration = {
  async up(db: Kysely<unknown>): Promise<void> {
    const statements = [
      sql`alter table ticket_reports add column contact_words text not null default ''`,
      sql`alter table ticket_reports add column contact text`,
      sql`alter table ticket_reports add column contact_due text default ''`,
      sql`create index ticket_reports_unnamed on ticket_reports (opened_at, contact_due)
          where contact_due is not null`,
      sql`create table ticket_tags (
            ticket_id text not null, tag text not null, primary key (ticket_id, tag))`,
      sql`create index ticket_tags_by_tag on ticket_tags (tag, ticket_id)`,
      sql`create table ticket_viewers (
            ticket_id text not null, operator text not null, expires_at text not null,
            primary key (ticket_id, operator))`,
      sql`create table saved_replies (
            id text not null primary key, title text not null, text text not null,
            saved_by text not null, saved_at text not null)`,
    ];
    for (const statement of statements) await statement.execute(db);
  },
};
