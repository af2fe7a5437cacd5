import { MINUTE_MS } from "../../domain/clock.ts";
import { DeskError } from "../../domain/errors.ts";
import { type AttemptLimit, Attempts } from "../../store/attempts.ts";
import type { AccountsUses } from "./accounts.ts";

export const WINDOW_MS = 15 * MINUTE_MS;

/** For every account and way of signing in together. A whole office may share the address. */
export function addressLimit(address: string): AttemptLimit {
  return { name: `staff sign-in ${address}`, most: 50, windowMs: WINDOW_MS };
}

/**
 * Counts an attempt before it is made, so that many at once cannot pass a limit, and takes it back
 * if it succeeds. One that is refused counts toward nothing, so one caller cannot use up the limits
 * that others share.
 */
export async function limited<T>(
  { store, clock }: Pick<AccountsUses, "store" | "clock">,
  limits: AttemptLimit[],
  attempt: () => Promise<T>,
): Promise<T> {
  await store.atomically(async (db) => {
    for (const limit of limits) {
      if (await new Attempts(db).add(limit, clock.now())) continue;
      const wait = `Try again in ${WINDOW_MS / MINUTE_MS} minutes.`;
      throw new DeskError("rate_limited", `There have been too many failed attempts. ${wait}`);
    }
  });
  const result = await attempt();
  await store.atomically(async (db) => {
    for (const limit of limits) await new Attempts(db).takeBack(limit);
  });
  return result;
}
