import { existsSync, statSync } from "node:fs";
import { Kysely, sql } from "kysely";
import { messageOf, SetupError } from "../domain/errors.ts";
import { migrate, requireMigrated } from "./migrate.ts";
import { connectPostgres, withoutPassword } from "./postgres/connect.ts";
import { lockServer } from "./server-lock.ts";
import { IN_MEMORY, LibsqlDialect } from "./sqlite.ts";
import type { Db, Tables } from "./tables.ts";
import { listTables } from "./upkeep/catalogue.ts";

/**
 * To `serve` is to create and migrate the database, and to be the only desk on an SQLite file. To
 * `maintain` or `read` one, it must exist and be up to date, and a server may be running on it.
 */
export type Access = "serve" | "maintain" | "read";

export function isPostgresUrl(url: string): boolean {
  return /^postgres(ql)?:\/\//i.test(url);
}

export function openDatabase(url: string, access: Access = "serve"): Promise<Db> {
  return openWith(url, access, access === "serve" ? migrate : requireMigrated);
}

/** As `maintain`, but a desk that has never started gets its database made. */
export function openOrCreateDatabase(url: string): Promise<Db> {
  return openWith(url, existsSync(url) ? "maintain" : "serve", async (db) => {
    const isEmpty = (await listTables(db)).length === 0;
    await (isEmpty ? migrate(db) : requireMigrated(db));
  });
}

/** Connects and runs `prepare`. If either fails, nothing stays open and the error names the cause. */
export async function openWith(
  url: string,
  access: Access,
  prepare: (db: Db) => Promise<void>,
): Promise<Db> {
  const postgres = isPostgresUrl(url);
  if (!postgres && /:\/\/|^postgres(ql)?:/i.test(url)) {
    throw new SetupError("The database must be a file path or a postgres:// URL.");
  }
  let db: Db | undefined;
  try {
    db = postgres
      ? await connectPostgres(url, { readOnly: access === "read" })
      : await connectSqlite(url, access);
    await prepare(db);
    return db;
  } catch (error) {
    await db?.destroy();
    throw postgres ? postgresError(url, error) : sqliteError(url, error);
  }
}

async function connectSqlite(path: string, access: Access): Promise<Db> {
  if (access !== "serve" && !existsSync(path)) {
    throw new SetupError(
      "there is no such file. Set DATABASE_URL to the one that the server uses.",
    );
  }
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) throw new Error("it is a folder");
  const unlock = access === "serve" && path !== IN_MEMORY ? lockServer(path) : undefined;
  try {
    const db = new Kysely<Tables>({ dialect: new LibsqlDialect(path, unlock) });
    if (access === "read") await sql`pragma query_only = on`.execute(db);
    return db;
  } catch (error) {
    unlock?.();
    throw error;
  }
}

function sqliteError(path: string, error: unknown): SetupError {
  const fix = error instanceof SetupError ? "" : ". Set DATABASE_URL to a writable SQLite file.";
  return new SetupError(`Cannot open the database ${path}: ${messageOf(error)}${fix}`, {
    cause: error,
  });
}

/** It has no `cause`, since the driver's errors can carry the URL. */
function postgresError(url: string, error: unknown): SetupError {
  // A name with several addresses fails with one error for each, and no message of its own.
  const cause = messageOf(error instanceof AggregateError ? error.errors[0] : error);
  const problem =
    error instanceof SetupError ? cause : `${withoutPassword(cause, url)}. Check its URL.`;
  return new SetupError(`Cannot open the PostgreSQL database: ${problem}`);
}
