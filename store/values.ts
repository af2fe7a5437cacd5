import { execute } from "./statement.ts";
import type { Db } from "./tables.ts";

export const GUEST_KEY = "guest_key";

/** What belongs to the whole desk, and to no ticket. */
export class DeskValues {
  readonly #db: Db;

  constructor(db: Db) {
    this.#db = db;
  }

  /** The operator who has paused the agents, if one has. */
  async pausedBy(): Promise<string | undefined> {
    return (await this.get("paused_by")) || undefined;
  }

  async get(name: string): Promise<string | undefined> {
    const query = "select value from desk_values where name = $1";
    const [row] = await execute<{ value: string }>(this.#db, query, name);
    return row?.value;
  }

  async setPausedBy(operator: string | undefined): Promise<void> {
    const value = operator ?? "";
    await this.#db
      .insertInto("desk_values")
      .values({ name: "paused_by", value })
      .onConflict((conflict) => conflict.column("name").doUpdateSet({ value }))
      .execute();
  }

  /** Stores `value` only if the name still has `seen`, or still has none. Says whether it did. */
  async replace(name: string, seen: string | undefined, value: string): Promise<boolean> {
    const query = `insert into desk_values (name, value) values ($1, $2)
      on conflict (name) do update set value = $2 where desk_values.value = $3 returning name`;
    return (await execute(this.#db, query, name, value, seen ?? null)).length > 0;
  }

  /** Stores `value` unless the name has one, and returns the one that it then has. */
  async getOrCreate(name: string, value: string): Promise<string> {
    const query = `insert into desk_values (name, value) values ($1, $2)
      on conflict (name) do update set name = excluded.name returning value`;
    const [stored] = await execute<{ value: string }>(this.#db, query, name, value);
    if (!stored) throw new Error(`The store did not store ${name}.`);
    return stored.value;
  }
}
