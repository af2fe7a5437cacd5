import { setTimeout as pause } from "node:timers/promises";
import { type BackEnd, backEndFrom, callOn, isWrite } from "../domain/back-end.ts";
import { Pending } from "../store/pending.ts";
import { type Lease, LeaseLost } from "../store/postgres/leases.ts";
import type { Store } from "../store/store.ts";

const FIRST_PAUSE_MS = 10;
const LONGEST_PAUSE_MS = 250;

/**
 * Work that one instance does at a time. The `store` that it is given commits nothing once the
 * lease is lost. A database with one desk on it needs no lease, and gives none.
 */
export type LeasedWork<T> = (store: Store, lease?: Lease) => Promise<T>;

/**
 * Waits for the lease and does the work, and starts again if the lease is lost on the way. It stops
 * waiting as soon as `doneElsewhere` has a result.
 */
export async function withLease<T>(
  store: Store,
  name: string,
  work: LeasedWork<T>,
  doneElsewhere?: () => Promise<T | undefined>,
): Promise<T> {
  for (let ms = FIRST_PAUSE_MS; ; ms = Math.min(2 * ms, LONGEST_PAUSE_MS)) {
    const done = await ifLeaseFree(store, name, work);
    if (done) return done.result;
    const result = await doneElsewhere?.();
    if (result !== undefined) return result;
    await pause(ms);
  }
}

/** Returns nothing if the lease is held elsewhere, or is lost on the way. */
export async function ifLeaseFree<T>(
  store: Store,
  name: string,
  work: LeasedWork<T>,
): Promise<{ result: T } | undefined> {
  if (!store.leases) return { result: await work(store) };
  const lease = await store.leases.take(name);
  if (!lease) return undefined;
  const writes = new Pending();
  try {
    return { result: await work(fenceStore(store, lease, writes), lease) };
  } catch (error) {
    if (error instanceof LeaseLost) return undefined;
    throw error;
  } finally {
    // Nobody waits for some writes, such as the log of a shop's answer. They need the lease too.
    await writes.settled();
    await lease.release();
  }
}

/** A ticket is always locked before the lease, so that the two cannot deadlock. */
function fenceStore(store: Store, lease: Lease, writes: Pending): Store {
  return {
    ...store,
    transact: (work) =>
      writes.add(
        store.transact(async (tx) => {
          const result = await work(tx);
          await tx.fence(lease);
          return result;
        }),
      ),
    change: (id, work) =>
      writes.add(store.change(id, (log, tx) => tx.fence(lease).then(() => work(log, tx)))),
  };
}

/** A shop cannot check a lease. If one is lost just after this look, the write's key still holds. */
export function fenceBackEnd(backEnd: BackEnd, lease: Lease | undefined): BackEnd {
  if (!lease) return backEnd;
  return backEndFrom(async (call, input) => {
    if (isWrite(call)) await lease.confirm();
    return callOn(backEnd, call, input);
  });
}
