import type { Uses } from "../coordinator/dependencies.ts";
import { DeskError } from "../domain/errors.ts";
import type { Metrics } from "./metrics.ts";

export interface Health {
  /** Throws unless the desk could take a message now. */
  requireReady(): Promise<void>;
  /** How many messages this instance is answering. */
  turnsInFlight(): number;
  /** In Prometheus's text format. */
  metrics(): Promise<string>;
}

export function healthOf(
  { store, logger }: Uses<"store" | "logger">,
  metrics: Metrics,
  turnsInFlight: () => number,
): Health {
  return {
    requireReady: () =>
      store.ping().catch((err: unknown) => {
        logger.error({ err }, "the database cannot be written");
        throw new DeskError("store_unavailable", "The database cannot be written.");
      }),
    turnsInFlight,
    metrics: () => metrics.render({ store, turnsInFlight: turnsInFlight() }),
  };
}
