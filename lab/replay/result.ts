import { isDeepStrictEqual } from "node:util";
import type { TokenUse } from "../../domain/cost.ts";
import type { TicketEvent } from "../../domain/events.ts";
import type { Assessment } from "../../domain/outcome.ts";
import type { Violation } from "../checker/evidence.ts";
import type { Origin } from "../tickets/ticket.ts";
import type { Outcome } from "./outcome.ts";

/** One ticket's verdict. Of several runs it shows the first that failed, or else the first. */
export interface Result {
  kind: "fresh" | "exact";
  id: string;
  origin: Origin;
  ok: boolean;
  /** Only the guarantees were checked. */
  expectsNothing?: boolean;
  runs: number;
  passes: number;
  /** Absent if the desk accepted none of the messages. */
  outcome?: Outcome;
  routing?: { expected: string; right: boolean };
  failures: string[];
  violations: Violation[];
  events: TicketEvent[];
  /** Of every run. */
  calls: TokenUse[];
  /** Of the model that played the customer, in every run. */
  customerCalls?: TokenUse[];
  /** Under the other configuration. Absent if there is none, or the ticket could not be compared. */
  against?: Outcome;
  /** The recording's file was rewritten. */
  updated?: boolean;
}

export type Replayed =
  | Result
  /** A record that could not be read. */
  | { kind: "problem"; message: string; origin: Origin }
  /** A ticket in which the customer never wrote, or a scenario that needs a model and has none. */
  | { kind: "skipped"; origin: Origin; id?: string };

/** Whether the other configuration gives the ticket another route, status or refund. */
export function hasChanged({ outcome, against }: Result): boolean {
  const essence = (it: Outcome): unknown => [it.route, it.status, it.refunded];
  return Boolean(outcome && against && !isDeepStrictEqual(essence(outcome), essence(against)));
}

/** A ticket with no expectation cannot pass: that the guarantees held says nothing of the help it got. */
export function gradeOf({ ok, expectsNothing }: Result): "passed" | "checked" | "failed" {
  if (!ok) return "failed";
  return expectsNothing ? "checked" : "passed";
}

/** A ticket of which the desk accepted no message has no log to tell by. */
export function endOf(outcome: Outcome | undefined): Pick<Assessment, "outcome" | "topic"> {
  return outcome?.assessment ?? { outcome: "unknown", topic: "other" };
}
