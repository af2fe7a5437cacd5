import { CsvError, parse } from "csv-parse/sync";
import { SetupError } from "../../domain/errors.ts";
import { type Line, MAX_RECORD_BYTES, TOO_LARGE } from "./lines.ts";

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
      chars = BATCH_CHARS;
    }
  } finally {
    queue.close();
  }
}

function parseLines(lines: Line[], delimiter: string, relaxed = false): Parsed {
  const parsed: Parsed = { rows: [], used: 0 };
  const start = lines[0]?.number ?? 1;
  const keep = (cells: string[], { lines: end }: { lines: number }): undefined => {
    parsed.rows.push({ line: start + parsed.used, cells });
    parsed.used = end;
  };
  if (lines[0]?.text === undefined) return parsed;
  try {
    parse(`${lines.map(({ text }) => text).join("\n")}\n`, {
      delimiter,
      record_delimiter: "\n",
      relax_column_count: true,
      relax_quotes: relaxed,
      ltrim: relaxed,
      on_record: keep,
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    parsed.error = error;
  }
  return parsed;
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
