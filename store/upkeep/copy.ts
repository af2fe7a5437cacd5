import { createHash } from "node:crypto";
import { sql } from "kysely";
import { DeskError, messageOf, SetupError } from "../../domain/errors.ts";
import { isPostgresUrl, openDatabase, openWith } from "../database.ts";
import { isUpToDate, migrate } from "../migrate.ts";
import { lockServer } from "../server-lock.ts";
import type { Db } from "../tables.ts";
import { GUEST_KEY } from "../values.ts";
import { listTables, type Row, type Table, untyped } from "./catalogue.ts";

const ROWS_AT_ONCE = 500;

/** Stays under PostgreSQL's 65,535 for a statement. */
const VALUES_AT_ONCE = 60_000;

/** SQLite's rules for what a declared type means, with PostgreSQL's name for each. */
const TYPES = [
  [/int/, "bigint"],
  [/blob/, "bytea"],
  [/real|floa|doub/, "double precision"],
] as const;

/**
 * Copies an SQLite store into an empty PostgreSQL database, all or nothing, and returns how many
 * rows each table had. Every table is read back and compared before the commit.
 */
export async function copyStore(from: string, to: string): Promise<Record<string, number>> {
  if (isPostgresUrl(from)) throw new SetupError("The store to copy must be an SQLite file.");
  if (!isPostgresUrl(to)) throw new SetupError("The target must be a postgres:// URL.");
  // Opened once first, so that a wrong path gets its own error, and no lock file.
  await (await openWith(from, "read", async (it) => void (await isUpToDate(it)))).destroy();
  let source: Db | undefined;
  let unlock: (() => void) | undefined;
  let target: Db | undefined;
  try {
    // What a server wrote after the copy, a refund perhaps, would be unknown to the new store.
    unlock = lockServer(from);
    const opened = await openDatabase(from, "read");
    source = opened;
    target = await openWith(to, "serve", (db) => requireEmpty(db).then(() => migrate(db)));
    return await target.transaction().execute((trx) => copyTables(opened, trx));
  } catch (error) {
    if (unlock && error instanceof DeskError) throw error;
    throw new SetupError(`Cannot copy ${from}: ${messageOf(error)}`);
  } finally {
    await Promise.all([source?.destroy(), target?.destroy()]);
    unlock?.();
  }
}

async function copyTables(source: Db, trx: Db): Promise<Record<string, number>> {
  const existing = (await listTables(trx)).map(({ name }) => name);
  await sql`lock table ${sql.join(existing.map((name) => sql.id(name)))}`.execute(trx);
  await requireEmpty(trx);
  await trx.deleteFrom("desk_values").execute();

  const counts: Record<string, number> = {};
  for (const table of await listTables(source)) {
    if (!existing.includes(table.name)) await createTable(trx, table);
    const [written, read] = [new Tally(table), new Tally(table)];
    for await (const rows of readSqlite(source, table)) {
      await untyped(trx).insertInto(table.name).values(rows).execute();
      written.add(rows);
    }
    for await (const rows of readPostgres(trx, table)) read.add(rows);
    if (read.rows !== written.rows || read.digest !== written.digest) {
      throw new Error(`the table ${table.name} does not read back as it was written.`);
    }
    counts[table.name] = written.rows;
  }
  return counts;
}

/** A server that was only started has left its guest key, and the source's replaces that. */
async function requireEmpty(db: Db): Promise<void> {
  for (const { name } of await listTables(db)) {
    const data = name === "desk_values" ? sql`name != ${GUEST_KEY}` : sql`true`;
    const { rows } = await sql`select 1 from ${sql.id(name)} where ${data} limit 1`.execute(db);
    if (rows.length > 0) {
      throw new SetupError(`its table ${name} holds data. Copy into an empty database.`);
    }
  }
}

/** For a table that is not the desk's. It gets its columns, and no keys or indexes. */
async function createTable(trx: Db, { name, columns }: Table): Promise<void> {
  const definitions = columns.map((column) => {
    const type = TYPES.find(([pattern]) => pattern.test(column.type))?.[1] ?? "text";
    return sql`${sql.id(column.name)} ${sql.raw(type)}`;
  });
  await sql`create table ${sql.id(name)} (${sql.join(definitions)})`.execute(trx);
}

async function* readSqlite(db: Db, { name, columns }: Table): AsyncGenerator<Row[]> {
  const size = Math.min(ROWS_AT_ONCE, Math.floor(VALUES_AT_ONCE / columns.length));
  let rows: Row[] = [];
  for await (const row of untyped(db).selectFrom(name).selectAll().stream()) {
    for (const [column, value] of Object.entries(row)) {
      if (value instanceof ArrayBuffer) row[column] = Buffer.from(value);
      if (typeof value === "number" && Number.isInteger(value) && !Number.isSafeInteger(value)) {
        throw new Error(`${name}.${column} holds a number too large to be copied exactly.`);
      }
    }
    if (rows.push(row) < size) continue;
    yield rows;
    rows = [];
  }
  if (rows.length > 0) yield rows;
}

async function* readPostgres(trx: Db, { name }: Table): AsyncGenerator<Row[]> {
  await sql`declare copied cursor for select * from ${sql.id(name)}`.execute(trx);
  for (;;) {
    const { rows } = await sql<Row>`fetch ${sql.lit(ROWS_AT_ONCE)} from copied`.execute(trx);
    if (rows.length === 0) break;
    yield rows;
  }
  await sql`close copied`.execute(trx);
}

/** A count and a digest of rows, whatever order they come in. */
class Tally {
  rows = 0;
  digest = 0n;
  readonly #table: Table;

  constructor(table: Table) {
    this.#table = table;
  }

  add(rows: Row[]): void {
    for (const row of rows) {
      const values = this.#table.columns.map(({ name }) =>
        typeof row[name] === "number" ? String(row[name]) : row[name],
      );
      this.digest += BigInt(
        `0x${createHash("sha256").update(JSON.stringify(values)).digest("hex")}`,
      );
    }
    this.rows += rows.length;
  }
}
