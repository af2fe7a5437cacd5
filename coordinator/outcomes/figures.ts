import { costOf } from "../../domain/cost.ts";
import { sum } from "../../domain/money.ts";
import {
  noOutcomes,
  OUTCOMES,
  type OutcomeCounts,
  resolvedOf,
  ticketsOf,
} from "../../domain/outcome-counts.ts";
import type { Figures, TicketStates } from "../../domain/overview.ts";
import type { Settings } from "../../domain/settings.ts";
import type { FactTotal, OutcomeTotal } from "../../store/reports/totals.ts";

/** The stored totals of some tickets, which may be one day's or one topic's. */
export interface Totals {
  outcomes: OutcomeTotal[];
  facts: FactTotal[];
}

export function joined(all: Totals[]): Totals {
  return { outcomes: all.flatMap((it) => it.outcomes), facts: all.flatMap((it) => it.facts) };
}

/** Each topic's part of the totals. Of the facts, only the calls have a topic. */
export function byTopic({ outcomes, facts }: Totals): Map<string, Totals> {
  const topics = new Map<string, Totals>();
  function partOf(topic: string): Totals {
    const part = topics.get(topic) ?? { outcomes: [], facts: [] };
    topics.set(topic, part);
    return part;
  }
  for (const total of outcomes) partOf(total.topic).outcomes.push(total);
  for (const fact of facts) if (fact.topic !== "") partOf(fact.topic).facts.push(fact);
  return topics;
}

export function figuresOf({ outcomes: rows, facts }: Totals, prices: Settings["prices"]): Figures {
  const outcomes = noOutcomes();
  for (const outcome of OUTCOMES) outcomes[outcome] = sum(rows, (row) => row[outcome]);
  const [tickets, resolved] = [ticketsOf(outcomes), resolvedOf(outcomes)];
  const ratings = sum(rows, (row) => row.ratings);
  const perRating = (field: "scores" | "satisfied"): number | null =>
    ratings > 0 ? sum(rows, (row) => row[field]) / ratings : null;
  const calls = facts.filter(({ kind }) => kind === "call");
  const cost = costOf(
    calls.map(({ subject, inputTokens, outputTokens }) => ({
      model: subject,
      inputTokens,
      outputTokens,
    })),
    prices,
  );
  return {
    tickets,
    outcomes,
    resolvedShare: tickets > 0 ? resolved / tickets : null,
    satisfaction: { ratings, average: perRating("scores"), satisfied: perRating("satisfied") },
    firstAnswer: spreadOf(rows.map((row) => row.firstAnswersMs)),
    reopened: sum(rows, (row) => row.reopened),
    ...costsOf(cost, outcomes),
  };
}

/** What the unresolved tickets cost is borne by the resolved ones. */
export function costsOf(
  cost: number | undefined,
  outcomes: OutcomeCounts,
): Pick<Figures, "cost" | "costPerResolved"> {
  const resolved = resolvedOf(outcomes);
  const each = cost === undefined ? "unknown" : cost / resolved;
  return { cost: cost ?? "unknown", costPerResolved: resolved > 0 ? each : null };
}

export function statesOf({ outcomes: rows }: Totals): TicketStates {
  const active = sum(rows, (row) => row.active);
  return {
    resolved: sum(rows, resolvedOf),
    escalated: sum(rows, (row) => row.handedOver),
    abandoned: sum(rows, (row) => row.unanswered + row.unknown) - active,
    active,
  };
}

function spreadOf(lists: number[][]): Figures["firstAnswer"] {
  const times = new Float64Array(sum(lists, (list) => list.length));
  let filled = 0;
  for (const list of lists) {
    times.set(list, filled);
    filled += list.length;
  }
  times.sort();
  const rank = (share: number): number => times[Math.ceil(share * times.length) - 1] ?? 0;
  return times.length > 0 ? { medianMs: rank(0.5), p90Ms: rank(0.9) } : null;
}
