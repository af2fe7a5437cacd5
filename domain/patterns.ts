import { unicodeForm } from "./unicode.ts";

/**
 * Text as patterns read it: lower case, one space between words, plain apostrophes, and neither
 * invisible characters nor Markdown emphasis. Accents and line breaks stay.
 */
export function normalise(text: string): string {
  const visible = text
    .replace(/[\p{Default_Ignorable_Code_Point}*]/gu, "")
    .replace(/(?<=\p{L})[`´](?=\p{L})|[‘’ʼ]/gu, "'");
  return unicodeForm(visible, "NFKC")
    .toLowerCase()
    .replace(/`|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu, "")
    .replace(/[‐‑]/g, "-")
    .replace(/\s+/g, (space) => (space.includes("\n") ? "\n" : " "))
    .trim();
}

/**
 * A piece of a regular expression: any one of the alternatives, which are set apart by ` | ` or by
 * a line break. Brackets do not capture. Keep every repetition of words bounded, as in `{0,3}`.
 */
export function any(template: TemplateStringsArray, ...pieces: string[]): string {
  const alternatives = String.raw(template, ...pieces).trim();
  return `(${alternatives.replace(/\s*\n\s*| \| /g, "|")})`.replace(/(?<!\\)\((?!\?)/g, "(?:");
}

// Latin letters only: a class of all letters, at every position, costs many times as much.
const INSIDE_WORD = "(?<=[a-zà-ÿ0-9])(?=[a-zà-ÿ0-9])";

/** Finds the piece as whole words, which `\b` cannot do beside an accent. */
export function words(piece: string): RegExp {
  return new RegExp(`(?!${INSIDE_WORD})${piece}(?!${INSIDE_WORD})`);
}

/** Matches a text that is the piece and nothing more. */
export function exactly(piece: string): RegExp {
  return new RegExp(`^${piece}$`);
}

export interface Span {
  start: number;
  end: number;
}

const searchers = new WeakMap<RegExp, RegExp>();

/** Where the pattern matches. Patterns have no global flag, which would make `test` stateful. */
export function findAll(pattern: RegExp, text: string): Span[] {
  const searcher = searchers.get(pattern) ?? searcherFor(pattern);
  const spans = [];
  for (let match = searcher.exec(text); match; match = searcher.exec(text)) {
    spans.push({ start: match.index, end: searcher.lastIndex });
    if (match[0] === "") searcher.lastIndex++;
  }
  return spans;
}

function searcherFor(pattern: RegExp): RegExp {
  const searcher = new RegExp(pattern, `${pattern.flags}g`);
  // On a long first text V8 skips its bytecode, which is slow to build for patterns of this size.
  "\n".repeat(1_000).search(searcher);
  searchers.set(pattern, searcher);
  return searcher;
}

export function withoutAccents(text: string): string {
  return unicodeForm(text, "NFD").replace(/\p{M}/gu, "");
}

/** A set of the words in a list, without their accents. */
export function vocabulary(list: string): ReadonlySet<string> {
  return new Set(withoutAccents(list).trim().split(/\s+/));
}
