import { type Migration, Migrator } from "kysely";
import { SetupError } from "../domain/errors.ts";
import { eventLog } from "./migrations/001-event-log.ts";
import { reports } from "./migrations/002-reports.ts";
import { outbox } from "./migrations/003-outbox.ts";
import type { Db } from "./tables.ts";

/** Run in the order of their names. A released migration is never edited: add another. */
const MIGRATIONS: Record<string, Migration> = {
  "001-event-log": eventLog,
  "002-reports": reports,
  "003-outbox": outbox,
};

export async function migrate(db: Db): Promise<void> {
  const migrator = new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } });
  const { error } = await migrator.migrateToLatest();
  if (error instanceof Error && error.message.includes("is missing")) {
    throw new SetupError("it was written by a newer version of Handoff Desk. Upgrade the desk.");
  }
  if (error) throw error;
}
