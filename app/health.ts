import type { Uses } from "../coordinator/dependencies.ts";
import { type AssessUses, assessChanged } from "../coordinator/outcomes/assess-changed.ts";
import { DeskError } from "../domain/errors.ts";
import type { Metrics } from "./metrics.ts";

const ASSESSED_A_SCRAPE = 200;

export interface Health {
  /** Throws unless the desk could take a message now. */
  requireReady(): Promise<void>;
  /** How many messages this instance is answering. */
  turnsInFlight(): number;
  /** In Prometheus's text format. */
  metrics(): Promise<string>;
}

export function healthOf(
  uses: AssessUses & Uses<"logger">,
  metrics: Metrics,
  turnsInFlight: () => number,
): Health {
  const { store, logger } = uses;
  return {
    requireReady: () =>
      store.ping().catch((err: unknown) => {
        logger.error({ err }, "the database cannot be written");
        throw new DeskError("store_unavailable", "The database cannot be written.");
      }),
    turnsInFlight,
    async metrics() {
      // A database that cannot be written must not take the metrics with it.
      await assessChanged(uses, { most: ASSESSED_A_SCRAPE }).catch((err: unknown) =>
        logger.error({ err }, "tickets could not be assessed"),
      );
      return metrics.render({ store, turnsInFlight: turnsInFlight() });
    },
  };
}
