import { CsvError, parse } from "csv-parse/sync";
import { SetupError } from "../../domain/errors.ts";
import { type Line, MAX_RECORD_BYTES, TOO_LARGE } from "./lines.ts";

const CSV = { record_delimiter: "\n", relax_column_count: true, ltrim: true };
const BATCH_CHARS = 16 * 1024;
/** Each quote that never closes costs a search as long as the largest record. */
const MAX_SEARCHED_CHARS = 32 * MAX_RECORD_BYTES;

export type Row = { line: number; cells: string[] } | { line: number; problem: string };

interface Parsed {
  rows: Row[];
  /** How many lines those rows take. */
  used: number;
  error?: CsvError;
}

/**
 * Parses a table in batches of lines. A streaming parser cannot recover from a bad quote, which
 * swallows the rows below it. Here the bad row is reported, and parsing starts again on the next line.
 */
export function* readRows(lines: Iterable<Line>, delimiter: string, file: string): Generator<Row> {
  const queue = new LineQueue(lines[Symbol.iterator]());
  let [chars, searched] = [BATCH_CHARS, 0];
  try {
    for (;;) {
      const { batch, isLast } = queue.peek(chars);
      const [first] = batch;
      if (!first) return;
      const { rows, used, error } = parseLines(batch, delimiter);
      const isOpen = error?.code === "CSV_QUOTE_NOT_CLOSED";
      if (used === 0 && isOpen && !isLast && chars < MAX_RECORD_BYTES) {
        chars *= 2;
        continue;
      }
      yield* used > 0 ? rows : [recover(first, delimiter, isOpen && !isLast)];
      queue.drop(Math.max(used, 1));
      if (used === 0 && chars > BATCH_CHARS) searched += chars;
      if (searched > MAX_SEARCHED_CHARS) {
        throw new SetupError(
          `${file} has too many quotes that never close, by line ${first.number}.`,
        );
      }
      // Small batches after a bad row, so that a run of them is not parsed over and over.
      chars = used === 0 ? 1 : Math.min(chars * 2, BATCH_CHARS);
    }
  } finally {
    queue.close();
  }
}

/** The rows at the start of `lines`, up to the first error. */
function parseLines(lines: Line[], delimiter: string, relaxed = false): Parsed {
  const { number: start = 1, text } = lines[0] ?? {};
  if (text === undefined) return { rows: [], used: 0 };
  const plain = splitPlain(lines, delimiter);
  const { records, error } =
    plain.length > 0
      ? { records: plain, error: undefined }
      : parseQuoted(lines, delimiter, relaxed);
  let used = 0;
  const rows = records.map((cells): Row => {
    const [line, content] = [start + used, cells.join("")];
    used += content.split("\n").length;
    if (content.length > MAX_RECORD_BYTES) return { line, problem: `the row ${TOO_LARGE}` };
    return { line, cells };
  });
  return { rows, used, error };
}

/** Until a cell opens with a quote, a line is a row, and splitting it is many times faster. */
function splitPlain(lines: Line[], delimiter: string): string[][] {
  const records: string[][] = [];
  for (const { text = "" } of lines) {
    const cells = text.split(delimiter).map((cell) => cell.trimStart());
    if (cells.some((cell) => cell.startsWith('"'))) break;
    records.push(cells);
  }
  return records;
}

function parseQuoted(
  lines: Line[],
  delimiter: string,
  relaxed: boolean,
): { records: string[][]; error?: CsvError } {
  const text = `${lines.map((line) => line.text).join("\n")}\n`;
  const options = { ...CSV, delimiter, relax_quotes: relaxed };
  let open: CsvError | undefined;
  // Many batches end inside a cell. Skipping that error keeps the rows before it.
  const on_skip = (error?: CsvError): undefined => {
    if (error?.code !== "CSV_QUOTE_NOT_CLOSED") throw error;
    open = error;
  };
  try {
    const records = parse(text, { ...options, skip_records_with_error: true, on_skip });
    return { records, error: open };
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const to = Number(error.records);
    return { records: to > 0 ? parse(text, { ...options, to }) : [], error };
  }
}

/** Within one line a loose quote, as in `a 27" screen`, can swallow nothing. */
function recover(line: Line, delimiter: string, isLarge: boolean): Row {
  if (line.text === undefined) return { line: line.number, problem: `the row ${TOO_LARGE}` };
  const [row] = parseLines([line], delimiter, true).rows;
  const cause = isLarge ? `, or the row ${TOO_LARGE}` : '. Inside quotes, write a quote as ""';
  return row ?? { line: line.number, problem: `a quote is not closed${cause}` };
}

class LineQueue {
  readonly #source: Iterator<Line>;
  #lines: Line[] = [];
  #head = 0;

  constructor(source: Iterator<Line>) {
    this.#source = source;
  }

  /** The next lines, up to about `chars`. An oversize line comes in a batch of its own. */
  peek(chars: number): { batch: Line[]; isLast: boolean } {
    const batch: Line[] = [];
    for (let size = 0; size < chars; ) {
      const line = this.#lines[this.#head + batch.length] ?? this.#pull();
      if (line?.text === undefined) {
        return { batch: line && batch.length === 0 ? [line] : batch, isLast: true };
      }
      batch.push(line);
      size += line.text.length + 1;
    }
    return { batch, isLast: false };
  }

  drop(count: number): void {
    this.#head += count;
    if (this.#head * 2 < this.#lines.length) return;
    [this.#lines, this.#head] = [this.#lines.slice(this.#head), 0];
  }

  close(): void {
    this.#source.return?.();
  }

  #pull(): Line | undefined {
    const next = this.#source.next();
    if (next.done) return undefined;
    this.#lines.push(next.value);
    return next.value;
  }
}
