import { createHash } from "node:crypto";
import { later } from "../domain/clock.ts";
import { execute } from "./statement.ts";
import type { Db } from "./tables.ts";

export interface AttemptLimit {
  /** What is being counted. Only its hash is stored. */
  name: string;
  most: number;
  windowMs: number;
}

/** Counts attempts in fixed windows. The counts hold across restarts and instances. */
export class Attempts {
  readonly #db: Db;

  constructor(db: Db) {
    this.#db = db;
  }

  /** Counts one, and says whether it is within the limit. */
  async add({ name, most, windowMs }: AttemptLimit, now: Date): Promise<boolean> {
    await execute(this.#db, "delete from attempts where resets_at <= $1", now.toISOString());
    const query = `insert into attempts (name, count, resets_at) values ($1, 1, $2)
      on conflict (name) do update set count = attempts.count + 1 returning count`;
    const [row] = await execute<{ count: number }>(
      this.#db,
      query,
      hashOf(name),
      later(now, windowMs),
    );
    return row !== undefined && row.count <= most;
  }

  async takeBack({ name }: AttemptLimit): Promise<void> {
    const query = "update attempts set count = count - 1 where name = $1 and count > 0";
    await execute(this.#db, query, hashOf(name));
  }
}

function hashOf(name: string): string {
  return createHash("sha256").update(name).digest("base64url");
}
