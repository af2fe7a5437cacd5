import { readFileSync } from "node:fs";
import { createScanner } from "jsonc-parser";
import { SetupError } from "../../domain/errors.ts";
import { parseJsonText } from "../../files/json-text.ts";
import { decode, MEGABYTE } from "../../files/text-file.ts";
import { firstLines, type Line, readLines, type TextFile, TOO_LARGE } from "./lines.ts";

export const MAX_DOCUMENT_BYTES = 32 * MEGABYTE;

/** Deep enough for `{"tickets": [{…}]}`, the deepest that a record lies. */
const RECORD_DEPTH = 3;

export type JsonValue =
  | {
      value: unknown;
      line: number;
      /** In a document, the line of each object near the top, by a path such as `tickets/3`. */
      lines?: Map<string, number>;
    }
  | { problem: string; line: number };

/** The values of a JSON Lines file, streamed, or those of a JSON document, which is read whole. */
export function readJsonValues(
  file: TextFile,
  onRead?: (bytes: number) => void,
): Iterable<JsonValue> {
  return isJsonLines(file) ? lineValues(file, onRead) : documentValues(file);
}

/** Goes by content, as exports call JSON Lines `.json` too. The first line may be a broken one. */
function isJsonLines(file: TextFile): boolean {
  const lines = firstLines(file, 10);
  const isWhole = (line: Line): boolean => /^[{[]/.test(line.text ?? "") && "value" in parse(line);
  const [first] = lines;
  if (!first || isWhole(first)) return true;
  const isNamedSo = /\.(jsonl|ndjson)$/i.test(file.path);
  if (first.text === undefined) return isNamedSo || lines.length > 1;
  if (/^[[{]$/.test(first.text.trim())) return false;
  return isNamedSo || lines.filter(isWhole).length >= lines.length / 2;
}

function* lineValues(file: TextFile, onRead?: (bytes: number) => void): Iterable<JsonValue> {
  for (const line of readLines(file, onRead)) {
    if (line.text?.trim() !== "") yield parse(line);
  }
}

function parse({ number: line, text }: Line): JsonValue {
  if (text === undefined) return { line, problem: `the line ${TOO_LARGE}` };
  try {
    return { line, value: JSON.parse(text) };
  } catch (error) {
    // The engine's own message quotes the text, which may hold anything.
    const position = /position (\d+)/.exec(String(error))?.[1];
    const where = position ? ` at column ${Number(position) + 1}` : "";
    return { line, problem: `not valid JSON${where}. Each line must hold one whole record` };
  }
}

/** A document may hold several values, one after another, as `jq` and `cat` write them. */
function* documentValues(file: TextFile): Iterable<JsonValue> {
  const text = readDocument(file);
  const scanner = createScanner(text, true);
  const path: (string | number)[] = [];
  let [start, line, key, lines] = [0, 1, "", new Map<string, number>()];
  for (scanner.scan(); scanner.getTokenOffset() < text.length; scanner.scan()) {
    const token = text[scanner.getTokenOffset()];
    const step = path.at(-1);
    if (token === '"') key = scanner.getTokenValue();
    else if (token === ":" && typeof step === "string") path[path.length - 1] = key;
    else if (token === "," && typeof step === "number") path[path.length - 1] = step + 1;
    else if (token === "{" || token === "[") {
      if (path.length === 0) line = scanner.getTokenStartLine() + 1;
      if (path.length < RECORD_DEPTH) lines.set(path.join("/"), scanner.getTokenStartLine() + 1);
      path.push(token === "[" ? 0 : "");
    } else if ((token === "}" || token === "]") && path.pop() !== undefined && path.length === 0) {
      yield { value: parseSpan(file, text, start, scanner.getPosition()), line, lines };
      [start, lines] = [scanner.getPosition(), new Map()];
    }
  }
  if (text.slice(start).trim()) yield { value: parseSpan(file, text, start, text.length), line };
}

function readDocument({ path, size, encoding }: TextFile): string {
  if (size > MAX_DOCUMENT_BYTES) {
    throw new SetupError(
      `${path} is larger than the limit of ${MAX_DOCUMENT_BYTES / MEGABYTE} MB for one JSON ` +
        "document. Write one ticket a line (JSON Lines), which may be of any size.",
    );
  }
  return decode(readFileSync(path), encoding).replaceAll("\r\r\n", "\n");
}

function parseSpan(file: TextFile, text: string, start: number, end: number): unknown {
  try {
    return JSON.parse(text.slice(start, end));
  } catch {
    // The slower parser says where and why. Blanks stand in for earlier values, to keep the line.
    const before = text.slice(0, start).replace(/[^\r\n]+/g, " ");
    return parseJsonText(before + text.slice(start, end), file.path).value;
  }
}
