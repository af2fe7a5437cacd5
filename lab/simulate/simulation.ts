import type { SettingsInput } from "../../domain/settings.ts";
import type { TicketStatus } from "../../domain/ticket-status.ts";
import type { Evidence } from "../checker/evidence.ts";
import type { Origin } from "../tickets/ticket.ts";
import type { Trial, TrialOptions } from "../trial/trial.ts";

/** A conversation to be played and graded: a scenario from a file, or a benchmark's task. */
export interface Simulation {
  id: string;
  origin: Origin;
  /** Absent for a guest. */
  customerId?: string;
  /** What a model that plays the customer is told. */
  wants?: string;
  /** What the customer writes if no model plays them. */
  script?: Script;
  /** Laid over the run's own. */
  settings?: SettingsInput;
  /** What an operator does with each offer that waits for approval. */
  operator?: "approve" | "reject";
  sandbox?: Pick<TrialOptions, "at" | "fault" | "openShop">;
  /** Each expectation that was not met, as a sentence. */
  grade(ended: Ended): Promise<string[]>;
}

export interface Script {
  lines: string[];
  /** Writes a yes to each offer before going on. */
  agrees?: boolean;
}

export interface Ended {
  /** Still open, so that its shop can be read. */
  trial: Trial;
  evidence: Evidence;
  status: TicketStatus;
  /** Each message that the customer was sent. */
  heard: string[];
}
