import { createHash, randomBytes } from "node:crypto";
import { HOUR_MS, later } from "../../domain/clock.ts";
import { DeskError } from "../../domain/errors.ts";
import type { Settings } from "../../domain/settings.ts";
import type { Operator, StaffSession } from "../../domain/staff.ts";
import { type StaffRow, StaffTables } from "../../store/staff.ts";
import { type AccountsUses, accountOf } from "./accounts.ts";

const TOKEN_PREFIX = "staff_";

export interface SessionsUses extends AccountsUses {
  settings: Pick<Settings, "staff">;
}

/** Sessions live in the database, so that every instance sees one end. */
export class Sessions {
  readonly #uses: SessionsUses;

  constructor(uses: SessionsUses) {
    this.#uses = uses;
  }

  /**
   * Signs in the account that `find` gives. It runs in the same commit, so that a session cannot
   * slip past a change that was meant to end them all.
   */
  open(find: (tables: StaffTables) => Promise<StaffRow>): Promise<StaffSession> {
    const { store, clock, settings } = this.#uses;
    const token = TOKEN_PREFIX + randomBytes(32).toString("base64url");
    const now = clock.now().toISOString();
    const expiresAt = later(clock.now(), settings.staff.sessionHours * HOUR_MS);
    return store.atomically(async (db) => {
      const tables = new StaffTables(db);
      const row = { ...(await find(tables)), signed_in_at: now };
      if (row.disabled) {
        throw new DeskError("unauthorized", "This account is disabled. Ask an admin.");
      }
      await tables.save(row);
      const session = { token_hash: hashToken(token), staff_id: row.id, expires_at: expiresAt };
      await tables.addSession(session, now);
      return { token, expiresAt, operator: this.#operatorOf(row) };
    });
  }

  /** Whose session it is, with the role that they have now. Undefined once it has ended. */
  async whoIs(token: string): Promise<Operator | undefined> {
    const { store, clock } = this.#uses;
    const now = clock.now().toISOString();
    const row = await new StaffTables(store.db).ofSession(hashToken(token), now);
    return row && this.#operatorOf(row);
  }

  end(token: string): Promise<void> {
    return this.#uses.store.atomically((db) => new StaffTables(db).endSession(hashToken(token)));
  }

  #operatorOf(row: StaffRow): Operator {
    const limit = this.#uses.settings.staff.limits[row.role];
    return {
      name: row.name,
      role: row.role,
      limit: limit === "unlimited" ? undefined : limit,
      account: accountOf(row),
    };
  }
}

export function isSessionToken(token: string): boolean {
  return token.startsWith(TOKEN_PREFIX);
}

/** Only this is stored, so a backup signs nobody in. */
export function hashToken(token: string): string {
  return createHash("sha256").update(token).digest("base64url");
}
