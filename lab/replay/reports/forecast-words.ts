import { STUB_MODEL } from "../../../agents/models/models.ts";
import { formatCost } from "../../../domain/cost.ts";
import { OUTCOME_NAMES, OUTCOMES, resolvedOf } from "../../../domain/outcome-counts.ts";
import type { ForecastRow, Gaps } from "../forecast.ts";
import type { Run } from "./report.ts";
import { number, percent, plural, termsOf } from "./words.ts";

// What every report says of the forecast, in the same words.

const STUB_WARNING =
  "This is the offline stub's forecast. It tries your articles, records and policy, and says nothing of how a real model would do.";

const ANSWERED_NOTE =
  "Answered means that a reply drew on an article, a record or policy, and not that it was right.";

export function isOnStub({ model, tally }: Run): boolean {
  return model === STUB_MODEL && tally.fresh > 0;
}

export function warningOf(run: Run): string | undefined {
  return isOnStub(run) ? STUB_WARNING : undefined;
}

export function headlineOf(run: Run): string {
  const { tickets, outcomes } = run.tally.forecast.total(run.prices);
  const resolved = resolvedOf(outcomes);
  const title = isOnStub(run) ? "The stub's forecast" : "Forecast";
  const part = `${number(resolved)} of ${plural(tickets, termsOf(run).noun)}`;
  return `${title}: ${part} resolved without a person (${percent(resolved, tickets)}).`;
}

/** Its first row is the header, and its second the total. */
export function topicTableOf({ tally: { forecast }, prices }: Run): string[][] {
  const cellsOf = ({ tickets, outcomes, cost, costPerResolved }: ForecastRow): string[] => [
    number(tickets),
    ...OUTCOMES.map((outcome) => (outcomes[outcome] > 0 ? number(outcomes[outcome]) : "·")),
    percent(resolvedOf(outcomes), tickets),
    formatCost(cost),
    costPerResolved === null ? "·" : formatCost(costPerResolved),
  ];
  const names = OUTCOMES.map((outcome) => OUTCOME_NAMES[outcome].toLowerCase());
  const total = forecast.total(prices);
  const rows = [
    ["topic", "tickets", ...names, "resolved", "cost", "per resolved"],
    ["all", ...cellsOf(total)],
    ...forecast.topics(prices).map((row) => [row.topic, ...cellsOf(row)]),
  ];
  // Two columns of "unknown" would say no more than one note does.
  return total.cost === "unknown" ? rows.map((row) => row.slice(0, -2)) : rows;
}

/** What the table leaves unsaid. */
export function notesOf({ tally: { forecast }, prices, playedBy }: Run): string[] {
  const { consent, details, staff } = forecast.awaiting;
  const hint = playedBy ? "" : " (--accept-offers accepts them)";
  const causes = [
    details > 0 && `${number(details)} ended on a question to the customer`,
    consent > 0 && `${number(consent)} left an offer open${hint}`,
    staff > 0 && `${number(staff)} waited for approval or review`,
  ].filter(Boolean);
  const { cost, outcomes } = forecast.total(prices);
  const unpriced = cost === "unknown";
  return [
    ...(outcomes.answered > 0 ? [ANSWERED_NOTE] : []),
    ...(causes.length > 0 ? [`Of the unknown, ${causes.join(", ")}.`] : []),
    ...(unpriced ? ["The cost is unknown, since the model has no price in the settings."] : []),
  ];
}

export function gapsOf({ tally: { forecast } }: Run): (Gaps & { title: string; about: string })[] {
  const kinds = [
    ["article", "Missing articles", "question", "found no answer"],
    ["action", "Missing actions", "request", "could not be carried out"],
  ] as const;
  return kinds.map(([lacks, title, noun, fate]) => {
    const gaps = forecast.missing(lacks);
    const { questions, grouped } = gaps;
    const part = grouped < questions ? `, of which the first ${number(grouped)} are grouped` : "";
    const about = questions > 0 ? `${plural(questions, noun)} ${fate}${part}` : "none";
    return { ...gaps, title, about };
  });
}
