import { accessSync, constants, existsSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { DEFAULT_MIGRATION_TABLE, sql } from "kysely";
import { SetupError } from "../domain/errors.ts";
import { isPostgresUrl, openWith } from "./database.ts";
import { isUpToDate } from "./migrate.ts";
import { IN_MEMORY } from "./sqlite.ts";
import type { Db } from "./tables.ts";

/** Creates and migrates nothing. Resolves with what it found, or throws a `SetupError` with the fix. */
export async function checkDatabase(url: string): Promise<string> {
  if (url === IN_MEMORY) {
    throw new SetupError("DATABASE_URL is :memory:, which keeps nothing. Give it a file path.");
  }
  const postgres = isPostgresUrl(url);
  const name = postgres ? "The PostgreSQL database" : url;
  if (!postgres) {
    requireWritable(url);
    if (!existsSync(url)) return `${name} is not there yet, and the first start will make it.`;
  }
  let state = "";
  const db = await openWith(url, "read", async (opened) => {
    state = await describe(opened, postgres);
  });
  await db.destroy();
  return `${name} ${state}.`;
}

async function describe(db: Db, postgres: boolean): Promise<string> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  if (!tables.some(({ name }) => name === DEFAULT_MIGRATION_TABLE)) {
    if (postgres) await requireCreate(db);
    return "holds no desk yet, and the first start will make its tables";
  }
  if (await isUpToDate(db)) return "is up to date";
  return "is from an older version, and the next start will upgrade it";
}

async function requireCreate(db: Db): Promise<void> {
  const { rows } = await sql<{ allowed: boolean | null }>`
    select has_schema_privilege(current_schema(), 'create') as allowed`.execute(db);
  if (rows[0]?.allowed) return;
  throw new SetupError("its user may not create tables. Grant it CREATE on the schema.");
}

/** SQLite keeps its journal beside the file, so the folder must be writable as well. */
function requireWritable(path: string): void {
  let folder = dirname(resolve(path));
  while (!existsSync(folder)) folder = dirname(folder);
  if (statSync(folder).isDirectory() && [folder, path].filter(existsSync).every(isWritable)) return;
  throw new SetupError(
    `${path} cannot be written. Set DATABASE_URL to a file in a writable folder.`,
  );
}

function isWritable(path: string): boolean {
  try {
    accessSync(path, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}
