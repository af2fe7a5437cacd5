import { existsSync, mkdirSync, realpathSync } from "node:fs";
import { dirname } from "node:path";
import Database from "libsql";
import { SetupError } from "../domain/errors.ts";

/**
 * Makes this the only desk on an SQLite file, and returns the way to stop. The lock is an open
 * transaction on an empty database beside it, so the system frees it when the process dies.
 */
export function lockServer(path: string): () => void {
  mkdirSync(dirname(path), { recursive: true });
  const lock = new Database(`${existsSync(path) ? realpathSync(path) : path}-lock`);
  try {
    lock.exec("pragma busy_timeout = 0; pragma journal_mode = memory; begin immediate");
  } catch (error) {
    lock.close();
    if (Object(error).code !== "SQLITE_BUSY") throw error;
    throw new SetupError(
      "another Handoff Desk is using it. Stop that one first. " +
        "To run several instances, set DATABASE_URL to a PostgreSQL database.",
    );
  }
  return () => {
    if (!lock.open) return;
    lock.exec("rollback");
    lock.close();
  };
}
