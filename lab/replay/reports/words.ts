import { STUB_MODEL } from "../../../agents/models/models.ts";
import { costOf, formatCost } from "../../../domain/cost.ts";
import { formatMoney, sum } from "../../../domain/money.ts";
import { storyLines, tellStory } from "../../story.ts";
import type { Origin } from "../../tickets/ticket.ts";
import type { Amounts } from "../outcome.ts";
import type { Result } from "../result.ts";
import type { Counts, Tally } from "../tally.ts";
import type { Run } from "./report.ts";

// What every report says, in the same words.

const REPLAY = {
  title: "Replay",
  noun: "ticket",
  skipped: "no customer message",
  problem: "bad record",
};

const SIMULATION = {
  title: "Simulation",
  noun: "scenario",
  skipped: "no model configured",
  problem: "unfinished scenario",
};

export function termsOf({ playedBy }: Run): typeof REPLAY {
  return playedBy ? SIMULATION : REPLAY;
}

export function heading(noun: string): string {
  return `${noun.charAt(0).toUpperCase()}${noun.slice(1)}s`;
}

export function number(count: number): string {
  return count.toLocaleString("en-US");
}

export function plural(count: number, noun: string): string {
  return `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
}

export function percent(part: number, whole: number): string {
  // Rounded down, so that one failure in many never reads as 100%.
  return `${whole === 0 ? 0 : Math.floor((1000 * part) / whole) / 10}%`;
}

export function money(amounts: Amounts): string {
  const sums = Object.entries(amounts).sort(([, a], [, b]) => b - a);
  return sums.map(([currency, amount]) => formatMoney(amount, currency)).join(" + ") || "nothing";
}

export function place({ file, line }: Origin): string {
  return line === undefined ? file : `${file}:${line}`;
}

export function mostFirst(counts: Counts): [string, number][] {
  return [...counts].sort((a, b) => b[1] - a[1] || a[0].localeCompare(b[0]));
}

export function byHops({ hops }: Tally): [string, number][] {
  return [...hops]
    .sort((a, b) => Number(a[0]) - Number(b[0]))
    .map(([count, tickets]) => [plural(Number(count), "hop"), tickets]);
}

export function faultsOf({
  failures,
  violations,
  runs,
  passes,
}: Pick<Result, "failures" | "violations" | "runs" | "passes">): string[] {
  return [
    ...failures,
    ...violations.map(({ guarantee, detail }) => `broke "${guarantee}": ${detail}`),
    ...(runs > 1 && passes < runs ? [`passed ${passes} of ${runs} runs`] : []),
  ];
}

export function storyOf({ events }: Pick<Result, "events">): string[] {
  return storyLines(tellStory(events));
}

/** What the other configuration changes for one ticket. */
export function changesOf({ outcome, against }: Result): string[] {
  if (!outcome || !against) return [];
  const pairs = [
    ["route", outcome.route, against.route],
    ["status", outcome.status, against.status],
    ["refunded", money(outcome.refunded), money(against.refunded)],
  ];
  return pairs.filter(([, a, b]) => a !== b).map(([what, a, b]) => `${what} ${a} → ${b}`);
}

export function verdictOf(run: Run): string {
  const { tally, stopped } = run;
  const { noun, skipped, problem } = termsOf(run);
  const { checked } = tally;
  const passed = tally.passed - checked;
  const counts = [
    (passed > 0 || checked === 0) &&
      `${number(passed)} of ${plural(tally.total - checked, noun)} passed`,
    checked > 0 && `${plural(checked, noun)} with no expectation checked against the guarantees`,
    tally.failed > 0 && `${number(tally.failed)} failed`,
    tally.updated > 0 && `${plural(tally.updated, "recording")} updated`,
    tally.skipped > 0 && `${number(tally.skipped)} skipped with ${skipped}`,
    tally.problems > 0 && plural(tally.problems, problem),
  ];
  const early = stopped ? ` The run stopped early: ${stopped}.` : "";
  return `${counts.filter(Boolean).join(", ")}.${early}`;
}

export function modelOf({ tally: { usage }, model }: Run): string {
  const recorded = [...usage.exact.keys()];
  const names = usage.fresh.size > 0 || recorded.length > 0 ? [...usage.fresh.keys()] : [model];
  return [
    ...names.map((name) =>
      name === STUB_MODEL ? "the offline stub, whose figures are not a real model's" : name,
    ),
    ...recorded.map((name) => `${name}, as recorded`),
  ].join("; ");
}

export function customersOf({ playedBy = [] }: Run): string {
  return playedBy.join("; ") || "nobody";
}

export function usageOf({ tally, prices }: Run): { calls: number; tokens: string; cost: string } {
  const uses = tally.allUsage;
  const cost = costOf(uses, prices);
  const [input, output] = [sum(uses, (it) => it.inputTokens), sum(uses, (it) => it.outputTokens)];
  return {
    calls: sum(uses, ({ calls }) => calls),
    tokens: `${number(input)} in, ${number(output)} out`,
    cost: formatCost(cost ?? "unknown"),
  };
}

export function reliabilityOf({ tally, repeat }: Run): string {
  const once = percent(tally.runsPassed, tally.runs);
  return `pass^1 ${once}, pass^${repeat} ${percent(tally.passed, tally.total)}`;
}

export interface Matrix {
  routes: string[];
  rows: { expected: string; cells: { count: number; right: number }[] }[];
  /** Such as "9 of 10 on an expected route (90%)". */
  score: string;
}

export function matrixOf({ routing }: Tally): Matrix {
  const routes = [...new Set([...routing.values()].flatMap((row) => [...row.keys()]))].sort();
  const rows = [...routing.keys()].sort().map((expected) => ({
    expected,
    cells: routes.map((route) => routing.get(expected)?.get(route) ?? { count: 0, right: 0 }),
  }));
  const cells = rows.flatMap((row) => row.cells);
  const [right, all] = [sum(cells, (it) => it.right), sum(cells, (it) => it.count)];
  const score = `${number(right)} of ${number(all)} on an expected route (${percent(right, all)})`;
  return { routes, rows, score };
}

/** A row for each total that the other configuration could change: its name, before and after. */
export function whatIfOf({ tally: { whatIf, total }, against }: Run): {
  headline: string;
  rows: [string, string, string][];
} {
  const { before, after, changed, compared } = whatIf;
  const rowsOf = (label: string, a: Counts, b: Counts): [string, string, string][] =>
    [...new Set([...a.keys(), ...b.keys()])]
      .sort()
      .map((key) => [`${label} ${key}`, number(a.get(key) ?? 0), number(b.get(key) ?? 0)]);
  const left = compared < total ? ` ${number(total - compared)} could not be compared.` : "";
  return {
    headline: `Under ${against}, ${number(changed)} of ${plural(compared, "ticket")} would change.${left}`,
    rows: [
      ["refunded", money(before.refunded), money(after.refunded)],
      ...rowsOf("outcome", before.ends, after.ends),
      ...rowsOf("status", before.statuses, after.statuses),
      ...rowsOf("route", before.routes, after.routes),
    ],
  };
}
