import type { Logger } from "pino";
import type { DrillBoard, DrillOutcome, DrillSummary } from "../domain/drill-board.ts";
import { DeskError, messageOf } from "../domain/errors.ts";

export interface Drills {
  drills(): Promise<DrillSummary[]>;
  /** Must keep off the thread that serves customers, and away from the desk's shop and store. */
  runDrills(names: string[], report: (outcome: DrillOutcome) => void): Promise<void>;
}

/** One run at a time, shared by all operators, and the latest outcome of each drill. */
export class DrillRuns {
  readonly #lab: Drills;
  readonly #logger: Logger;
  readonly #outcomes = new Map<string, DrillOutcome>();
  #pending?: Set<string>;
  #error?: string;

  constructor(lab: Drills, logger: Logger) {
    this.#lab = lab;
    this.#logger = logger;
  }

  async board(): Promise<DrillBoard> {
    const drills = (await this.#lab.drills()).map((it) => this.#outcomes.get(it.name) ?? it);
    return { drills, pending: [...(this.#pending ?? [])], error: this.#error };
  }

  /** While a run is in progress, asking for another starts nothing. */
  async start(asked?: string[]): Promise<void> {
    const known = (await this.#lab.drills()).map(({ name }) => name);
    const unknown = asked?.find((name) => !known.includes(name));
    if (unknown) throw new DeskError("invalid_request", `names: there is no drill ${unknown}`);
    if (this.#pending) return;
    this.#pending = new Set(asked ?? known);
    this.#error = undefined;
    void this.#run(this.#pending);
  }

  async #run(pending: Set<string>): Promise<void> {
    try {
      await this.#lab.runDrills([...pending], (outcome) => {
        this.#outcomes.set(outcome.name, outcome);
        // The last stays until the run has ended, so that an empty list means that one can start.
        if (pending.size > 1) pending.delete(outcome.name);
      });
    } catch (err) {
      this.#logger.error({ err }, "the drills stopped");
      this.#error = messageOf(err);
    } finally {
      this.#pending = undefined;
    }
  }
}
