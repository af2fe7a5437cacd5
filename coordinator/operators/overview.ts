import { costOf } from "../../domain/cost.ts";
import type { HandoverReason } from "../../domain/outcome.ts";
import type { ModelUse, OperatorLoad, Overview } from "../../domain/overview.ts";
import type { Settings } from "../../domain/settings.ts";
import { HUMAN } from "../../domain/ticket.ts";
import { countToAssess } from "../../store/reports/assessments.ts";
import type { Work } from "../../store/reports/facts.ts";
import { type FactTotal, openByOperator } from "../../store/reports/totals.ts";
import type { Day, DaysUses } from "../outcomes/days.ts";
import { byTopic, figuresOf, joined, statesOf, type Totals } from "../outcomes/figures.ts";

/** The figures of these days. With `topic`, the totals and the days are of that topic alone. */
export async function overview(uses: DaysUses, days: Day[], topic?: string): Promise<Overview> {
  const { db } = uses.store;
  const { prices, hours } = uses.settings;
  const chosen = (totals: Totals): Totals =>
    topic === undefined ? totals : (byTopic(totals).get(topic) ?? joined([]));
  const all = joined(days);
  const totals = figuresOf(chosen(all), prices);
  const ofKind = (...kinds: FactTotal["kind"][]): FactTotal[] =>
    all.facts.filter(({ kind }) => kinds.includes(kind));
  const models = modelsOf(ofKind("call"), prices);
  const refunds = days.flatMap((day) => day.refunds);
  return {
    timeZone: hours.timeZone,
    totals,
    satisfaction: totals.satisfaction,
    outcomes: statesOf(chosen(all)),
    days: days.map((it) => ({
      day: it.day,
      ...statesOf(chosen(it)),
      figures: figuresOf(chosen(it), prices),
    })),
    topics: [...byTopic(all)]
      .map(([name, own]) => ({ topic: name, figures: figuresOf(own, prices) }))
      .sort((a, b) => b.figures.tickets - a.figures.tickets || a.topic.localeCompare(b.topic)),
    operators: loadOf(ofKind("work"), await openByOperator(db)),
    flow: flowOf(ofKind("transfer", "escalation")),
    reasons: reasonsOf(ofKind("escalation")),
    money: tally(refunds, ({ currency, status }) => `${currency} ${status}`, ["amount"]),
    models,
    cost: costOf(models, prices) ?? "unknown",
    unassessed: await countToAssess(db, days[0]?.from ?? ""),
  };
}

function flowOf(facts: FactTotal[]): Overview["flow"] {
  // Until it is assessed, an escalation that an older version stored may name no agent.
  const moves = facts
    .filter(({ subject }) => subject !== "")
    .map(({ kind, subject, detail, count }) => ({
      from: subject,
      to: kind === "transfer" ? detail : HUMAN,
      count,
    }));
  return tally(moves, ({ from, to }) => `${from} ${to}`);
}

function reasonsOf(facts: FactTotal[]): Overview["reasons"] {
  const reasons = facts.map(({ detail, count }) => ({ reason: detail as HandoverReason, count }));
  return tally(reasons, ({ reason }) => reason);
}

function modelsOf(facts: FactTotal[], prices: Settings["prices"]): ModelUse[] {
  const calls = facts.map(({ subject, detail, count, inputTokens, outputTokens }) => {
    const estimatedCalls = detail === "estimated" ? count : 0;
    return { model: subject, count, estimatedCalls, inputTokens, outputTokens };
  });
  return tally(calls, ({ model }) => model, ["estimatedCalls", "inputTokens", "outputTokens"]).map(
    ({ count, ...use }) => ({ ...use, calls: count, cost: costOf([use], prices) ?? "unknown" }),
  );
}

/** The busiest first. */
function loadOf(facts: FactTotal[], open: { operator: string; open: number }[]): OperatorLoad[] {
  const idle = { open: 0, tickets: 0, replies: 0, decisions: 0, resolved: 0 };
  const loads = new Map(open.map((it) => [it.operator, { ...idle, ...it }]));
  for (const { subject: operator, detail, count } of facts) {
    const load = loads.get(operator) ?? { ...idle, operator };
    load[detail as Work] += count;
    loads.set(operator, load);
  }
  return [...loads.values()].sort((a, b) => b.tickets - a.tickets || b.open - a.open);
}

/** Merges the rows that share a key, adding up `count` and `fields`. The largest count is first. */
function tally<T extends Record<"count" | F, number>, F extends string = never>(
  rows: T[],
  keyOf: (row: T) => string,
  fields: F[] = [],
): T[] {
  const merged = new Map<string, T>();
  for (const row of rows) {
    const known: Record<"count" | F, number> | undefined = merged.get(keyOf(row));
    if (!known) merged.set(keyOf(row), { ...row });
    else for (const field of ["count", ...fields] as const) known[field] += row[field];
  }
  return [...merged.values()].sort((a, b) => b.count - a.count);
}
