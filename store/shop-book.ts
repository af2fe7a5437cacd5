import type { Transact } from "./group-commit.ts";
import { lock } from "./lock.ts";
import { execute } from "./statement.ts";
import type { Db, Tables } from "./tables.ts";

export interface ShopEntry {
  key: string;
  kind: "refund" | "order_cancellation" | "subscription_cancellation";
  customerId: string;
  targetId: string;
  amount: number;
  at: string;
}

/** The file shop's own record of what it did. The desk's ledger never reads it. */
export interface ShopBook {
  entries(customerId: string): Promise<ShopEntry[]>;
  /** `decide` sees the customer's entries under a lock, and its `entry` is committed first. */
  write<T>(
    customerId: string,
    decide: (entries: ShopEntry[]) => { entry?: ShopEntry; result: T },
  ): Promise<T>;
}

export function createShopBook(db: Db, transact: Transact): ShopBook {
  return {
    entries: (customerId) => readEntries(db, customerId),
    write: (customerId, decide) =>
      transact(async (trx) => {
        await lock(trx, "shop");
        const { entry, result } = decide(await readEntries(trx, customerId));
        if (entry) {
          const { key, kind, amount, at } = entry;
          await trx
            .insertInto("shop_entries")
            .values({ key, kind, amount, at, customer_id: customerId, target_id: entry.targetId })
            .execute();
        }
        return result;
      }),
  };
}

async function readEntries(db: Db, customerId: string): Promise<ShopEntry[]> {
  const query = "select * from shop_entries where customer_id = $1 order by at";
  const rows = await execute<Tables["shop_entries"]>(db, query, customerId);
  return rows.map((row) => ({
    key: row.key,
    kind: row.kind as ShopEntry["kind"],
    customerId,
    targetId: row.target_id,
    amount: Number(row.amount),
    at: row.at,
  }));
}
