import { sql } from "kysely";
import type { Clock } from "../../domain/clock.ts";
import { execute } from "../../store/statement.ts";
import { openDatabase, type Store, storeOn } from "../../store/store.ts";
import type { Db } from "../../store/tables.ts";

interface Scratch {
  db: Db;
  tables: string[];
}

/** Emptying a database takes a fraction of the time that making one does. */
const spare: Scratch[] = [];

/** An empty store in memory. Close it when the trial is over. */
export async function scratchStore(clock: Clock): Promise<Store> {
  const scratch = spare.pop() ?? (await newScratch());
  const store = await storeOn(scratch.db, { clock, reports: false });
  return {
    ...store,
    async close(): Promise<void> {
      // Behind any write that is still waiting for its commit.
      await store.atomically(async (db) => {
        for (const table of scratch.tables) await execute(db, `delete from ${table}`);
      });
      spare.push(scratch);
    },
  };
}

async function newScratch(): Promise<Scratch> {
  const db = await openDatabase(":memory:");
  const { rows } = await sql<{ name: string }>`
    select name from pragma_table_list
    where schema = 'main' and type in ('table', 'virtual')
      and name not like 'sqlite_%' and name not like 'kysely_%'`.execute(db);
  return { db, tables: rows.map(({ name }) => name) };
}
