import { setImmediate as nextTick } from "node:timers/promises";
import { DateTime } from "luxon";
import { DAY_MS, later } from "../../domain/clock.ts";
import type { ModelUse, Outcome, Overview } from "../../domain/console.ts";
import { costOf } from "../../domain/cost.ts";
import type { EscalationReason } from "../../domain/escalation.ts";
import { sum } from "../../domain/money.ts";
import type { Settings } from "../../domain/settings.ts";
import { HUMAN } from "../../domain/ticket.ts";
import {
  countOutcomes,
  type FactTotal,
  type Period,
  type RefundTotal,
  totalFacts,
  totalRefunds,
} from "../../store/reports/totals.ts";
import { firstAgent, type Uses } from "../dependencies.ts";

/** As long as an offer stays open, so that no abandoned ticket has one. */
const ABANDONED_AFTER_MS = DAY_MS;

/** The last `length` days in the shop's time zone, today included. */
export async function overview(
  uses: Uses<"store" | "settings" | "clock" | "team" | "roster">,
  length: number,
): Promise<Overview> {
  const { store, settings, clock } = uses;
  const { timeZone } = settings.hours;
  const quietSince = later(clock.now(), -ABANDONED_AFTER_MS);
  const days: Overview["days"] = [];
  const facts: FactTotal[] = [];
  const refunds: RefundTotal[] = [];
  for (const { day, ...period } of lastDays(clock.now(), timeZone, length)) {
    days.push({ day, ...(await countOutcomes(store.db, period, quietSince)) });
    facts.push(...(await totalFacts(store.db, period)));
    refunds.push(...(await totalRefunds(store.db, period)));
    // SQLite holds the thread, so a long period is read a day at a time, with customers served between.
    await nextTick();
  }
  const total = (outcome: Outcome): number => sum(days, (day) => day[outcome]);
  const models = modelsOf(facts, settings.prices);
  return {
    timeZone,
    outcomes: {
      resolved: total("resolved"),
      escalated: total("escalated"),
      abandoned: total("abandoned"),
      active: total("active"),
    },
    days,
    flow: flowOf(facts, firstAgent(uses)),
    reasons: reasonsOf(facts),
    money: moneyOf(refunds),
    models,
    cost: costOf(models, settings.prices) ?? "unknown",
  };
}

function lastDays(now: Date, zone: string, length: number): (Period & { day: string })[] {
  const today = DateTime.fromJSDate(now, { zone });
  const start = (offset: number): DateTime => today.plus({ days: offset }).startOf("day");
  return Array.from({ length }, (_, index) => index - length + 1).map((offset) => ({
    day: start(offset).toFormat("yyyy-MM-dd"),
    from: start(offset).toJSDate().toISOString(),
    to: start(offset + 1)
      .toJSDate()
      .toISOString(),
  }));
}

function flowOf(facts: FactTotal[], first: string): Overview["flow"] {
  const moves = facts
    .filter(({ kind }) => kind !== "call")
    .map(({ kind, subject, detail, count }) => ({
      from: subject || first,
      to: kind === "transfer" ? detail : HUMAN,
      count,
    }));
  return tally(moves, ({ from, to }) => `${from} ${to}`);
}

function reasonsOf(facts: FactTotal[]): Overview["reasons"] {
  const escalations = facts
    .filter(({ kind }) => kind === "escalation")
    .map(({ detail, count }) => ({ reason: detail as EscalationReason, count }));
  return tally(escalations, ({ reason }) => reason);
}

function moneyOf(refunds: RefundTotal[]): Overview["money"] {
  return tally(refunds, ({ currency, status }) => `${currency} ${status}`, ["amount"]);
}

function modelsOf(facts: FactTotal[], prices: Settings["prices"]): ModelUse[] {
  const calls = facts
    .filter(({ kind }) => kind === "call")
    .map(({ subject, detail, count, inputTokens, outputTokens }) => {
      const estimatedCalls = detail === "estimated" ? count : 0;
      return { model: subject, count, estimatedCalls, inputTokens, outputTokens };
    });
  return tally(calls, ({ model }) => model, ["estimatedCalls", "inputTokens", "outputTokens"]).map(
    ({ count, ...use }) => ({ ...use, calls: count, cost: costOf([use], prices) ?? "unknown" }),
  );
}

/** Merges the rows that share a key, adding up `count` and `fields`. The largest count is first. */
function tally<T extends Record<"count" | F, number>, F extends string = never>(
  rows: T[],
  keyOf: (row: T) => string,
  fields: F[] = [],
): T[] {
  const merged = new Map<string, T>();
  for (const row of rows) {
    const known = merged.get(keyOf(row));
    const added = (["count", ...fields] as const).map((it) => [it, row[it] + (known?.[it] ?? 0)]);
    merged.set(keyOf(row), { ...row, ...Object.fromEntries(added) });
  }
  return [...merged.values()].sort((a, b) => b.count - a.count);
}
