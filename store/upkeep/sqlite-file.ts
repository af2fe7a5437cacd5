import { closeSync, existsSync, fsyncSync, openSync, renameSync, rmSync, statSync } from "node:fs";
import { sql } from "kysely";
import { messageOf, SetupError } from "../../domain/errors.ts";
import { isPostgresUrl, openWith } from "../database.ts";
import { isUpToDate } from "../migrate.ts";
import type { Db } from "../tables.ts";

// Both of these hold the file for as long as they take, and a server's writes wait meanwhile.

/** Writes the file anew, so that nothing that was deleted or overwritten is left in it. */
export async function compact(db: Db): Promise<void> {
  await sql`vacuum`.execute(db);
}

/** Copies the file as of one commit. `target` appears only once it is whole, checked and on disk. */
export async function backUp(url: string, target: string): Promise<{ bytes: number }> {
  if (isPostgresUrl(url)) {
    throw new SetupError(
      'Back up PostgreSQL with its own tool: pg_dump --format=custom --file=desk.dump "$DATABASE_URL"',
    );
  }
  if (existsSync(target)) throw new SetupError(`${target} exists already. Name a new file.`);
  // An older file is copied as it is: this may be the backup before an upgrade.
  const db = await openWith(url, "maintain", async (it) => void (await isUpToDate(it)));
  const partial = `${target}.${process.pid}.partial`;
  try {
    // It holds every conversation, so only its owner may read it.
    closeSync(openSync(partial, "wx", 0o600));
    await sql`vacuum into ${partial}`.execute(db);
    await (await openWith(partial, "read", requireSound)).destroy();
    const file = openSync(partial, "r+");
    fsyncSync(file);
    closeSync(file);
    renameSync(partial, target);
    return { bytes: statSync(target).size };
  } catch (error) {
    throw new SetupError(`Cannot write the backup ${target}: ${messageOf(error)}`, {
      cause: error,
    });
  } finally {
    rmSync(partial, { force: true });
    await db.destroy();
  }
}

async function requireSound(db: Db): Promise<void> {
  const { rows } = await sql<{ quick_check: string }>`pragma quick_check`.execute(db);
  if (rows[0]?.quick_check !== "ok") throw new SetupError(`it is damaged: ${rows[0]?.quick_check}`);
}
