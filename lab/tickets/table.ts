import { type Line, readLines, type TextFile } from "./lines.ts";
import { type Column, type Header, keyOf } from "./table-header.ts";
import { type Row, readRows } from "./table-rows.ts";

export interface Table {
  file: TextFile;
  header: Header;
}

/** The rows below the header, without empty rows and repeats of the header. */
export function* tableRows(table: Table, onRead?: (bytes: number) => void): Iterable<Row> {
  const { file, header } = table;
  const lines = from(header.line, readLines(file, onRead));
  const [width, keys] = [header.names.length, header.names.map(keyOf)];
  let broken: { line: number; problem: string; last?: number } | undefined;
  for (const row of readRows(lines, header.delimiter, file.path)) {
    const cells = "cells" in row ? row.cells : [];
    if ("cells" in row && cells.every((cell) => cell.trim() === "")) continue;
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
