import { costsOf } from "../../coordinator/outcomes/figures.ts";
import {
  type Asked,
  groupQuestions,
  MOST_GROUPED,
} from "../../coordinator/outcomes/group-questions.ts";
import { costOf } from "../../domain/cost.ts";
import type { UnansweredQuestion } from "../../domain/outcome.ts";
import { noOutcomes, type OutcomeCounts, ticketsOf } from "../../domain/outcome-counts.ts";
import type { Cost } from "../../domain/overview.ts";
import type { Settings } from "../../domain/settings.ts";
import { endOf, type Result } from "./result.ts";
import { addUsage, type Usage } from "./usage.ts";

const MOST_GAPS = 20;
const EXAMPLES = 3;

type Prices = Settings["prices"];

/** Of all the tickets, or of one topic's. The cost is of one run of each, and of the desk alone. */
export interface ForecastRow {
  tickets: number;
  outcomes: OutcomeCounts;
  cost: Cost;
  costPerResolved: Cost | null;
}

/** What several tickets asked in vain. */
export interface Gap {
  text: string;
  tickets: number;
  /** The ids of the first few. */
  examples: string[];
}

export interface Gaps {
  /** All that were asked. Only the first `grouped` are in the groups. */
  questions: number;
  grouped: number;
  /** The most asked. */
  groups: Gap[];
}

interface Part {
  outcomes: OutcomeCounts;
  usage: Map<string, Usage>;
}

const newPart = (): Part => ({ outcomes: noOutcomes(), usage: new Map() });

/** How the tickets of a run would end. Its size is bounded, whatever their number. */
export class Forecast {
  /** What the tickets that are unknown were left waiting for. */
  readonly awaiting = { consent: 0, details: 0, staff: 0 };
  readonly #all = newPart();
  readonly #topics = new Map<string, Part>();
  readonly #lacking = {
    article: { count: 0, kept: [] as Asked[] },
    action: { count: 0, kept: [] as Asked[] },
  };

  add({ id, outcome }: Result): void {
    const end = endOf(outcome);
    const own = this.#topics.get(end.topic) ?? newPart();
    this.#topics.set(end.topic, own);
    for (const { outcomes, usage } of [this.#all, own]) {
      outcomes[end.outcome] += 1;
      for (const call of outcome?.calls ?? []) addUsage(usage, call);
    }
    const { awaits, questions = [] } = outcome?.assessment ?? {};
    if (awaits) this.awaiting[awaits] += 1;
    for (const { lacks, text, language } of questions) {
      const lacking = this.#lacking[lacks];
      lacking.count += 1;
      // Copied, since a slice of text would keep its whole source alive.
      if (lacking.count <= MOST_GROUPED) {
        lacking.kept.push(structuredClone({ ticketId: id, text, language }));
      }
    }
  }

  total(prices: Prices): ForecastRow {
    return rowOf(this.#all, prices);
  }

  /** The commonest first. */
  topics(prices: Prices): (ForecastRow & { topic: string })[] {
    return [...this.#topics]
      .map(([topic, part]) => ({ topic, ...rowOf(part, prices) }))
      .sort((a, b) => b.tickets - a.tickets || a.topic.localeCompare(b.topic));
  }

  missing(lacks: UnansweredQuestion["lacks"]): Gaps {
    const { count, kept } = this.#lacking[lacks];
    const groups = groupQuestions(kept)
      .slice(0, MOST_GAPS)
      .map(({ text, tickets, questions }) => {
        const ids = new Set(questions.map(({ ticketId }) => ticketId));
        return { text, tickets, examples: [...ids].slice(0, EXAMPLES) };
      });
    return { questions: count, grouped: kept.length, groups };
  }
}

function rowOf({ outcomes, usage }: Part, prices: Prices): ForecastRow {
  const costs = costsOf(costOf([...usage.values()], prices), outcomes);
  return { tickets: ticketsOf(outcomes), outcomes, ...costs };
}
