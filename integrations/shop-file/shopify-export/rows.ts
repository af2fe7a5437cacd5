import { CsvError, parse } from "csv-parse/sync";
import { SetupError } from "../../../domain/errors.ts";
import { decimalsOf } from "../../../domain/money.ts";

const DELIMITERS = [",", ";", "\t", "|"];
const MAX_TITLE_LINES = 50;
const HEADER = /line[ _-]?item[ _-]?(name|quantity|price)/i;
const NEEDED = [
  ...["Name", "Email", "Financial Status", "Fulfillment Status", "Currency", "Total", "Created at"],
  ...["Lineitem quantity", "Lineitem name", "Lineitem price"],
];

/** A cell that cannot be used. Its message names the line and the column. */
export class BadCell extends Error {}

/** One line item. An order's own columns are filled on its first row only. */
export class Row {
  readonly line: number;
  readonly #cells: string[];
  readonly #positionOf: (column: string) => number;

  constructor(line: number, cells: string[], positionOf: (column: string) => number) {
    this.line = line;
    this.#cells = cells;
    this.#positionOf = positionOf;
  }

  /** Shopify puts an apostrophe before a postcode or a phone number, to keep it text in a spreadsheet. */
  text(column: string): string {
    return (this.#cells[this.#positionOf(column)] ?? "").trim().replace(/^'(?=[\d+=@-])/, "");
  }

  /** A status, as Shopify spells it. */
  word(column: string): string {
    return this.text(column).toLowerCase().replace(/[ -]/g, "_");
  }

  /** In minor units. Blank is no amount. */
  amount(column: string, currency: string): number | undefined {
    const text = this.text(column);
    if (text === "") return undefined;
    return (
      minorUnits(text, decimalsOf(currency)) ?? this.refuse(column, "an amount such as 1250.00")
    );
  }

  refuse(column: string, wanted: string): never {
    const given = JSON.stringify(this.text(column).slice(0, 60));
    throw new BadCell(`line ${this.line}: ${column}: is ${given}, but must be ${wanted}`);
  }
}

export function isOrderExport(text: string, path: string): boolean {
  if (/^\s*[{[]/.test(text)) return false;
  return /\.[ct]sv$/i.test(path) || firstLines(text).some((line) => HEADER.test(line));
}

/** The rows below the header, which may have titles above it. */
export function readRows(text: string, source: string): Row[] {
  const lines = firstLines(text);
  const at = Math.max(
    0,
    lines.findIndex((line) => HEADER.test(line)),
  );
  const widthBy = (delimiter: string): number => lines[at]?.split(delimiter).length ?? 0;
  const [delimiter] = DELIMITERS.toSorted((a, b) => widthBy(b) - widthBy(a));
  const records = parseRecords(text.split("\n").slice(at).join("\n"), delimiter, at, source);

  const keys = records[0]?.map(keyOf) ?? [];
  const positions = new Map<string, number>();
  const positionOf = (column: string): number => {
    const position = positions.get(column) ?? keys.indexOf(keyOf(column));
    positions.set(column, position);
    return position;
  };
  const missing = NEEDED.filter((column) => positionOf(column) < 0);
  if (missing.length > 0) {
    throw new SetupError(
      `${source} is not Shopify's export of orders: it has no column ${missing.join(", ")}. ` +
        "In Shopify, choose Orders, Export, and then Export orders.",
    );
  }

  let next = at + 1;
  return records.flatMap((cells) => {
    const row = new Row(next, cells, positionOf);
    next += cells.join("").split("\n").length;
    if (cells.every((cell) => cell.trim() === "") || row.word("Email") === "email") return [];
    // A cell too many would put amounts under the wrong names.
    if (cells.slice(keys.length).some((cell) => cell.trim() !== "")) {
      throw new SetupError(
        `${source}, line ${row.line}: the row has more cells than the header. Put quotes around a cell that holds the separator.`,
      );
    }
    return row;
  });
}

function firstLines(text: string): string[] {
  return text.split("\n", MAX_TITLE_LINES);
}

function parseRecords(
  text: string,
  delimiter: string | undefined,
  skipped: number,
  source: string,
): string[][] {
  try {
    return parse(text, { delimiter, relax_column_count: true, relax_quotes: true, ltrim: true });
  } catch (cause) {
    if (!(cause instanceof CsvError)) throw cause;
    const line = skipped + Number(cause.lines);
    throw new SetupError(`${source}: a quote is not closed by line ${line}. Export it again.`, {
      cause,
    });
  }
}

/** Shopify has spelt it both "Cancelled at" and "Canceled at". */
function keyOf(name: string): string {
  return name
    .toLowerCase()
    .replace(/[^a-z0-9]/g, "")
    .replace("canceled", "cancelled");
}

/** As Shopify writes it, or a spreadsheet after it: `1250.00`, `$1,250.00` or `1.250,00 €`. */
function minorUnits(text: string, decimals: number): number | undefined {
  const bare = text.replace(/^[A-Z]{1,3}|[A-Z]{3}$|[\p{Sc}\s'’]/gu, "");
  const [, whole, mark, fraction = ""] =
    /^(\d{1,12}|\d{1,3}(?:[.,]\d{3}){1,3})(?:([.,])(\d+))?$/.exec(bare) ?? [];
  if (whole === undefined || (mark && whole.includes(mark))) return undefined;
  // 1,250 could be a thousand and more, or one and a quarter.
  if (fraction.length === 3 && decimals !== 3 && /^[1-9]\d{0,2}$/.test(whole)) return undefined;
  return Math.round(Number(`${whole.replace(/\D/g, "")}.${fraction}`) * 10 ** decimals);
}
