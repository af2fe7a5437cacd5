import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import type { Db } from "../tables.ts";

/** How long the work of a dead instance waits. Only the database's clock measures it. */
const EXPIRY = sql`clock_timestamp() + interval '5 seconds'`;
const LIVE = sql`expires_at > clock_timestamp()`;

/** The lease ran out, and the work that it covered may be another instance's by now. */
export class LeaseLost extends Error {}

export interface Lease {
  /** Its last holder did not release it, and so may have left work half done. */
  inherited: boolean;
  /** Throws `LeaseLost` unless it is held. Given a transaction, it stays held until that ends. */
  confirm(trx?: Db): Promise<void>;
  /** Never rejects: a lease that cannot be released runs out. */
  release(): Promise<void>;
}

/** Named rights that one instance has at a time, for as long as it keeps renewing them. */
export class Leases {
  readonly #db: Db;
  readonly #tokens = new Set<string>();

  constructor(db: Db) {
    this.#db = db;
  }

  /** Returns nothing if it is held, here or elsewhere. */
  async take(name: string): Promise<Lease | undefined> {
    const token = randomUUID();
    // `not exists` spares the holder a row lock each time that somebody asks in vain.
    const { rows } = await sql<{ inherited: boolean }>`
      insert into leases (name, token, expires_at)
      select ${name}, ${token}, ${EXPIRY}
      where not exists (select from leases where name = ${name} and ${LIVE})
      on conflict (name) do update set token = excluded.token, expires_at = ${EXPIRY}
        where leases.expires_at <= clock_timestamp()
      returning exists (select from leases where name = ${name} and not ${LIVE}) as inherited
    `.execute(this.#db);
    if (!rows[0]) return undefined;
    this.#tokens.add(token);
    return {
      inherited: rows[0].inherited,
      confirm: async (trx = this.#db) => {
        // The token is a key, so this lock holds off a taker, and yet lets a renewal through.
        const held = await sql`
          select 1 from leases where token = ${token} and ${LIVE} for key share`.execute(trx);
        if (held.rows.length === 0) throw new LeaseLost("This instance's lease ran out.");
      },
      release: async () => {
        this.#tokens.delete(token);
        await Promise.allSettled([
          sql`delete from leases where token = ${token}`.execute(this.#db),
        ]);
      },
    };
  }

  async isHeld(name: string): Promise<boolean> {
    const query = sql`select 1 from leases where name = ${name} and ${LIVE}`;
    return (await query.execute(this.#db)).rows.length > 0;
  }

  /** Give it a connection of its own: behind a busy pool, a renewal could come too late. */
  async renew(db: Db): Promise<void> {
    if (this.#tokens.size === 0) return;
    await sql`
      update leases set expires_at = ${EXPIRY} where token in (
        select token from leases where token = any(${[...this.#tokens]}) and ${LIVE}
        for no key update skip locked)`.execute(db);
  }

  async prune(): Promise<void> {
    await sql`delete from leases where expires_at < now() - interval '1 hour'`.execute(this.#db);
  }
}
