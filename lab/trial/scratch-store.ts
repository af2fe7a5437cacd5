import type { Clock } from "../../domain/clock.ts";
import { execute } from "../../store/statement.ts";
import { openDatabase, type Store, type StoreOptions, storeOn } from "../../store/store.ts";
import type { Db } from "../../store/tables.ts";

/** Emptying a database takes a fraction of the time that making one does. */
const spare: Db[] = [];

/** An empty store in memory. Close it when the trial is over. */
export async function scratchStore(
  clock: Clock,
  onAppend?: StoreOptions["onAppend"],
): Promise<Store> {
  const db = spare.pop() ?? (await newDatabase());
  const store = await storeOn(db, { clock, reports: false, onAppend });
  return {
    ...store,
    async close(): Promise<void> {
      // Behind any write that is still waiting for its commit.
      await store.atomically((trx) => execute(trx, "delete from everything"));
      spare.push(db);
    },
  };
}

/** It has a view named `everything`, so that one prepared statement can empty all the tables. */
async function newDatabase(): Promise<Db> {
  const db = await openDatabase(":memory:");
  const tables = await execute<{ name: string }>(
    db,
    `select name from pragma_table_list
     where schema = 'main' and type in ('table', 'virtual')
       and name not like 'sqlite_%' and name not like 'kysely_%'`,
  );
  // With no condition, SQLite rewrites the pages even of a table that is empty.
  const deletions = tables.map(({ name }) => `delete from ${name} where true;`).join(" ");
  await execute(db, "create view everything as select 1");
  await execute(
    db,
    `create trigger emptying instead of delete on everything begin ${deletions} end`,
  );
  return db;
}
