import { statSync } from "node:fs";
import { forget } from "../actions/list.ts";
import { loadEnvironment } from "../app/environment.ts";
import { systemClock } from "../domain/clock.ts";
import { DeskError, messageOf, SetupError } from "../domain/errors.ts";
import { isPostgresUrl, openDatabase } from "../store/database.ts";
import { isPostgres } from "../store/postgres/connect.ts";
import type { Db } from "../store/tables.ts";
import { copyStore } from "../store/upkeep/copy.ts";
import { customersLike, erase, planErasure } from "../store/upkeep/erasure.ts";
import { findExpired, prune } from "../store/upkeep/retention.ts";
import { backUp, compact } from "../store/upkeep/sqlite-file.ts";
import { commandLineActor } from "./actor.ts";

const DRY_RUN = "Nothing was changed: add --yes to do it.";

interface Flags {
  json?: boolean;
  yes?: boolean;
}

export async function backUpTo(file: string, flags: Flags): Promise<void> {
  const { bytes } = await backUp(loadEnvironment().databaseUrl, file);
  print(flags, { file, bytes }, `Wrote and checked ${file} (${count(bytes, "byte")}).`);
}

export async function copyTo(url: string, flags: Flags & { from?: string }): Promise<void> {
  const tables = await copyStore(flags.from ?? loadEnvironment().databaseUrl, url);
  print(
    flags,
    { tables },
    ...Object.entries(tables).map(([name, rows]) => `${name}: ${count(rows, "row")}`),
    "Copied and verified. Set DATABASE_URL to the PostgreSQL database, and start the desk.",
  );
}

export function pruneTickets(flags: Flags & { days: number; idle?: boolean }): Promise<void> {
  const { days, idle, yes = false } = flags;
  const retention = { days, idle, clock: systemClock, actor: commandLineActor() };
  return withDatabase(yes, async (db) => {
    const tickets = yes ? await prune(db, retention) : (await findExpired(db, retention)).length;
    const which = count(tickets, idle ? "resolved or idle ticket" : "resolved ticket");
    const what = `${which} with no activity in ${count(days, "day")}. Money records stay.`;
    print(
      flags,
      { done: yes, tickets },
      yes ? `Deleted ${what}` : `Would delete ${what}`,
      !yes && DRY_RUN,
    );
  });
}

export function eraseCustomer(id: string, flags: Flags & { compact: boolean }): Promise<void> {
  const { yes = false } = flags;
  return withDatabase(yes, async (db) => {
    const erasure = await (yes
      ? erase(db, id, forget, { actor: commandLineActor() })
      : planErasure(db, id));
    if (erasure.tickets + erasure.moneyRecords === 0) {
      throw new DeskError("not_found", askForId(id, await customersLike(db, id)));
    }
    const compacts = flags.compact && !isPostgres(db);
    if (yes && compacts) {
      await compact(db).catch((error: unknown) => {
        const problem = `The customer is erased, but the file was not compacted (${messageOf(error)}).`;
        throw new SetupError(`${problem} Run: handoff-desk store compact`);
      });
    }
    const tool = isPostgres(db) ? "VACUUM FULL" : "`handoff-desk store compact`";
    print(
      flags,
      { done: yes, customerId: id, ...erasure, compacted: yes && compacts },
      `${yes ? "Erased" : "Would erase"} ${count(erasure.tickets, "ticket")} of ${id}, ` +
        `keeping ${count(erasure.moneyRecords, "money record")} with ids, amounts and dates only.`,
      !compacts && `The text stays in the database's free space until you run ${tool}.`,
      !yes &&
        compacts &&
        "The file would then be rewritten, and a running server would wait for that.",
      yes ? "Backups, logs and other services still hold what they were given." : DRY_RUN,
    );
  });
}

function askForId(given: string, candidates: string[]): string {
  const ask = given.includes("@")
    ? "Give the customer's id, not their e-mail address. Your shop has the id of a customer with an account."
    : `The store holds nothing under the id ${JSON.stringify(given)}. Give a customer's id as the console shows it.`;
  const found = `Tickets that match ${JSON.stringify(given)} belong to: ${candidates.join(", ")}.`;
  return [ask, candidates.length > 0 && found, "Nothing was erased."].filter(Boolean).join(" ");
}

export async function compactFile(flags: Flags): Promise<void> {
  const url = loadEnvironment().databaseUrl;
  if (isPostgresUrl(url)) throw new SetupError("Compact PostgreSQL with its own VACUUM FULL.");
  await withDatabase(true, compact);
  const { size: bytes } = statSync(url);
  print(flags, { bytes }, `Compacted ${url} to ${count(bytes, "byte")}.`);
}

/** A server may be running: it keeps no ticket in memory between turns. */
async function withDatabase(writes: boolean, work: (db: Db) => Promise<void>): Promise<void> {
  const db = await openDatabase(loadEnvironment().databaseUrl, writes ? "maintain" : "read");
  try {
    await work(db);
  } catch (error) {
    if (error instanceof DeskError) throw error;
    throw new SetupError(`The database failed: ${messageOf(error)}. It is safe to run this again.`);
  } finally {
    await db.destroy();
  }
}

function print({ json }: Flags, value: object, ...lines: (string | false)[]): void {
  console.log(json ? JSON.stringify(value) : lines.filter(Boolean).join("\n"));
}

function count(n: number, noun: string): string {
  return `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;
}
