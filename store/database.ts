import { existsSync, mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Kysely, sql } from "kysely";
import { messageOf, SetupError } from "../domain/errors.ts";
import { isUpToDate, migrate } from "./migrate.ts";
import { connectPostgres, withoutPassword } from "./postgres/connect.ts";
import { lockServer } from "./server-lock.ts";
import { IN_MEMORY, LibsqlDialect } from "./sqlite.ts";
import type { Db, Tables } from "./tables.ts";
import { listTables } from "./upkeep/catalogue.ts";

/**
 * To `serve` is to create and migrate the database, and to be the only desk on an SQLite file. To
 * `maintain` or `read` one, it must exist, and a server may be running on it. An older database is
 * upgraded to be maintained, and never to be read.
 */
export type Access = "serve" | "maintain" | "read";

export function isPostgresUrl(url: string): boolean {
  return /^postgres(ql)?:\/\//i.test(url);
}

export async function openDatabase(url: string, access: Access = "serve"): Promise<Db> {
  if (access === "serve") return openWith(url, access, migrate);
  let current = false;
  const db = await openWith(url, access, async (opened) => {
    current = await isUpToDate(opened);
    if (!current && access === "read" && isPostgresUrl(url)) {
      throw new SetupError("it is from an older version. Start the server once to upgrade it.");
    }
  });
  if (current) return db;
  await db.destroy();
  // As a server, so that an older one that is still running on the file refuses this.
  return access === "read" ? upgradedCopy(url) : openWith(url, "serve", migrate);
}

/** A scratch copy of an SQLite file, which is deleted when it is closed. */
async function upgradedCopy(path: string): Promise<Db> {
  const folder = mkdtempSync(join(tmpdir(), "handoff-desk-"));
  const copy = join(folder, "desk.db");
  const discard = (): void => rmSync(folder, { recursive: true, force: true });
  let db: Db | undefined;
  try {
    const write = async (from: Db): Promise<void> => {
      await sql`vacuum into ${copy}`.execute(from);
    };
    await (await openWith(path, "maintain", write)).destroy();
    db = new Kysely<Tables>({ dialect: new LibsqlDialect(copy, discard) });
    await migrate(db);
    await sql`pragma query_only = on`.execute(db);
    return db;
  } catch (error) {
    await db?.destroy();
    discard();
    throw error instanceof SetupError ? error : sqliteError(path, error);
  }
}

/** As `maintain`, but a desk that has never started gets its database made. */
export async function openOrCreateDatabase(url: string): Promise<Db> {
  const db = await openWith(url, existsSync(url) ? "maintain" : "serve", async (opened) => {
    if ((await listTables(opened)).length === 0) await migrate(opened);
  });
  await db.destroy();
  return openDatabase(url, "maintain");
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
