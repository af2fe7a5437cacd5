import { sql } from "kysely";
import type { Db } from "../tables.ts";

/** Counts of requests in fixed windows, for rate limits that hold across instances. */
export class Hits {
  readonly #db: Db;

  constructor(db: Db) {
    this.#db = db;
  }

  /** Counts one, and says how many the window has had and how long it has left. */
  async add(key: string, windowMs: number): Promise<{ count: number; leftMs: number }> {
    const { rows } = await sql<{ count: number; leftMs: number }>`
      insert into hits (key, count, resets_at)
      values (${key}, 1, now() + ${windowMs} * interval '1 millisecond')
      on conflict (key) do update set
        count = case when hits.resets_at > now() then hits.count + 1 else 1 end,
        resets_at = case when hits.resets_at > now() then hits.resets_at else excluded.resets_at end
      returning count, extract(epoch from resets_at - now()) * 1000 as "leftMs"`.execute(this.#db);
    if (!rows[0]) throw new Error("The database did not count a request.");
    return rows[0];
  }

  async takeBack(key: string): Promise<void> {
    await sql`update hits set count = count - 1 where key = ${key} and count > 0`.execute(this.#db);
  }

  async reset(key: string): Promise<void> {
    await sql`delete from hits where key = ${key}`.execute(this.#db);
  }

  async prune(): Promise<void> {
    await sql`delete from hits where resets_at < now()`.execute(this.#db);
  }
}
