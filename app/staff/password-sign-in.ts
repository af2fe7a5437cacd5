import { DeskError } from "../../domain/errors.ts";
import type { StaffSession } from "../../domain/staff.ts";
import { Audit } from "../../store/audit.ts";
import { StaffTables } from "../../store/staff.ts";
import type { AccountsUses } from "./accounts.ts";
import { addressLimit, limited, WINDOW_MS } from "./attempts.ts";
import { hashPassword, isPassword } from "./passwords.ts";
import { hashToken, type Sessions } from "./sessions.ts";

const GUESSES_FROM_ONE_ADDRESS = 5;
const GUESSES_FROM_ANYWHERE = 20;

/** What people do with their own password. `address` is the network address that they call from. */
export class PasswordSignIn {
  readonly #uses: AccountsUses;
  readonly #sessions: Sessions;

  constructor(uses: AccountsUses, sessions: Sessions) {
    this.#uses = uses;
    this.#sessions = sessions;
  }

  async signIn(email: string, password: string, address: string): Promise<StaffSession> {
    const wrong = new DeskError("unauthorized", "The e-mail address or the password is wrong.");
    const hash = await this.#verify({ email, password, address }, wrong);
    return this.#sessions.open(async (tables) => {
      const row = await tables.find("email", email);
      if (row?.password_hash !== hash) throw wrong;
      return row;
    });
  }

  /** Ends their other sessions, and keeps the one with `token`. */
  async change(
    { email, address, token }: { email: string; address: string; token: string },
    { current, password }: { current: string; password: string },
  ): Promise<void> {
    const { store, clock } = this.#uses;
    if (password === current) {
      throw new DeskError("invalid_request", "The new password must differ from the current one.");
    }
    const wrong = new DeskError("invalid_request", "That is not your current password.");
    const hash = await this.#verify({ email, password: current, address }, wrong);
    const password_hash = await hashPassword(password);
    await store.atomically(async (db) => {
      const tables = new StaffTables(db);
      const row = await tables.find("email", email);
      if (row?.password_hash !== hash) throw wrong;
      await tables.save({ ...row, password_hash, password_is_temporary: 0 });
      await tables.endSessionsOf(row.id, hashToken(token));
      const at = clock.now().toISOString();
      const text = "Changed their own password.";
      await new Audit(db).add({ at, kind: "account", actor: row.name, text });
    });
  }

  /** Gives the hash that matched. An address with no account is counted and refused like any other. */
  async #verify(
    { email, password, address }: { email: string; password: string; address: string },
    wrong: DeskError,
  ): Promise<string> {
    const hash = (await new StaffTables(this.#uses.store.db).find("email", email))?.password_hash;
    // The hash is in the name, so that a new password starts a new count.
    const name = `staff password ${email} ${hash}`;
    const limits = [
      addressLimit(address),
      { name: `${name} ${address}`, most: GUESSES_FROM_ONE_ADDRESS, windowMs: WINDOW_MS },
      { name, most: GUESSES_FROM_ANYWHERE, windowMs: WINDOW_MS },
    ];
    return limited(this.#uses, limits, async () => {
      if (!(await isPassword(password, hash)) || !hash) throw wrong;
      return hash;
    });
  }
}
