import { setImmediate } from "node:timers/promises";
import iconv from "iconv-lite";
import { IANAZone } from "luxon";
import { SetupError } from "../../domain/errors.ts";
import { type FoundFile, findFiles } from "./files.ts";
import { TICKET_FLAGS } from "./flags.ts";
import { openJsonFile, readUnclaimed } from "./json-file.ts";
import { startOf } from "./lines.ts";
import { Threads } from "./threads.ts";
import {
  type Entry,
  NO_TEXT,
  NotTickets,
  NotWorkbook,
  problemAt,
  quoted,
  type Reader,
  type ReadOptions,
  ShopFile,
} from "./ticket.ts";

const JSON_NAME = /\.(jsonl?|ndjson)$/i;
const WORKBOOK_NAME = /\.xls[xm]$/i;
const TABLE_NAME = /\.(csv|tsv|tab)$/i;
/** These may hold tickets, in a form that cannot be read. */
const PACKED_NAME = /\.(xls|ods|numbers|zip|t?gz|7z|xml|eml|mbox)$/i;

const ENTRIES_PER_TICK = 256;

/**
 * Streams the tickets in these files and folders. Every file is checked before the first entry, so
 * that one which cannot be used throws a `SetupError` before any time or money is spent.
 */
export async function* readTickets(
  paths: string[],
  options: ReadOptions = {},
): AsyncIterable<Entry> {
  checkFlags(options);
  const threads = new Threads();
  const sources: Source[] = [];
  for (const file of findFiles(paths)) {
    const read = await openFound(file, options, threads);
    if (read) sources.push({ size: file.size, read });
  }
  let [count, textless] = [0, 0];
  for (const entry of entriesOf(sources, options, threads)) {
    if (entry.kind === "problem" && entry.message === NO_TEXT) textless++;
    yield entry;
    // Files are read synchronously, which would otherwise starve timers and signals.
    if (++count % ENTRIES_PER_TICK === 0) await setImmediate();
  }
  if (count === textless) throw new SetupError(`There is no message text in ${paths.join(", ")}.`);
}

interface Source {
  size: number;
  read: Reader;
}

function* entriesOf(sources: Source[], options: ReadOptions, threads: Threads): Iterable<Entry> {
  const total = sources.reduce((sum, { size }) => sum + size, 0);
  let done = 0;
  for (const { size, read } of sources) {
    yield* read((bytes) => options.onBytes?.(done + Math.min(bytes, size), total));
    done += size;
    options.onBytes?.(done, total);
  }
  yield* readUnclaimed(threads, options);
}

/** Passes over what a folder holds beside its tickets. */
async function openFound(
  file: FoundFile,
  options: ReadOptions,
  threads: Threads,
): Promise<Reader | undefined> {
  const { path, inFolder } = file;
  if (inFolder && PACKED_NAME.test(path)) {
    return () => [problemAt({ file: path }, "not read: unpack it, or save it as CSV or JSON")];
  }
  try {
    return await open(file, options, threads);
  } catch (error) {
    if (inFolder && error instanceof NotWorkbook)
      return () => [problemAt({ file: path }, error.message)];
    const isData = JSON_NAME.test(path) || TABLE_NAME.test(path);
    const isOther = error instanceof ShopFile || (error instanceof NotTickets && !isData);
    if (inFolder && isOther) return undefined;
    throw error;
  }
}

async function open(found: FoundFile, options: ReadOptions, threads: Threads): Promise<Reader> {
  const file = { ...found, encoding: options.encoding };
  if (WORKBOOK_NAME.test(file.path))
    return (await import("./workbook.ts")).openWorkbook(file, options);
  const start = startOf(file);
  if (start === "") throw new NotTickets(`${file.path} is empty: it has no message text.`);
  const looksLikeJson = JSON_NAME.test(file.path) || /^(\[\s*)?\{\s*["}]/.test(start);
  if (options.format ? options.format !== "csv" : looksLikeJson) {
    return openJsonFile(file, options, threads);
  }
  const { openTableFile } = await import("./table-file.ts");
  return openTableFile(file, options);
}

function checkFlags(options: ReadOptions): void {
  for (const { flag, key, choices } of TICKET_FLAGS) {
    const value = options[key];
    if (value === undefined || !choices || choices.includes(value)) continue;
    throw new SetupError(`${flag.split(" ")[0]} must be one of ${choices.join(", ")}.`);
  }
  const { encoding, timeZone, delimiter } = options;
  if (encoding !== undefined && !iconv.encodingExists(encoding)) {
    throw new SetupError(`--encoding ${quoted(encoding)} is not known. One is windows-1251.`);
  }
  if (timeZone !== undefined && !IANAZone.isValidZone(timeZone)) {
    throw new SetupError(`--time-zone ${quoted(timeZone)} is not known. One is Europe/Madrid.`);
  }
  if (delimiter !== undefined && !/^([^"\r\n]|tab|\\t)$/i.test(delimiter)) {
    throw new SetupError('--delimiter must be one character other than a quote, or "tab".');
  }
}
