import {
  OUTCOME_NAMES,
  OUTCOMES,
  resolvedOf,
  type TicketOutcome,
} from "../../../domain/outcome-counts.ts";
import type { Cost, Figures } from "../../../domain/overview.ts";
import { counted } from "../labels.ts";

/** One figure, as the tiles, the chart and the tables all show it. */
export interface Measure {
  name: string;
  /** For a table's header. */
  short: string;
  /** Null if there is nothing to measure. */
  read(figures: Figures): number | "unknown" | null;
  format(value: number): string;
  /** What stands under it in its tile. */
  note(figures: Figures): string;
  /** The top of its scale, if that is fixed. */
  top?: number;
}

/** Rounded down, so that one failure in many never reads as 100%. */
function percent(share: number): string {
  return `${Math.floor(100 * share + 1e-9)}%`;
}

export function formatCost(cost: Cost): string {
  if (cost === "unknown") return "Unknown";
  // Two decimals would show a small cost as none at all.
  const digits = cost > 0 && cost < 0.1 ? { maximumSignificantDigits: 2 } : {};
  return cost.toLocaleString("en-US", { style: "currency", currency: "USD", ...digits });
}

/** With a decimal, since 119 minutes must not read as one hour. */
function formatWait(ms: number): string {
  const units = { day: 86_400_000, hour: 3_600_000, minute: 60_000 };
  const [unit, size] = Object.entries(units).find(([, size]) => ms >= size) ?? ["second", 1_000];
  return (ms / size).toLocaleString(undefined, { style: "unit", unit, maximumFractionDigits: 1 });
}

export const MEASURES: Measure[] = [
  {
    name: "Resolved without a person",
    short: "Resolved",
    read: (it) => it.resolvedShare,
    format: percent,
    note: ({ outcomes, tickets }) =>
      `${resolvedOf(outcomes).toLocaleString()} of ${counted(tickets, "ticket")}`,
    top: 1,
  },
  {
    name: "Satisfaction",
    short: "Rating",
    read: (it) => it.satisfaction.average,
    format: (average) => average.toFixed(1),
    note: ({ satisfaction: { ratings } }) =>
      ratings > 0 ? `Out of 5, from ${counted(ratings, "rating")}` : "No ratings yet",
    top: 5,
  },
  {
    name: "Time to first answer",
    short: "First answer",
    read: (it) => it.firstAnswer?.medianMs ?? null,
    format: formatWait,
    note: ({ firstAnswer }) =>
      firstAnswer
        ? `The median. 9 in 10 came within ${formatWait(firstAnswer.p90Ms)}`
        : "No answers yet",
  },
  {
    name: "Reopened",
    short: "Reopened",
    read: (it) => it.reopened,
    format: (count) => count.toLocaleString(),
    note: () => "Came back with a request",
  },
  {
    name: "Cost per resolved ticket",
    short: "Cost per resolved",
    read: (it) => it.costPerResolved,
    format: formatCost,
    note: ({ cost }) =>
      cost === "unknown" ? "A model has no price" : `${formatCost(cost)} in all`,
  },
];

export function show({ read, format }: Measure, figures: Figures): string {
  const value = read(figures);
  if (value === null) return "–";
  return value === "unknown" ? "Unknown" : format(value);
}

const MEANINGS: Record<TicketOutcome, string> = {
  acted: "A refund or a change was carried out",
  answered: "From an article, a record or policy, right or not",
  handedOver: "A person got the ticket, or stepped in",
  unanswered: "A request got no help",
  unknown: "Left midway, or nothing was asked",
};

export const ENDINGS = OUTCOMES.map((key) => ({
  key,
  name: OUTCOME_NAMES[key],
  meaning: MEANINGS[key],
}));
