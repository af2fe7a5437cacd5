import type { Transact } from "./group-commit.ts";
import { lock } from "./lock.ts";
import type { Db } from "./tables.ts";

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
  const rows = await db
    .selectFrom("shop_entries")
    .selectAll()
    .where("customer_id", "=", customerId)
    .orderBy("at")
    .execute();
  return rows.map((row) => ({
    key: row.key,
    kind: row.kind as ShopEntry["kind"],
    customerId,
    targetId: row.target_id,
    amount: Number(row.amount),
    at: row.at,
  }));
}
