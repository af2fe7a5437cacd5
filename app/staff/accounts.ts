import type { Clock, NewId } from "../../domain/clock.ts";
import { DeskError } from "../../domain/errors.ts";
import { parseRequest } from "../../domain/request.ts";
import {
  type AccountChange,
  accountChangeSchema,
  type IssuedAccount,
  type NewAccount,
  newAccountSchema,
  type StaffAccount,
  type StaffList,
} from "../../domain/staff.ts";
import { Audit } from "../../store/audit.ts";
import { type StaffRow, StaffTables } from "../../store/staff.ts";
import type { Store } from "../../store/store.ts";
import type { Db } from "../../store/tables.ts";
import { hashPassword, temporaryPassword } from "./passwords.ts";

export interface AccountsUses {
  store: Pick<Store, "db" | "atomically">;
  clock: Clock;
  newId: NewId;
}

/** What an admin does with accounts. `actor` is who the audit log says did it. */
export class Accounts {
  readonly #uses: AccountsUses;

  constructor(uses: AccountsUses) {
    this.#uses = uses;
  }

  /** By name, with the disabled ones last. */
  async list(): Promise<StaffList["accounts"]> {
    const tables = new StaffTables(this.#uses.store.db);
    const sessions = await tables.countSessions(this.#uses.clock.now().toISOString());
    return (await tables.all())
      .sort((a, b) => a.disabled - b.disabled || a.name.localeCompare(b.name))
      .map((row) => ({ ...accountOf(row), sessions: sessions.get(row.id) ?? 0 }));
  }

  /** Unless a password is `chosen`, it makes a temporary one. */
  async add(request: NewAccount, actor: string, chosen?: string): Promise<IssuedAccount> {
    const { withPassword, ...fields } = parseRequest(newAccountSchema, request);
    const issued = withPassword ? await issuePassword(chosen) : undefined;
    const row: StaffRow = {
      id: this.#uses.newId("stf"),
      ...fields,
      disabled: 0,
      password_hash: null,
      password_is_temporary: 0,
      ...issued?.columns,
      ...UNLINKED,
      signed_in_at: null,
    };
    await this.#uses.store.atomically(async (db) => {
      const tables = new StaffTables(db);
      requireDistinct(row, await tables.all());
      await tables.save(row);
      await this.#record(db, actor, `Added ${titleOf(row)} as ${row.role}.`);
    });
    return { account: accountOf(row), password: issued?.shown };
  }

  /** A new role holds from their next request. Disabling ends their sessions. */
  async change(id: string, request: AccountChange, actor: string): Promise<StaffAccount> {
    const change = parseRequest(accountChangeSchema, request);
    return this.#update(id, async (before, tables, db) => {
      const { email = before.email, name = before.name, role = before.role } = change;
      const disabled = Number(change.disabled ?? before.disabled);
      const changesHands = disabled === 1 || email !== before.email;
      const after = { ...before, email, name, role, disabled, ...(changesHands && UNLINKED) };
      const others = (await tables.all()).filter((other) => other.id !== id);
      requireDistinct(after, others);
      if (isAdmin(before) && !isAdmin(after) && !others.some(isAdminWithWayIn)) {
        const problem = `${before.name} is the last admin who can sign in.`;
        throw new DeskError("account_conflict", `${problem} Make someone else an admin first.`);
      }
      if (disabled) await tables.endSessionsOf(id);
      for (const text of changesBetween(before, after)) await this.#record(db, actor, text);
      return after;
    });
  }

  /** Ends their sessions, and lets them try again at once if they had been locked out. */
  async resetPassword(id: string, actor: string, chosen?: string): Promise<IssuedAccount> {
    const { columns, shown } = await issuePassword(chosen);
    const account = await this.#update(id, async (row, tables, db) => {
      await tables.endSessionsOf(id);
      await this.#record(db, actor, `Reset the password of ${titleOf(row)}.`);
      return { ...row, ...columns };
    });
    return { account, password: shown };
  }

  signOut(id: string, actor: string): Promise<StaffAccount> {
    return this.#update(id, async (row, tables, db) => {
      await tables.endSessionsOf(id);
      await this.#record(db, actor, `Signed ${titleOf(row)} out everywhere.`);
      return row;
    });
  }

  #update(
    id: string,
    work: (row: StaffRow, tables: StaffTables, db: Db) => Promise<StaffRow>,
  ): Promise<StaffAccount> {
    return this.#uses.store.atomically(async (db) => {
      const tables = new StaffTables(db);
      const row = await tables.find("id", id);
      if (!row) throw new DeskError("not_found", "There is no such account.");
      const changed = await work(row, tables, db);
      await tables.save(changed);
      return accountOf(changed);
    });
  }

  #record(db: Db, actor: string, text: string): Promise<void> {
    const at = this.#uses.clock.now().toISOString();
    return new Audit(db).add({ at, kind: "account", actor, text });
  }
}

const UNLINKED = { provider_issuer: null, provider_subject: null };

export function accountOf(row: StaffRow): StaffAccount {
  const { id, email, name, role } = row;
  const kind = row.password_is_temporary ? "temporary" : "own";
  return {
    ...{ id, email, name, role },
    disabled: row.disabled === 1,
    password: row.password_hash ? kind : "none",
    signedInAt: row.signed_in_at ?? undefined,
  };
}

export function isSameName(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}

async function issuePassword(chosen?: string): Promise<{
  columns: Pick<StaffRow, "password_hash" | "password_is_temporary">;
  shown?: string;
}> {
  const password = chosen ?? temporaryPassword();
  const isTemporary = chosen === undefined;
  return {
    columns: {
      password_hash: await hashPassword(password),
      password_is_temporary: Number(isTemporary),
    },
    shown: isTemporary ? password : undefined,
  };
}

/** A ticket's log knows people by name alone, so no two may share one. */
function requireDistinct({ email, name }: StaffRow, others: StaffRow[]): void {
  if (others.some((other) => other.email === email)) {
    throw new DeskError("account_conflict", `${email} already has an account.`);
  }
  if (others.some((other) => isSameName(other.name, name))) {
    const problem = `Another account is named ${name}. Add an initial, to tell them apart.`;
    throw new DeskError("account_conflict", problem);
  }
}

function isAdmin({ role, disabled }: StaffRow): boolean {
  return role === "admin" && !disabled;
}

function isAdminWithWayIn(row: StaffRow): boolean {
  return isAdmin(row) && Boolean(row.password_hash ?? row.provider_subject);
}

function changesBetween(before: StaffRow, after: StaffRow): string[] {
  const who = titleOf(before);
  return [
    after.name !== before.name && `Renamed ${who} to ${after.name}.`,
    after.email !== before.email && `Changed the address of ${who} to ${after.email}.`,
    after.role !== before.role &&
      `Changed the role of ${who} from ${before.role} to ${after.role}.`,
    after.disabled !== before.disabled && `${after.disabled ? "Disabled" : "Enabled"} ${who}.`,
  ].flatMap((text) => text || []);
}

function titleOf({ name, email }: StaffRow): string {
  return `${name} (${email})`;
}
