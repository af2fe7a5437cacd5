import { Router } from "express";
import type { Logger } from "pino";
import {
  type DrillBoard,
  type DrillOutcome,
  type DrillSummary,
  drillRunSchema,
} from "../domain/console.ts";
import { DeskError, messageOf } from "../domain/errors.ts";
import { parseRequest } from "../domain/request.ts";
import { idParam } from "./params.ts";

/** What the console offers of the lab, which the server is handed and does not import. */
export interface Lab {
  drills(): Promise<DrillSummary[]>;
  /** Must keep off the thread that serves customers, and away from the desk's shop and store. */
  runDrills(names: string[], report: (outcome: DrillOutcome) => void): Promise<void>;
  /** The ticket as a replay test. */
  exportTicket(ticketId: string): Promise<object>;
}

export function labRoutes(lab: Lab | undefined, logger: Logger): Router {
  const router = Router();
  if (!lab) {
    return router.use(["/drills", "/tickets/:id/export"], () => {
      throw new DeskError("not_found", "This server was started without the lab.");
    });
  }
  const runs = new DrillRuns(lab, logger);

  router.get("/drills", async (_request, response) => {
    response.json(await runs.board());
  });

  router.post("/drills/run", async (request, response) => {
    await runs.start(parseRequest(drillRunSchema, request.body).names);
    response.status(202).json(await runs.board());
  });

  router.get("/tickets/:id/export", async (request, response) => {
    const id = idParam(request, "id");
    const exported = await lab.exportTicket(id);
    response.attachment(`${id}.json`).send(`${JSON.stringify(exported, null, 2)}\n`);
  });
  return router;
}

/** One run at a time, shared by all operators, and the latest outcome of each drill. */
class DrillRuns {
  readonly #lab: Lab;
  readonly #logger: Logger;
  readonly #outcomes = new Map<string, DrillOutcome>();
  #pending?: Set<string>;
  #error?: string;

  constructor(lab: Lab, logger: Logger) {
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
