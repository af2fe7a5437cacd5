import type { Change } from "../domain/change.ts";
import type { RefundWrite } from "../domain/shop.ts";
import type { Transact } from "./group-commit.ts";
import { lock } from "./lock.ts";
import { execute } from "./statement.ts";
import type { Db, Tables } from "./tables.ts";

type Row = Tables["shop_entries"];

export interface ShopEntry extends Pick<RefundWrite, "to" | "goods"> {
  key: string;
  kind: "refund" | "order_cancellation" | "subscription_cancellation" | Change["kind"];
  customerId: string;
  targetId: string;
  /** What went back to the customer. Below zero, what they were charged. */
  amount: number;
  at: string;
  change?: Change;
}

/** The file shop's own record of what it did. The desk's ledger never reads it. */
export interface ShopBook {
  /** Oldest first. */
  entries(customerId: string): Promise<ShopEntry[]>;
  /** `decide` sees the customer's entries under a lock, and its `entry` is committed first. */
  write<T>(
    customerId: string,
    decide: (entries: ShopEntry[]) => { entry?: ShopEntry; result: T },
  ): Promise<T>;
}

export function createShopBook(db: Db, transact: Transact): ShopBook {
  return {
    entries: async (customerId) => (await readRows(db, customerId)).map(entryOf),
    write: (customerId, decide) =>
      transact(async (trx) => {
        await lock(trx, "shop");
        const rows = await readRows(trx, customerId);
        const { entry, result } = decide(rows.map(entryOf));
        if (entry) {
          const position = (rows.at(-1)?.position ?? 0) + 1;
          await trx.insertInto("shop_entries").values(rowOf(entry, position)).execute();
        }
        return result;
      }),
  };
}

/** For a customer who is being erased. No money rests on these entries. */
export async function forgetAddresses(db: Db, customerId: string): Promise<void> {
  await db
    .deleteFrom("shop_entries")
    .where("customer_id", "=", customerId)
    .where("kind", "in", ["order_address", "default_address"])
    .execute();
}

function readRows(db: Db, customerId: string): Promise<Row[]> {
  const query = "select * from shop_entries where customer_id = $1 order by position, at";
  return execute<Row>(db, query, customerId);
}

function rowOf(entry: ShopEntry, position: number): Row {
  const { key, kind, amount, at, customerId, targetId, ...detail } = entry;
  const ids = { key, customer_id: customerId, target_id: targetId };
  return { ...ids, kind, amount, at, position, detail: JSON.stringify(detail) };
}

function entryOf(row: Row): ShopEntry {
  return {
    key: row.key,
    kind: row.kind as ShopEntry["kind"],
    customerId: row.customer_id,
    targetId: row.target_id,
    amount: Number(row.amount),
    at: row.at,
    ...JSON.parse(row.detail ?? "{}"),
  };
}
