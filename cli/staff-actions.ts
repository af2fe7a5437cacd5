import { text } from "node:stream/consumers";
import { z } from "zod";
import { loadEnvironment } from "../app/environment.ts";
import { Accounts } from "../app/staff/accounts.ts";
import { randomId, systemClock } from "../domain/clock.ts";
import { DeskError, messageOf, SetupError } from "../domain/errors.ts";
import { parseRequest } from "../domain/request.ts";
import type { Role } from "../domain/roles.ts";
import {
  type AccountChange,
  type IssuedAccount,
  newAccountSchema,
  newPasswordSchema,
  type StaffList,
} from "../domain/staff.ts";
import { openDatabase, openOrCreateDatabase } from "../store/database.ts";
import type { Transact } from "../store/group-commit.ts";
import { lock } from "../store/lock.ts";
import type { Db } from "../store/tables.ts";
import { commandLineActor } from "./actor.ts";

interface Flags {
  json?: boolean;
  passwordStdin?: boolean;
}

export async function list(flags: Flags): Promise<void> {
  const accounts = await withAccounts(
    (url) => openDatabase(url, "read"),
    (it) => it.list(),
  );
  const none = "There are no accounts. Add one with: handoff-desk staff add";
  print(flags, { accounts }, accounts.length > 0 ? tableOf(accounts) : none);
}

export async function add(
  email: string,
  flags: Flags & { name: string; role: Role; password: boolean },
): Promise<void> {
  const request = parseRequest(newAccountSchema, { ...flags, email, withPassword: flags.password });
  const chosen = await chosenPassword(flags);
  const issued = await withAccounts(openOrCreateDatabase, (accounts) =>
    accounts.add(request, commandLineActor(), chosen),
  );
  const { name, role } = issued.account;
  print(flags, issued, `Added ${name} as ${role}.${passwordOf(issued)}`);
}

export async function change(email: string, flags: Flags & AccountChange): Promise<void> {
  const { json: _, ...request } = flags;
  if (Object.keys(request).length === 0) {
    throw new DeskError("invalid_request", "Give --role, --name or --email.");
  }
  const account = await withAccount(email, (accounts, id) =>
    accounts.change(id, request, commandLineActor()),
  );
  const state = account.disabled ? "disabled" : "enabled";
  print(flags, { account }, `${account.name} (${account.email}): ${account.role}, ${state}.`);
}

export async function resetPassword(email: string, flags: Flags): Promise<void> {
  const chosen = await chosenPassword(flags);
  const issued = await withAccount(email, (accounts, id) =>
    accounts.resetPassword(id, commandLineActor(), chosen),
  );
  const done = `${issued.account.name} has a new password, and is signed out everywhere.`;
  print(flags, issued, done + passwordOf(issued));
}

export async function signOut(email: string, flags: Flags): Promise<void> {
  const account = await withAccount(email, (it, id) => it.signOut(id, commandLineActor()));
  print(flags, { account }, `${account.name} is signed out everywhere.`);
}

/** Never an argument, which other users and the shell's history could read. */
async function chosenPassword({ passwordStdin }: Flags): Promise<string | undefined> {
  if (!passwordStdin) return undefined;
  const password = (await text(process.stdin)).replace(/\r?\n$/, "");
  return parseRequest(z.object({ password: newPasswordSchema }), { password }).password;
}

function withAccount<T>(
  email: string,
  work: (accounts: Accounts, id: string) => Promise<T>,
): Promise<T> {
  return withAccounts(
    (url) => openDatabase(url, "maintain"),
    async (accounts) => {
      const wanted = email.trim().toLowerCase();
      const account = (await accounts.list()).find((it) => it.email === wanted);
      if (account) return work(accounts, account.id);
      const problem = `No account has the address ${JSON.stringify(email)}.`;
      throw new DeskError("not_found", `${problem} See: handoff-desk staff list`);
    },
  );
}

/** A server may be running: it reads the account again for every request. */
async function withAccounts<T>(
  open: (url: string) => Promise<Db>,
  work: (accounts: Accounts) => Promise<T>,
): Promise<T> {
  const db = await open(loadEnvironment().databaseUrl);
  const atomically: Transact = (write) =>
    db.transaction().execute((trx) => lock(trx, "atomically").then(() => write(trx)));
  try {
    return await work(
      new Accounts({ store: { db, atomically }, clock: systemClock, newId: randomId }),
    );
  } catch (error) {
    if (error instanceof DeskError) throw error;
    throw new SetupError(`The database failed: ${messageOf(error)}.`);
  } finally {
    await db.destroy();
  }
}

function passwordOf({ password }: IssuedAccount): string {
  return password ? `\nTemporary password, shown only now: ${password}` : "";
}

function tableOf(accounts: StaffList["accounts"]): string {
  const head = ["NAME", "E-MAIL", "ROLE", "PASSWORD", "SESSIONS", "LAST SIGN-IN"];
  const rows = accounts.map((it) => [
    it.name,
    it.email,
    it.disabled ? `${it.role} (disabled)` : it.role,
    it.password,
    String(it.sessions),
    it.signedInAt ?? "never",
  ]);
  const lines = [head, ...rows];
  const widths = head.map((_, column) => Math.max(...lines.map((it) => it[column]?.length ?? 0)));
  return lines
    .map((cells) => cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join("  "))
    .map((line) => line.trimEnd())
    .join("\n");
}

function print({ json }: Flags, value: object, words: string): void {
  console.log(json ? JSON.stringify(value) : words);
}
