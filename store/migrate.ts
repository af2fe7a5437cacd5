import { DEFAULT_MIGRATION_TABLE, type Migration, Migrator, sql } from "kysely";
import { SetupError } from "../domain/errors.ts";
import { eventLog } from "./migrations/001-event-log.ts";
import { reports } from "./migrations/002-reports.ts";
import { outbox } from "./migrations/003-outbox.ts";
import { instances } from "./migrations/004-instances.ts";
import { articles } from "./migrations/005-articles.ts";
import { changes } from "./migrations/006-changes.ts";
import { chatwootSessions } from "./migrations/007-chatwoot-sessions.ts";
import { mail } from "./migrations/008-mail.ts";
import { attachments } from "./migrations/009-attachments.ts";
import { conversations } from "./migrations/010-conversations.ts";
import { staff } from "./migrations/011-staff.ts";
import { dailyWork } from "./migrations/012-console.ts";
import { outcomes } from "./migrations/013-outcomes.ts";
import type { Db } from "./tables.ts";

/** Run in the order of their names. A released migration is never edited: add another. */
const MIGRATIONS: Record<string, Migration> = {
  "001-event-log": eventLog,
  "002-reports": reports,
  "003-outbox": outbox,
  "004-instances": instances,
  "005-articles": articles,
  "006-changes": changes,
  "007-chatwoot-sessions": chatwootSessions,
  "008-mail": mail,
  "009-attachments": attachments,
  "010-conversations": conversations,
  "011-staff": staff,
  "012-console": dailyWork,
  "013-outcomes": outcomes,
};

const TOO_NEW = "it was written by a newer version of Handoff Desk. Upgrade the desk.";

export async function migrate(db: Db): Promise<void> {
  const migrator = new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } });
  const { error } = await migrator.migrateToLatest();
  if (error instanceof Error && error.message.includes("is missing")) throw new SetupError(TOO_NEW);
  if (error) throw error;
}

/** It refuses a database that holds no desk, or a newer one. */
export async function isUpToDate(db: Db): Promise<boolean> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  if (!tables.some(({ name }) => name === DEFAULT_MIGRATION_TABLE)) {
    throw new SetupError("it holds no desk. Set DATABASE_URL to the one that the server uses.");
  }
  const { rows } = await sql<{ name: string }>`
    select name from ${sql.table(DEFAULT_MIGRATION_TABLE)}`.execute(db);
  if (rows.some(({ name }) => !(name in MIGRATIONS))) throw new SetupError(TOO_NEW);
  return rows.length === Object.keys(MIGRATIONS).length;
}
