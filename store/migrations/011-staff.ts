import { type Kysely, type Migration, sql } from "kysely";

/** Staff accounts, their sessions, and the audit log. */
export const staff: Migration = {
  async up(db: Kysely<unknown>): Promise<void> {
    const statements = [
      sql`create table staff (
            id text primary key,
            email text not null unique,
            name text not null,
            role text not null,
            disabled integer not null,
            password_hash text,
            password_is_temporary integer not null,
            provider_issuer text,
            provider_subject text,
            signed_in_at text
          )`,
      sql`create table staff_sessions (
            token_hash text primary key,
            staff_id text not null,
            expires_at text not null
          )`,
      sql`create index staff_sessions_by_account on staff_sessions (staff_id, expires_at)`,
      sql`create table audit (
            id text primary key,
            position integer not null,
            kind text not null,
            data text not null
          )`,
      sql`create index audit_in_order on audit (position, id)`,
      sql`create index audit_by_kind on audit (kind, position, id)`,
    ];
    for (const statement of statements) await statement.execute(db);
  },
};
