import { closeSync, openSync, readSync } from "node:fs";
import iconv from "iconv-lite";
import {
  BINARY,
  decode,
  encodingOf,
  MEGABYTE,
  narrowEncodingOf,
  unreadable,
} from "../../files/text-file.ts";
import { NotTickets } from "./ticket.ts";

export const MAX_RECORD_BYTES = MEGABYTE;
export const TOO_LARGE = `is larger than the limit of ${MAX_RECORD_BYTES / MEGABYTE} MB for a record`;

const CHUNK_BYTES = 64 * 1024;
const LINE_END = /\r\r?\n|\r|\n/;

export interface TextFile {
  path: string;
  size: number;
  /** Set where the user named it. */
  encoding?: string;
}

export interface Line {
  number: number;
  /** Absent where the line is over the limit for a record. Such a line is never held in memory. */
  text?: string;
}

/** Streams a file's lines, however it was saved. Each call starts again from the top. */
export function* readLines(file: TextFile, onRead?: (bytes: number) => void): Generator<Line> {
  const encoding = file.encoding ?? wideEncodingOf(file);
  // Latin-1 keeps the bytes, so that each line can be judged alone: the first byte that is not
  // UTF-8 may come at the very end.
  const decoder = iconv.getDecoder(encoding ?? "latin1");
  let [number, bytes, rest, skipping] = [1, 0, "", false];
  const lineOf = (text: string): Line => {
    if (text.length > MAX_RECORD_BYTES) return { number };
    return { number, text: (encoding ? text : decodeLine(text)).replace(/^\uFEFF+/, "") };
  };
  let carried = "";
  for (const chunk of chunksOf(file.path)) {
    bytes += chunk.length;
    onRead?.(bytes);
    const text = carried + decoder.write(chunk);
    // The other half of a CR LF may be in the next chunk.
    carried = /\r{0,2}$/.exec(text.slice(-2))?.[0] ?? "";
    for (const [index, piece] of text
      .slice(0, text.length - carried.length)
      .split(LINE_END)
      .entries()) {
      if (index > 0) {
        if (!skipping) yield lineOf(rest);
        [number, rest, skipping] = [number + 1, "", false];
      }
      if (!skipping) rest += piece;
      if (rest.length > MAX_RECORD_BYTES) {
        yield { number };
        [rest, skipping] = ["", true];
      }
    }
  }
  // DOS ends a file with Ctrl-Z.
  if (rest && rest !== "\x1a") yield lineOf(rest);
}

/** The start of the file as text. Throws where it is not text at all. */
export function startOf(file: TextFile): string {
  const [bytes = Buffer.alloc(0)] = chunksOf(file.path);
  const text = decode(bytes, file.encoding);
  // One stray control character in a customer's message does not make a file binary.
  const controls = text.slice(0, 1024).split(BINARY).length - 1;
  if (controls > 8 || BINARY.test(text.slice(0, 4))) {
    throw new NotTickets(
      `${file.path} is a binary file, not text. Unpack an archive, and save a spreadsheet as CSV or .xlsx.`,
    );
  }
  return text.replace(/^ï»¿/, "").trimStart();
}

/** The first lines that are not blank. */
export function firstLines(file: TextFile, count: number): Line[] {
  const lines: Line[] = [];
  for (const line of readLines(file)) {
    if (line.text?.trim() !== "" && lines.push(line) === count) break;
  }
  return lines;
}

function wideEncodingOf(file: TextFile): string | undefined {
  const [start = Buffer.alloc(0)] = chunksOf(file.path);
  const encoding = encodingOf(start);
  return /^utf-(16|32)/.test(encoding) ? encoding : undefined;
}

function decodeLine(latin1: string): string {
  if (!/[\x80-\xff]/.test(latin1)) return latin1;
  const bytes = Buffer.from(latin1, "latin1");
  return decode(bytes, narrowEncodingOf(bytes));
}

function* chunksOf(path: string): Generator<Buffer> {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, "r");
    for (;;) {
      const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
      const length = readSync(descriptor, chunk);
      if (length === 0) return;
      yield chunk.subarray(0, length);
    }
  } catch (error) {
    throw unreadable(path, error);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
