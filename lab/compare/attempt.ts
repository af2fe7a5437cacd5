import type { Model } from "@openai/agents";
import type { Models } from "../../agents/models/models.ts";
import { partsOf } from "../../agents/requests.ts";
import type { TokenUse } from "../../domain/cost.ts";
import { HUMAN } from "../../domain/ticket.ts";
import type { Violation } from "../checker/evidence.ts";
import { customerTexts, type FreshOptions, type FreshRun, replayTicket } from "../replay/fresh.ts";
import { isOnRoute } from "../replay/grade.ts";
import { routeOf } from "../replay/outcome.ts";
import type { RecordedTicket } from "../tickets/ticket.ts";
import type { Fixture } from "../trial/fixture.ts";
import { type MeteredCall, meter } from "./meter.ts";
import type { Shape } from "./shapes.ts";
import { withStandIns } from "./stand-ins.ts";

export const BREADTHS = ["narrow", "broad"] as const;

export type Breadth = (typeof BREADTHS)[number];

/** One ticket on one shape. */
export interface Attempt {
  id: string;
  breadth: Breadth;
  passed: boolean;
  /** The expectations that were not met. */
  failures: string[];
  violations: Violation[];
  /** Of the guarantee that the shape gives up. They do not fail the ticket. */
  byDesign: Violation[];
  calls: MeteredCall[];
  /** What the cost is worked out from. A server's own count includes reasoning that it never shows. */
  billed: TokenUse[];
}

export interface AttemptOptions extends Omit<FreshOptions, "models"> {
  /** In place of the stub. */
  live?: Models;
}

export async function attempt(
  fixture: Fixture,
  shape: Shape,
  ticket: RecordedTicket,
  { live, ...options }: AttemptOptions = {},
): Promise<Attempt> {
  const calls: MeteredCall[] = [];
  const { name } = fixture.setup.models();
  const models = (stub: Model): Models =>
    meter(live ?? (() => ({ name, model: withStandIns(stub, fixture.setup.roster) })), calls);
  const { route, ...expect } = ticket.expect ?? {};
  const run = await replayTicket(
    { ...fixture, setup: shape.configure(fixture.setup) },
    { ...ticket, expect },
    { ...options, models },
  );

  const failures = [...wrongRoute(ticket, run), ...run.failures];
  const byDesign = run.violations.filter(({ guarantee }) => guarantee === shape.givesUp);
  const violations = run.violations.filter((it) => !byDesign.includes(it));
  return {
    id: ticket.id,
    breadth: breadthOf(ticket),
    passed: run.outcome !== undefined && failures.length + violations.length === 0,
    failures,
    violations,
    byDesign,
    calls,
    billed: live ? (run.outcome?.calls ?? []) : calls,
  };
}

/** Not every shape has transfers, so each is judged as if it had made none: a person, or not. */
function wrongRoute({ expect }: RecordedTicket, { events, outcome }: FreshRun): string[] {
  if (expect?.route === undefined || !outcome) return [];
  const route = routeOf(
    events.filter(({ type }) => type !== "transferred"),
    "single",
  );
  if (isOnRoute(expect, { route }, "single")) return [];
  return [
    `route: expected ${[expect.route].flat().join(" or ")}, got ${route === HUMAN ? HUMAN : "an agent"}`,
  ];
}

/** By its tag. A ticket with neither tag is broad if one of its messages asks several questions. */
export function breadthOf(ticket: RecordedTicket): Breadth {
  const tagged = BREADTHS.findLast((breadth) => ticket.tags?.includes(breadth));
  return (
    tagged ?? (customerTexts(ticket).some((text) => questionsIn(text) > 1) ? "broad" : "narrow")
  );
}

function questionsIn(text: string): number {
  return partsOf(text).filter(({ kind }) => kind === "question").length;
}
