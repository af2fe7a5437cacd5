import { type Kysely, type Migration, sql } from "kysely";
import { isPostgres } from "../postgres/connect.ts";

/** What instances need in order to share a database. None of it is worth a copy or a backup. */
export const instances: Migration = {
  async up(db: Kysely<unknown>): Promise<void> {
    if (!isPostgres(db)) return;
    // Unlogged tables cost no fsync. A crash empties them, and a lease that is gone is lost: safe.
    const statements = [
      sql`create unlogged table leases (
            name text primary key, token text not null unique, expires_at timestamptz not null)`,
      sql`create unlogged table hits (
            key text primary key, count integer not null, resets_at timestamptz not null)`,
      sql`create table commits (
            ticket_id text not null, first_seq integer not null, last_seq integer not null,
            xid xid8 not null default pg_current_xact_id(), at timestamptz not null default now())`,
      sql`create index commits_by_xid on commits (xid)`,
    ];
    for (const statement of statements) await statement.execute(db);
  },
};
