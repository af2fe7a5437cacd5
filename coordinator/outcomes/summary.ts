import { formatCost } from "../../domain/cost.ts";
import { OUTCOME_NAMES, OUTCOMES } from "../../domain/outcome-counts.ts";
import type { Figures, Overview } from "../../domain/overview.ts";
import { overview } from "../operators/overview.ts";
import { type DaysUses, readDays } from "./days.ts";
import { figuresOf, joined } from "./figures.ts";

const LISTED = 10;

/** The seven days that end with the day of `until`, beside the seven before, as a mail. It quotes no customer. */
export async function weeklySummary(
  uses: DaysUses,
  until: Date,
  publicUrl?: string,
): Promise<{ subject: string; text: string }> {
  const { settings } = uses;
  const fortnight = await readDays(uses, 14, until);
  const days = fortnight.slice(7);
  const { totals, topics, operators, unassessed } = await overview(uses, days);
  const before = figuresOf(joined(fortnight.slice(0, 7)), settings.prices);

  const period = `${days[0]?.day} to ${days.at(-1)?.day}`;
  const sections = [
    [`The tickets opened from ${period}. The week before is in brackets.`],
    unassessed > 0 ? [`These figures will change. Tickets still to count: ${unassessed}.`] : [],
    Object.entries(FIGURES).map(([name, word]) => `${name}: ${word(totals)} (${word(before)})`),
    listed(
      "How they ended",
      OUTCOMES.map((it) => `${OUTCOME_NAMES[it]}: ${totals.outcomes[it]} (${before.outcomes[it]})`),
    ),
    listed("By topic", topics.map(topicLine)),
    listed("Operators", operators.map(operatorLine)),
    publicUrl ? [`${publicUrl.replace(/\/$/, "")}/console#/overview?days=7`] : [],
  ];
  return {
    subject: `${settings.shopName ?? "Your"} support, ${period}`,
    text: sections.flatMap((lines) => (lines.length > 0 ? `${lines.join("\n")}\n` : [])).join("\n"),
  };
}

const NONE = "none";

const FIGURES: Record<string, (figures: Figures) => string> = {
  Tickets: ({ tickets }) => String(tickets),
  "Resolved without a person": ({ resolvedShare }) => percent(resolvedShare),
  Satisfaction: ({ satisfaction: { average, ratings } }) =>
    average === null ? NONE : `${average.toFixed(1)} of 5, rated by ${ratings}`,
  "Median time to first answer": ({ firstAnswer }) =>
    firstAnswer ? duration(firstAnswer.medianMs) : NONE,
  Reopened: ({ reopened }) => String(reopened),
  "Cost for each resolved ticket": ({ costPerResolved }) =>
    costPerResolved === null ? NONE : formatCost(costPerResolved),
};

function listed(title: string, lines: string[]): string[] {
  return lines.length > 0 ? [title, ...lines.slice(0, LISTED).map((line) => `- ${line}`)] : [];
}

function topicLine({ topic, figures }: Overview["topics"][number]): string {
  return `${topic}: ${figures.tickets}, ${percent(figures.resolvedShare)} resolved`;
}

function operatorLine(load: Overview["operators"][number]): string {
  const { operator, tickets, replies, resolved, open } = load;
  return `${operator}: tickets ${tickets}, replies ${replies}, resolved ${resolved}, open now ${open}`;
}

function percent(share: number | null): string {
  return share === null ? NONE : `${Math.floor(100 * share + 1e-9)}%`;
}

function duration(ms: number): string {
  if (ms < 60_000) return `${(ms / 1000).toFixed(1)} s`;
  return ms < 7_200_000 ? `${Math.round(ms / 60_000)} min` : `${Math.round(ms / 3_600_000)} h`;
}
