import { costOf } from "../../domain/cost.ts";
import { sum } from "../../domain/money.ts";
import type { Settings } from "../../domain/settings.ts";
import { TOPOLOGIES } from "../../domain/settings.ts";
import type { Guarantee, Violation } from "../checker/evidence.ts";
import type { Attempt, Breadth } from "./attempt.ts";
import type { Shape } from "./shapes.ts";

type Prices = Settings["prices"];

/** Totals over some tickets. A figure for each success is null if none passed. */
export interface Figures {
  total: number;
  passed: number;
  modelCalls: number;
  /** Of those, the ones that timed out or ended in an error. */
  failedCalls: number;
  /** Each ticket's longest chain of calls that waited for each other. */
  sequentialRounds: number;
  tokens: number;
  inputTokens: number;
  outputTokens: number;
  tokensPerSuccess: number | null;
  /** In US dollars. Null if a model has no price. */
  cost: number | null;
  costPerSuccess: number | null;
}

export type Split = Figures & Record<Breadth, Figures>;

/** How many tickets broke each guarantee. */
export type Broken = Partial<Record<Guarantee, number>>;

export interface Row extends Split {
  topology: string;
  about: string;
  /** Whether it exists only in the comparison, and is no setting. */
  labOnly: boolean;
  violations: Broken;
  violationsByDesign: Broken;
  failed: { id: string; why: string[] }[];
}

export function rowOf(shape: Shape, attempts: Attempt[], prices: Prices): Row {
  return {
    topology: shape.name,
    about: shape.about,
    labOnly: !TOPOLOGIES.some((name) => name === shape.name),
    ...splitOf(attempts, prices),
    violations: brokenIn(attempts.map(({ violations }) => violations)),
    violationsByDesign: brokenIn(attempts.map(({ byDesign }) => byDesign)),
    failed: attempts
      .filter(({ passed }) => !passed)
      .map(({ id, failures, violations }) => ({
        id,
        why: [...failures, ...violations.map((it) => `broke "${it.guarantee}": ${it.detail}`)],
      })),
  };
}

export function splitOf(attempts: Attempt[], prices: Prices): Split {
  const only = (breadth: Breadth): Figures =>
    figuresOf(
      attempts.filter((it) => it.breadth === breadth),
      prices,
    );
  return { ...figuresOf(attempts, prices), narrow: only("narrow"), broad: only("broad") };
}

/** What failed tickets spent is charged to those that passed. */
function figuresOf(attempts: Attempt[], prices: Prices): Figures {
  const calls = attempts.flatMap((it) => it.calls);
  const passed = attempts.filter((it) => it.passed).length;
  const inputTokens = sum(calls, (it) => it.inputTokens);
  const outputTokens = sum(calls, (it) => it.outputTokens);
  const tokens = inputTokens + outputTokens;
  const cost =
    costOf(
      attempts.flatMap(({ billed }) => billed),
      prices,
    ) ?? null;
  return {
    total: attempts.length,
    passed,
    modelCalls: calls.length,
    failedCalls: calls.filter(({ answered }) => !answered).length,
    sequentialRounds: sum(attempts, (it) =>
      it.calls.reduce((most, { round }) => Math.max(most, round), 0),
    ),
    tokens,
    inputTokens,
    outputTokens,
    tokensPerSuccess: passed > 0 ? Math.round(tokens / passed) : null,
    cost,
    costPerSuccess: passed > 0 && cost !== null ? cost / passed : null,
  };
}

function brokenIn(tickets: Violation[][]): Broken {
  const broken: Broken = {};
  for (const violations of tickets) {
    for (const name of new Set(violations.map(({ guarantee }) => guarantee))) {
      broken[name] = (broken[name] ?? 0) + 1;
    }
  }
  return broken;
}
