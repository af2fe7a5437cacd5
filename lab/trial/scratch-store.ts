import type { Clock } from "../../domain/clock.ts";
import { openStore, type Store } from "../../store/store.ts";

/** An empty store in memory. Close it when the trial is over. */
export function scratchStore(clock: Clock): Promise<Store> {
  return openStore({ url: ":memory:", clock });
}
