import { execFile, execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { resolve } from "node:path";
import { promisify } from "node:util";
import type { StructuredTextItem } from "unpdf";
import { groupBy } from "../../domain/group-by.ts";
import { packagePath } from "../../files/package-path.ts";
import { MEGABYTE } from "../../files/text-file.ts";
import { escapeMarkdown, squeeze } from "../markdown.ts";
import { paragraphOf } from "./plain-text.ts";

const MAX_BYTES = 20 * MEGABYTE;
const MAX_PAGES = 200;
const TIMEOUT_MS = 30_000;

/** Type this much larger than the body's is a heading. */
const HEADING_SIZE = 1.12;
/** Lines further apart than this many times their size are in different paragraphs. */
const PARAGRAPH_GAP = 1.7;

/** A page number, or the date or address that a browser prints on each page. */
const MARGIN = /^\d{1,3}$|^[\d/.]{6,10}, \d\d?:\d\d|^\w+:\/\/\S+ \d+\/\d+$/;

/**
 * A small PDF can take any time and memory to read, so a process of its own reads it. unpdf stays at
 * 1.7, since later versions do not run on Node 20.
 */
const READER = `
  import { readFileSync } from "node:fs";
  import { extractTextItems, getDocumentProxy } from "unpdf";
  try {
    const pdf = await getDocumentProxy(new Uint8Array(readFileSync(process.argv[1])), { verbosity: 0 });
    if (pdf.numPages > ${MAX_PAGES}) throw new Error("it has more than ${MAX_PAGES} pages");
    console.log(JSON.stringify({ pages: (await extractTextItems(pdf)).items }));
  } catch ({ name, message }) {
    console.log(JSON.stringify({ problem: name === "PasswordException" ? "it needs a password" : message }));
  }`;

const OPTIONS = {
  cwd: packagePath(),
  encoding: "utf8",
  stdio: "pipe",
  timeout: TIMEOUT_MS,
  maxBuffer: 64 * MEGABYTE,
} as const;

interface Line {
  text: string;
  size: number;
  y: number;
}

export function pdfToMarkdown(path: string): string {
  const command = commandFor(path);
  let output: string | undefined;
  try {
    output = execFileSync(process.execPath, command, OPTIONS);
  } catch {}
  return markdownOf(output);
}

/** The same, without holding up a desk that is serving. */
export async function pdfToMarkdownAsync(path: string): Promise<string> {
  const reading = promisify(execFile)(process.execPath, commandFor(path), OPTIONS);
  return markdownOf((await reading.catch(() => undefined))?.stdout);
}

function commandFor(path: string): string[] {
  const stats = statSync(path);
  if (!stats.isFile()) throw new Error("it is not a regular file");
  if (stats.size > MAX_BYTES) throw new Error(`it is over ${MAX_BYTES / MEGABYTE} MB`);
  return ["--max-old-space-size=512", "--input-type=module", "--eval", READER, resolve(path)];
}

/** There is no output if the reader was stopped. */
function markdownOf(output: string | undefined): string {
  if (!output) throw new Error(`it needs more than ${TIMEOUT_MS / 1000} s, or too much memory`);
  const { pages, problem }: { pages?: StructuredTextItem[][]; problem?: string } =
    JSON.parse(output);
  if (!pages) throw new Error(problem);
  const lines = withoutMargins(pages.map(linesOf));
  if (lines.length === 0) throw new Error("it has no text. A scan needs OCR first");

  const chars = new Map<number, number>();
  for (const { size, text } of lines) chars.set(size, (chars.get(size) ?? 0) + text.length);
  const [bodySize = 0] = [...chars].sort((a, b) => b[1] - a[1])[0] ?? [];
  const widest = lines.reduce((most, { text }) => Math.max(most, text.length), 0);
  return paragraphsOf(lines)
    .map((paragraph, index, all) => {
      const texts = paragraph.map(({ text }) => text);
      const text = texts.join(" ");
      const large = (paragraph[0]?.size ?? 0) >= bodySize * HEADING_SIZE;
      const isQuestion = texts.length === 1 && text.endsWith("?");
      if (index === all.length - 1 || text.endsWith(".") || !(large || isQuestion)) {
        return paragraphOf(texts, (at) => endsEarly(texts, at, widest));
      }
      return `${index === 0 && large ? "#" : "##"} ${escapeMarkdown(text)}`;
    })
    .join("\n\n");
}

/** Such a line was not wrapped: it is an item of a list, or a row of a table. */
function endsEarly(texts: string[], at: number, widest: number): boolean {
  return (texts[at]?.length ?? 0) < widest * 0.6 && /^[\p{Lu}\d]/u.test(texts[at + 1] ?? "");
}

function linesOf(items: StructuredTextItem[]): Line[] {
  const lines: Line[] = [];
  for (const { str, y, fontSize } of items) {
    const line = lines.at(-1);
    if (line && Math.abs(line.y - y) < line.size / 2) line.text += str;
    else if (str.trim()) lines.push({ text: str, size: Math.round(fontSize * 2) / 2, y });
  }
  return lines.map((line) => ({ ...line, text: squeeze(line.text) }));
}

/** Leaves out page numbers, and a header or footer that every page repeats. */
function withoutMargins(pages: Line[][]): Line[] {
  const edgesOf = (page: Line[]): Line[] => [...page.slice(0, 1), ...page.slice(1).slice(-2)];
  const shapeOf = ({ text, y }: Line): string => `${Math.round(y)} ${text.replace(/\d+/g, "0")}`;
  const repeats = groupBy(pages.flatMap(edgesOf), (line) => [shapeOf(line)]);
  const isMargin = (line: Line): boolean =>
    MARGIN.test(line.text) || (pages.length > 1 && repeats(shapeOf(line)).length === pages.length);
  return pages.flatMap((page) => {
    const margins = edgesOf(page).filter(isMargin);
    return page.filter((line) => !margins.includes(line));
  });
}

function paragraphsOf(lines: Line[]): Line[][] {
  const paragraphs: Line[][] = [];
  for (const line of lines) {
    const last = paragraphs.at(-1)?.at(-1);
    const gap = (last?.y ?? 0) - line.y;
    // A sentence goes on over the end of a page or a column.
    const follows = gap < 0 ? !/[.!?]$/.test(last?.text ?? "") : gap < line.size * PARAGRAPH_GAP;
    if (last?.size === line.size && follows) paragraphs.at(-1)?.push(line);
    else paragraphs.push([line]);
  }
  return paragraphs;
}
