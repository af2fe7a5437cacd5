import type { Writable } from "node:stream";
import { hasChanged, type Replayed } from "../result.ts";
import type { Tally } from "../tally.ts";
import * as forecast from "./forecast-words.ts";
import { printable } from "./printable.ts";
import type { Report, Run } from "./report.ts";
import { Spool } from "./spool.ts";
import * as words from "./words.ts";

const LABEL_WIDTH = 13;
const GAPS_SHOWN = 10;
const GAP_CHARS = 90;

/** The forecast, then each failure and each change, and then the summary. */
export function terminalReport(out: Writable): Report {
  const spool = new Spool();
  const textOf = (lines: string[]): string => lines.map((it) => `${printable(it)}\n`).join("");
  return {
    add: (replayed) => spool.write(textOf(linesOf(replayed))),
    end(run) {
      const head = run.tally.total > 0 ? forecastOf(run) : [];
      return spool.copyTo(out, textOf(head), textOf(summaryOf(run)));
    },
    abandon: () => spool.copyTo(out, "", ""),
  };
}

function forecastOf(run: Run): string[] {
  const gaps = forecast.gapsOf(run).flatMap(({ title, about, groups }) => {
    const width = words.number(groups[0]?.tickets ?? 0).length;
    const lines = groups.slice(0, GAPS_SHOWN).map(({ tickets, text }) => {
      const shown = text.length > GAP_CHARS ? `${text.slice(0, GAP_CHARS).toWellFormed()}…` : text;
      return `  ${words.number(tickets).padStart(width)}  ${shown}`;
    });
    return [`${title}: ${about}.`, ...lines, ""];
  });
  return [
    forecast.headlineOf(run),
    ...[forecast.warningOf(run) ?? []].flat(),
    "",
    ...table(forecast.topicTableOf(run)),
    ...forecast.notesOf(run),
    "",
    ...gaps,
  ];
}

function linesOf(result: Replayed): string[] {
  if (result.kind === "problem" || result.kind === "skipped") return [];
  const name = `${result.id} (${words.place(result.origin)})`;
  const lines = result.updated ? [`UPDATED ${name}`] : [];
  if (hasChanged(result)) lines.push(`CHANGED ${name}: ${words.changesOf(result).join(", ")}`);
  if (result.ok) return lines;
  const faults = words.faultsOf(result).flatMap((fault) => fault.split("\n"));
  const story = words.storyOf(result).map((line) => `  ${line}`);
  return [...lines, `FAILED ${name}`, ...faults.map((line) => `  ${line}`), ...story, ""];
}

function summaryOf(run: Run): string[] {
  const { tally } = run;
  const { calls, tokens, cost } = words.usageOf(run);
  const list = (counts: [string, number][]): string =>
    counts.map(([name, count]) => `${name}: ${words.number(count)}`).join(", ") || "none";
  const facts = {
    Model: words.modelOf(run),
    ...(run.playedBy && { Customers: words.customersOf(run) }),
    Statuses: list(words.mostFirst(tally.outcomes.statuses)),
    Routes: list(words.mostFirst(tally.outcomes.routes)),
    Hops: list(words.byHops(tally)),
    Escalations: list(words.mostFirst(tally.escalations)),
    Violations: list(words.mostFirst(tally.violations)),
    Refunded: words.money(tally.outcomes.refunded),
    "Model calls": words.number(calls),
    Tokens: tokens,
    Cost: cost,
    ...(run.repeat > 1 && { Reliability: words.reliabilityOf(run) }),
  };
  return [
    ...Object.entries(facts).map(([label, fact]) => label.padEnd(LABEL_WIDTH) + fact),
    ...routingOf(tally),
    ...whatIfOf(run),
    "",
    // After many failures, the first lines have scrolled away.
    ...(tally.total > 0 ? [forecast.headlineOf(run)] : []),
    words.verdictOf(run),
  ];
}

function routingOf(tally: Tally): string[] {
  const { routes, rows, score } = words.matrixOf(tally);
  if (rows.length === 0) return [];
  const body = rows.map(({ expected, cells }) => [
    expected,
    ...cells.map(({ count }) => (count > 0 ? words.number(count) : "·")),
  ]);
  return ["", `Routing: ${score}`, ...table([["expected ↓  got →", ...routes], ...body])];
}

function whatIfOf(run: Run): string[] {
  if (!run.against) return [];
  const { headline, rows } = words.whatIfOf(run);
  return ["", headline, ...table([["", "now", "what if"], ...rows])];
}

function table(rows: string[][]): string[] {
  const widthOf = (column: number): number =>
    Math.max(...rows.map((it) => it[column]?.length ?? 0));
  const pad = (cell: string, column: number): string =>
    column === 0 ? cell.padEnd(widthOf(0)) : cell.padStart(widthOf(column));
  return rows.map((row) => `  ${row.map(pad).join("  ")}`);
}
