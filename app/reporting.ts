import type { Uses } from "../coordinator/dependencies.ts";
import { assessChanged } from "../coordinator/outcomes/assess-changed.ts";
import type { DaysUses } from "../coordinator/outcomes/days.ts";
import { Chore } from "../store/postgres/chore.ts";

const INTERVAL_MS = 10_000;

/** Keeps the stored outcomes up to date. Returns the way to stop, which waits for work in progress. */
export function keepReporting(uses: DaysUses & Uses<"logger">): () => Promise<void> {
  const stopping = new AbortController();
  const assessing = new Chore(
    () =>
      assessChanged(uses, { most: Infinity, signal: stopping.signal }).catch((err: unknown) =>
        uses.logger.error({ err }, "tickets could not be assessed"),
      ),
    INTERVAL_MS,
  );
  return () => {
    stopping.abort();
    return assessing.stop();
  };
}
