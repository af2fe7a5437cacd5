import { CompiledQuery } from "kysely";
import type { Db } from "./tables.ts";

export type Value = string | number | null;

/**
 * Runs SQL as it is written, with `$1`, `$2`… for its values. The queries of every turn use it, since
 * building them anew costs more than running them. SQLite numbers the placeholders as it meets them,
 * so each must first appear after those before it.
 */
export async function execute<Row = never>(
  db: Db,
  sql: string,
  ...values: Value[]
): Promise<Row[]> {
  return (await db.executeQuery<Row>(CompiledQuery.raw(sql, values))).rows;
}

/** `$1, $2…`, for a list that opens a statement's values. */
export function placeholders(values: readonly Value[]): string {
  return values.map((_, index) => `$${index + 1}`).join(", ");
}

/** Inserts rows that all have the same columns. */
export async function insert<Row extends Record<keyof Row, Value>>(
  db: Db,
  table: string,
  rows: Row[],
): Promise<void> {
  const columns = Object.keys(rows[0] ?? {}) as (keyof Row & string)[];
  const values: Value[] = [];
  const tuples = rows.map((row) => `(${columns.map((column) => `$${values.push(row[column])}`)})`);
  await execute(db, `insert into ${table} (${columns}) values ${tuples}`, ...values);
}
