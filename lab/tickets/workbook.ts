import { readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import readWorkbook, { type Row as Cells } from "read-excel-file/node";
import { SetupError } from "../../domain/errors.ts";
import { MEGABYTE } from "../../files/text-file.ts";
import type { TicketFlags } from "./flags.ts";
import type { TextFile } from "./lines.ts";
import { openTableFile } from "./table-file.ts";
import { headerRowOf, keyOf } from "./table-header.ts";
import { type Entry, NotWorkbook, type Reader } from "./ticket.ts";

/** A workbook is read whole. */
const MAX_UNPACKED_BYTES = 100 * MEGABYTE;

/** Checks the sheet that looks most like tickets, and any others that have the same columns. */
export async function openWorkbook(file: TextFile, flags: TicketFlags): Promise<Reader> {
  const sheets = (await sheetsOf(file)).map(({ sheet, data }) => {
    const rows = data.map((cells, index) => ({ line: index + 1, cells: cells.map(textOf) }));
    const { row, score } = headerRowOf({ ...file, rows }, flags);
    return { name: sheet, rows, score, columns: row.names.map(keyOf).filter(Boolean).join() };
  });
  const [best] = sheets.toSorted((a, b) => b.score - a.score);
  const chosen = sheets.filter(({ columns }) => columns === best?.columns);
  const readers = chosen.map(({ name, rows }) => {
    const sheet = chosen.length > 1 ? name : undefined;
    return openTableFile({ ...file, rows, sheet }, flags);
  });
  return function* read(onRead): Iterable<Entry> {
    for (const reader of readers) yield* reader(onRead);
  };
}

async function sheetsOf({
  path,
  size,
}: TextFile): Promise<{ sheet: string; data: Cells<string>[] }[]> {
  try {
    const bytes = size > MAX_UNPACKED_BYTES ? undefined : readFileSync(path);
    if (bytes && unpackedSize(bytes) <= MAX_UNPACKED_BYTES) {
      return await readWorkbook(bytes, { parseNumber: numberText });
    }
  } catch (cause) {
    throw new NotWorkbook(
      `${path} is a binary file that cannot be read as a workbook. Remove any password, or save it as CSV.`,
      { cause },
    );
  }
  throw new SetupError(
    `${path} unpacks to more than the limit of ${MAX_UNPACKED_BYTES / MEGABYTE} MB. Save it as CSV.`,
  );
}

/** As text, so that a long id keeps its digits. Some programs store 7 as `7.0`, and 12345678 as `1.2345678E7`. */
function numberText(stored: string): string {
  return Number.isSafeInteger(Number(stored)) ? String(Number(stored)) : stored;
}

function unpackedSize(bytes: Buffer): number {
  let total = 0;
  unzipSync(bytes, {
    filter({ originalSize }) {
      total += originalSize;
      return false;
    },
  });
  return total;
}

/** A date in a cell has no zone, and is given none, so that `--time-zone` applies to it. */
function textOf(cell: Cells<string>[number]): string {
  if (!(cell instanceof Date)) return String(cell ?? "").replace(/\r\n?/g, "\n");
  const toSecond = new Date(Math.round(cell.getTime() / 1000) * 1000);
  return toSecond.toJSON()?.slice(0, -".000Z".length) ?? "Invalid date";
}
