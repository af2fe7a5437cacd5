import type { Settings } from "../../../domain/settings.ts";
import type { Replayed } from "../result.ts";
import type { Tally } from "../tally.ts";

/** A whole run, once it has ended. */
export interface Run {
  tally: Tally;
  /** The name of the model that fresh tickets ran on. */
  model: string;
  prices: Settings["prices"];
  repeat: number;
  /** The other configuration's file. */
  against?: string;
  /** Why the run ended before its last ticket. */
  stopped?: string;
  /** Set if the run simulated scenarios: the names of those who played the customers. */
  playedBy?: string[];
}

/** A report sees each ticket once, and must not keep them all. */
export interface Report {
  add(replayed: Replayed): void;
  end(run: Run): void | Promise<void>;
  /** In place of `end`, for a run that broke off. */
  abandon?(): Promise<void>;
}
