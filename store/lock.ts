import { sql } from "kysely";
import type { Db } from "./tables.ts";

/** Holds `name` until the transaction ends. It writes a row, as SQLite has no `FOR UPDATE`. */
export async function lock(db: Db, name: "money" | "shop" | "atomically"): Promise<void> {
  await db
    .insertInto("locks")
    .values({ name, taken: 1 })
    .onConflict((conflict) => conflict.column("name").doUpdateSet({ taken: sql`locks.taken + 1` }))
    .execute();
}
