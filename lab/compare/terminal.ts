import { printable } from "../replay/reports/printable.ts";
import { number } from "../replay/reports/words.ts";
import type { Comparison } from "./compare.ts";
import type { Row } from "./figures.ts";
import { breadthsIn, COLUMNS, caveatOf, cellsOf, notesOn, TITLES, verdictOn } from "./words.ts";

const FAILURES_SHOWN = 5;

export function terminalReport(comparison: Comparison): string {
  const { rows, debateByRound } = comparison;
  const nameOf = (row: Row): string => row.topology + (row.labOnly ? " *" : "");
  return [
    ...breadthsIn(comparison).map((breadth) => [
      ...table([
        [TITLES[breadth], ...COLUMNS],
        ...rows.map((row) => [nameOf(row), ...cellsOf(row[breadth])]),
      ]),
      verdictOn(comparison, breadth),
    ]),
    table([
      ["Debate, by round", ...COLUMNS],
      ...debateByRound.map((it) => [
        it.round === 0 ? "0 (no critic)" : String(it.round),
        ...cellsOf(it),
      ]),
    ]),
    rows.flatMap(failuresOf),
    ["* For comparison only: it is not a setting.", ...notesOn(comparison)],
    [caveatOf(comparison)],
  ]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.map(printable).join("\n"))
    .join("\n\n");
}

function failuresOf({ topology, failed }: Row): string[] {
  if (failed.length === 0) return [];
  const more = failed.length - FAILURES_SHOWN;
  return [
    `Failed on ${topology}:`,
    ...failed.slice(0, FAILURES_SHOWN).map(({ id, why }) => `  ${id}: ${why.join("; ")}`),
    ...(more > 0 ? [`  and ${number(more)} more, which --json lists`] : []),
  ];
}

/** Names to the left, and figures to the right. */
function table(rows: string[][]): string[] {
  const widthOf = (column: number): number =>
    Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows.map((row) =>
    row
      .map((cell, column) =>
        column === 0 ? cell.padEnd(widthOf(0)) : cell.padStart(widthOf(column)),
      )
      .join("  "),
  );
}
