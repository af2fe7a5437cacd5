import { OUTCOME_NAMES } from "../../domain/outcome-counts.ts";
import { Forecast } from "./forecast.ts";
import { type Amounts, addAmounts } from "./outcome.ts";
import { gradeOf, hasChanged, type Replayed, type Result } from "./result.ts";
import { addUsage, type Usage } from "./usage.ts";

/** A file can name any number of expected routes. */
const MAX_ROWS = 24;

export type Counts = Map<string, number>;

/** The outcomes under one configuration. */
export interface Totals {
  ends: Counts;
  statuses: Counts;
  routes: Counts;
  refunded: Amounts;
}

/** A run's totals. Its size does not grow with the number of tickets. */
export class Tally {
  total = 0;
  /** Those that did not fail. `checked` of them had no expectation to meet. */
  passed = 0;
  checked = 0;
  /** Those that ran on this run's model, and not from a recording. */
  fresh = 0;
  problems = 0;
  skipped = 0;
  updated = 0;
  runs = 0;
  runsPassed = 0;
  readonly forecast = new Forecast();
  readonly outcomes = noTotals();
  readonly hops: Counts = new Map();
  readonly escalations: Counts = new Map();
  readonly violations: Counts = new Map();
  /** By expected route, and then by the route taken. */
  readonly routing = new Map<string, Map<string, { count: number; right: number }>>();
  /** By model. Recorded calls were not made again, and cost nothing now. */
  readonly usage = {
    fresh: new Map<string, Usage>(),
    exact: new Map<string, Usage>(),
    customer: new Map<string, Usage>(),
  };
  /** Over the tickets that have an outcome under both configurations. */
  readonly whatIf = { compared: 0, changed: 0, before: noTotals(), after: noTotals() };

  get failed(): number {
    return this.total - this.passed;
  }

  get allUsage(): Usage[] {
    return Object.values(this.usage).flatMap((byModel) => [...byModel.values()]);
  }

  add(replayed: Replayed): void {
    if (replayed.kind === "problem") this.problems += 1;
    else if (replayed.kind === "skipped") this.skipped += 1;
    else this.#addResult(replayed);
  }

  #addResult(result: Result): void {
    const { outcome, against } = result;
    this.total += 1;
    this.passed += Number(result.ok);
    this.checked += Number(gradeOf(result) === "checked");
    this.fresh += Number(result.kind === "fresh");
    this.forecast.add(result);
    this.updated += Number(result.updated ?? false);
    this.runs += result.runs;
    this.runsPassed += result.passes;
    for (const { guarantee } of result.violations) count(this.violations, guarantee);
    for (const call of result.calls) addUsage(this.usage[result.kind], call);
    for (const call of result.customerCalls ?? []) addUsage(this.usage.customer, call);
    if (!outcome) return;

    addTotals(this.outcomes, outcome);
    count(this.hops, String(outcome.hops));
    for (const reason of outcome.escalations) count(this.escalations, reason);
    if (result.routing) this.#addRoute(result.routing, outcome.route);
    if (!against) return;

    this.whatIf.compared += 1;
    this.whatIf.changed += Number(hasChanged(result));
    addTotals(this.whatIf.before, outcome);
    addTotals(this.whatIf.after, against);
  }

  #addRoute({ expected, right }: NonNullable<Result["routing"]>, route: string): void {
    const name = this.routing.has(expected) || this.routing.size < MAX_ROWS ? expected : "others";
    const row = this.routing.get(name) ?? new Map();
    const cell = row.get(route) ?? { count: 0, right: 0 };
    row.set(route, { count: cell.count + 1, right: cell.right + Number(right) });
    this.routing.set(name, row);
  }
}

function noTotals(): Totals {
  return { ends: new Map(), statuses: new Map(), routes: new Map(), refunded: {} };
}

function addTotals(totals: Totals, outcome: NonNullable<Result["outcome"]>): void {
  count(totals.ends, OUTCOME_NAMES[outcome.assessment.outcome].toLowerCase());
  count(totals.statuses, outcome.status);
  count(totals.routes, outcome.route);
  addAmounts(totals.refunded, outcome.refunded);
}

function count(counts: Counts, key: string): void {
  counts.set(key, (counts.get(key) ?? 0) + 1);
}
