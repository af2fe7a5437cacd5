import type { ClaimName, ReplyPatterns } from "../domain/language.ts";
import { findAll } from "../domain/patterns.ts";

/** Something that a reply asserts. Its texts are normalised. */
export interface Claim {
  name: ClaimName;
  sentence: string;
  /** The clause that holds it, and the part of that clause which follows it. */
  clause: string;
  after: string;
  /** Whether it is a promise that hangs on a condition, or is put as a general rule. */
  hedged: boolean;
  asked: boolean;
  /** The patterns of the language in which it was made. */
  patterns: ReplyPatterns;
}

const PUNCTUATION = /[,;:](?= )|[—–¿¡]| - /;

export function sentencesOf(text: string): string[] {
  return text.split(/(?<=[.!?]["”)]?) |\n/).filter((sentence) => /[\p{L}\p{N}]/u.test(sentence));
}

/** The sentence's claims, but for those that their own clause denies, supposes or only reports. */
export function findClaims(sentence: string, patterns: ReplyPatterns): Claim[] {
  const names = Object.keys(patterns.claims) as ClaimName[];
  const matches = names.flatMap((name) =>
    findAll(patterns.claims[name], sentence).map((span) => ({ name, ...span })),
  );
  if (matches.length === 0) return [];

  const plain = blankAsides(sentence, patterns);
  const breaks = [PUNCTUATION, patterns.conjunction].flatMap((pattern) =>
    findAll(pattern, plain).map(({ start }) => start),
  );
  const hedged = patterns.condition.test(plain) || patterns.generality.test(plain);

  return matches.flatMap(({ name, start, end }) => {
    const from = Math.max(0, ...breaks.filter((at) => at <= start));
    const to = Math.min(sentence.length, ...breaks.filter((at) => at >= end));
    const lead = plain.slice(from, start);
    if (patterns.doubt.test(lead) || patterns.condition.test(lead)) return [];
    const clause = sentence.slice(from, to);
    const asked = clause.endsWith("?") || clause.startsWith("¿");
    return { name, sentence, clause, after: sentence.slice(end, to), hedged, asked, patterns };
  });
}

/** Turns each aside into a break between clauses of the same length, so that positions hold. */
function blankAsides(sentence: string, { aside }: ReplyPatterns): string {
  return findAll(aside, sentence).reduce(
    (text, { start, end }) => text.slice(0, start) + ",".padEnd(end - start) + text.slice(end),
    sentence,
  );
}

/** Whether the reply asks for nothing and ends on a wait, which nothing would ever end. */
export function stalls(sentences: string[], languages: ReplyPatterns[]): boolean {
  const has = (name: "stall" | "request" | "pleasantry", text: string): boolean =>
    languages.some((patterns) => patterns[name].test(text));
  const parts = sentences.flatMap((sentence) => sentence.split(/: |[—–]| - /));
  const last = parts.findLastIndex((part) => has("stall", part));
  if (last < 0) return false;
  const asks = (part: string): boolean =>
    !has("stall", part) && part.includes("?") ? !has("pleasantry", part) : has("request", part);
  const delivers = (part: string): boolean => /\d/.test(part) || !has("pleasantry", part);
  return !parts.some(asks) && !parts.slice(last + 1).some(delivers);
}
