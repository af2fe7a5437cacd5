import { setImmediate as nextTick } from "node:timers/promises";
import { isAbortedTransactionError } from "kysely";
import { execute } from "./statement.ts";
import type { Db } from "./tables.ts";

/** Runs `work` atomically, and resolves once it is on disk. `work` may wait on nothing but `db`. */
export type Transact = <T>(work: (db: Db) => Promise<T>) => Promise<T>;

interface Job {
  /** Does the work, and returns what to do once the batch has committed. */
  run(db: Db): Promise<() => void>;
  reject(error: unknown): void;
}

/**
 * Shares one commit, and so one fsync, among the writes of an event-loop tick. Each has its own
 * savepoint, so one that throws undoes only itself. Commits never overlap, even on a pool of
 * connections: they cannot deadlock one another, and writes resolve in the order they were made.
 */
export function groupCommit(db: Db): Transact {
  let waiting: Job[] = [];
  let last = Promise.resolve();

  async function commit(): Promise<void> {
    const jobs = waiting;
    waiting = [];
    try {
      const settlements = await db.transaction().execute(async (trx) => {
        const done: (() => void)[] = [];
        // A job that is alone is undone with the whole transaction.
        for (const job of jobs)
          done.push(await (jobs.length > 1 ? withSavepoint(trx, job) : job.run(trx)));
        return done;
      });
      for (const settle of settlements) settle();
    } catch (error) {
      for (const job of jobs) job.reject(error);
    }
  }

  return (work) =>
    new Promise((resolve, reject) => {
      const run = async (trx: Db): Promise<() => void> => {
        const result = await work(trx);
        return () => resolve(result);
      };
      if (waiting.push({ run, reject }) === 1) last = last.then(() => nextTick()).then(commit);
    });
}

async function withSavepoint(trx: Db, job: Job): Promise<() => void> {
  await execute(trx, "savepoint job");
  const settle = await job.run(trx).catch(async (error: unknown) => {
    if (isAbortedTransactionError(error)) throw error;
    await execute(trx, "rollback to savepoint job");
    return () => job.reject(error);
  });
  await execute(trx, "release savepoint job");
  return settle;
}
