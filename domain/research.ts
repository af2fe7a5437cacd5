import type { Reference } from "./reference.ts";

export const MAX_BRIEFS = 5;
export const MAX_FINDINGS = 3;
export const FINDING_CHARS = 500;

/** One worker's whole task. It is all that the worker learns of the ticket. */
export interface Brief {
  id: string;
  /** The words of the request that this brief answers. */
  covers: string;
  objective: string;
  outputFormat: string;
  /** Read-only tools, by name. */
  tools: string[];
  boundaries: string;
  /** Sources that the worker is given from the start. */
  refs: string[];
}

/** One fact, and where it stands written. */
export interface Finding {
  briefId: string;
  claim: string;
  ref: Reference;
}

/** The blackboard: what a supervisor and its workers write in a ticket's log. */
export type ResearchEvent =
  | { type: "brief_issued"; brief: Brief; by: "model" | "router" }
  | { type: "plan_revised"; missed: string[] }
  | { type: "finding_posted"; finding: Finding }
  /** A finding, or a part of the final answer, that the check threw out. */
  | { type: "claim_dropped"; briefId: string; claim: string; why: string }
  | { type: "worker_stopped"; briefId: string; why: string }
  | { type: "briefing_made"; operator: string; question?: string; text: string; refs: Reference[] };
