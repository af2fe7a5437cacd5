import { OUTCOMES } from "../../domain/outcome-counts.ts";
import type { Figures, OperatorLoad, Overview } from "../../domain/overview.ts";
import type { Settings } from "../../domain/settings.ts";
import type { Day } from "./days.ts";
import { byTopic, figuresOf } from "./figures.ts";

type Cell = string | number | null | undefined;

/** `of` says what the row counts, so that a filter on it gives rows that add up. */
interface Row {
  of: "all" | "topic" | "day" | "day and topic" | "operator";
  day?: string;
  topic?: string;
  figures?: Figures;
  load?: OperatorLoad;
}

const seconds = (ms?: number): Cell => ms && ms / 1000;

const COLUMNS: Record<string, (row: Row) => Cell> = {
  of: (it) => it.of,
  day: (it) => it.day,
  topic: (it) => it.topic,
  operator: (it) => it.load?.operator,
  tickets: (it) => (it.figures ?? it.load)?.tickets,
  ...Object.fromEntries(
    OUTCOMES.map((outcome) => [
      outcome.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`),
      (it: Row) => it.figures?.outcomes[outcome],
    ]),
  ),
  resolved_share: (it) => it.figures?.resolvedShare,
  ratings: (it) => it.figures?.satisfaction.ratings,
  average_rating: (it) => it.figures?.satisfaction.average,
  satisfied_share: (it) => it.figures?.satisfaction.satisfied,
  first_answer_median_seconds: (it) => seconds(it.figures?.firstAnswer?.medianMs),
  first_answer_p90_seconds: (it) => seconds(it.figures?.firstAnswer?.p90Ms),
  reopened: (it) => it.figures?.reopened,
  cost_usd: (it) => it.figures?.cost,
  cost_per_resolved_usd: (it) => it.figures?.costPerResolved,
  operator_replies: (it) => it.load?.replies,
  operator_decisions: (it) => it.load?.decisions,
  operator_resolved: (it) => it.load?.resolved,
  operator_open_now: (it) => it.load?.open,
};

/** The overview as one table. The mark at its start tells Excel that it is UTF-8. */
export function overviewCsv(overview: Overview, days: Day[], prices: Settings["prices"]): string {
  const rows: Row[] = [
    { of: "all", figures: overview.totals },
    ...overview.topics.map((it): Row => ({ of: "topic", ...it })),
    ...overview.days.map(({ day, figures }): Row => ({ of: "day", day, figures })),
    ...days.flatMap((it) =>
      [...byTopic(it)].map(
        ([topic, totals]): Row => ({
          of: "day and topic",
          day: it.day,
          topic,
          figures: figuresOf(totals, prices),
        }),
      ),
    ),
    ...overview.operators.map((load): Row => ({ of: "operator", load })),
  ];
  const lines = rows.map((row) => Object.values(COLUMNS).map((read) => cellOf(read(row))));
  return `\ufeff${[Object.keys(COLUMNS), ...lines].map((cells) => `${cells.join(",")}\r\n`).join("")}`;
}

/**
 * A spreadsheet runs a cell that begins with one of these signs, even in quotes, so it gets an
 * apostrophe. Where the separator is a semicolon or a tab, a cell can begin after one of those too.
 */
function cellOf(cell: Cell): string {
  if (typeof cell !== "string") return cell == null ? "" : String(Number(cell.toFixed(6)));
  const inert = cell.replace(/(^|[;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])/g, "$1'");
  return `"${inert.replaceAll('"', '""')}"`;
}
