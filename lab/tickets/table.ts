import { type Line, readLines } from "./lines.ts";
import { type Column, type Header, keyOf, type TableFile } from "./table-header.ts";
import { type Row, readRows } from "./table-rows.ts";

const TOTAL = /^(grand |sub-? ?)?(total[es]?|totaal|sum(me|a)?|gesamt|count)\b/i;
/** Such as `12`, `$1,204.50` or `: 12 tickets`. */
const FIGURE = /^\P{L}*((tickets?|rows?|records?|conversations?|messages?)\P{L}*)?$/iu;

export interface Table {
  file: TableFile;
  header: Header;
}

/** The rows below the header, without empty rows, totals and repeats of the header. */
export function* tableRows(table: Table, onRead?: (bytes: number) => void): Iterable<Row> {
  const { file, header } = table;
  const rows =
    file.rows?.slice(header.line - 1) ??
    readRows(from(header.line, readLines(file, onRead)), header.delimiter, file.path);
  const [width, keys] = [header.names.length, header.names.map(keyOf)];
  let broken: { line: number; problem: string; last?: number } | undefined;
  for (const row of rows) {
    const cells = "cells" in row ? row.cells : [];
    if ("cells" in row && isFiller(cells)) continue;
    // The further lines of a broken row look like rows, but have too few or too many cells.
    if (broken && cells.length !== width) {
      broken.last = row.line;
      continue;
    }
    if (broken) yield reported(broken);
    broken = "problem" in row ? row : undefined;
    if (broken || keys.every((key, index) => keyOf(cells[index] ?? "") === key)) continue;
    if (cells.slice(width).every((cell) => cell.trim() === "")) yield row;
    else {
      const problem = `the row has ${cells.length} cells, and the header ${width}. Put quotes around a cell that holds the separator`;
      yield { line: row.line, problem };
    }
  }
  if (broken) yield reported(broken);
}

/** An empty row, or one that opens with "Total" and has only figures after that. */
function isFiller(cells: string[]): boolean {
  const first = cells.find((cell) => cell.trim() !== "");
  if (first === undefined) return true;
  if (!TOTAL.test(first.trim())) return false;
  return cells.every((cell) => FIGURE.test(cell === first ? cell.trim().replace(TOTAL, "") : cell));
}

export function cellOf({ header }: Table, cells: string[], column: Column): string {
  const [index] = header.columns[column];
  return index === undefined ? "" : (cells[index]?.trim() ?? "");
}

/** The id and the address that a row gives for its customer. */
export function customerOf(table: Table, cells: string[]): string[] {
  return [cellOf(table, cells, "customerId"), cellOf(table, cells, "email")].filter(Boolean);
}

function reported({ line, problem, last }: { line: number; problem: string; last?: number }): Row {
  return { line, problem: last ? `${problem}. Lines ${line} to ${last} were left out` : problem };
}

function* from(first: number, lines: Iterable<Line>): Iterable<Line> {
  for (const line of lines) if (line.number >= first) yield line;
}
