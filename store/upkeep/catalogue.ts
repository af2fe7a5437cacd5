import { type Kysely, sql } from "kysely";
import { isPostgres } from "../postgres/connect.ts";
import type { Db } from "../tables.ts";

export type Row = Record<string, unknown>;

export interface Table {
  name: string;
  columns: { name: string; type: string }[];
}

/** For tables that are known only from the database itself. */
export function untyped(db: Db): Kysely<Record<string, Row>> {
  return db as unknown as Kysely<Record<string, Row>>;
}

/** Every table but the migrator's, so that one added later is copied and erased with the rest. */
export async function listTables(db: Db): Promise<Table[]> {
  const query = isPostgres(db)
    ? sql<Row>`
        select table_name::text as owner, column_name::text as name, data_type::text as type
        from information_schema.columns join information_schema.tables
          using (table_schema, table_name)
        where table_schema = current_schema() and table_type = 'BASE TABLE'
        order by table_name, ordinal_position`
    : sql<Row>`
        select t.name as owner, c.name, lower(c.type) as type
        from sqlite_master t, pragma_table_info(t.name) c
        where t.type = 'table' and t.name not glob 'sqlite_*'
        order by t.rowid, c.cid`;
  const tables = new Map<string, Table>();
  for (const row of (await query.execute(db)).rows) {
    const name = String(row.owner);
    const table = tables.get(name) ?? { name, columns: [] };
    table.columns.push({ name: String(row.name), type: String(row.type) });
    tables.set(name, table);
  }
  return [...tables.values()].filter(({ name }) => !name.startsWith("kysely_migration"));
}

export function tablesWith(tables: Table[], column: string): string[] {
  return tables
    .filter(({ columns }) => columns.some(({ name }) => name === column))
    .map(({ name }) => name);
}
