import type { Mood, ReplyPatterns, Stage, Subject } from "../../domain/language.ts";
import { findAll, type Span } from "../../domain/patterns.ts";

/** Something that a reply asserts. Its texts are normalised. */
export interface Claim {
  subject: Subject;
  /** A promise is `hedged` if it hangs on a condition, or is put as a general rule. */
  force: "stated" | "promised" | "hedged" | "offered";
  /** The words that touch the subject, if the clause says how a thing is and not what was done. */
  describes?: string;
  stage: Stage | undefined;
  sentence: string;
  clause: string;
  /** The patterns of the language in which it was made. */
  patterns: ReplyPatterns;
}

interface Clause {
  text: string;
  asked: boolean;
  hedged: boolean;
}

const PUNCTUATION = /[,;] |(?<!^\S{1,20}(?: \S{1,20}){0,2}): |—|(?<!\d)–| - |(?=[¿¡])|… ?|\.\.\. ?/;

/** Where the words on the two sides of a subject disagree, the firmer is believed. */
const FIRMEST_FIRST: Mood[] = ["done", "promised", "denied", "offered", "mentioned"];

export function sentencesOf(text: string): string[] {
  return text.split(/(?<=[.!?]["”)]?) |\n/).filter((sentence) => /[\p{L}\p{N}]/u.test(sentence));
}

/**
 * The burden is on the reply: a clause that touches a guarded subject claims something, unless it
 * recognisably denies, asks, supposes, reports or only mentions it.
 */
export function findClaims(sentence: string, patterns: ReplyPatterns): Claim[] {
  return clausesOf(sentence, patterns).flatMap((clause) => {
    const found = keysOf(patterns.subjects).flatMap((subject) =>
      forcesOf(subject, clause, patterns).map((force) => ({ subject, force })),
    );
    if (found.length === 0) return [];
    const named = found.filter(({ subject }) => subject !== "deed");
    const stage = keysOf(patterns.stages).find((it) => patterns.stages[it].test(clause.text));
    const context = { stage, sentence, clause: clause.text, patterns };
    const { done, promised } = patterns.moods;
    const acts =
      done.test(clause.text) || promised.test(clause.text) || (stage && stage !== "priced");
    return (named.length > 0 ? named : found).map((claim) => ({
      ...claim,
      ...context,
      describes: acts ? undefined : patterns.subjects[claim.subject].exec(clause.text)?.[0],
    }));
  });
}

function clausesOf(sentence: string, patterns: ReplyPatterns): Clause[] {
  const { aside, conjunction, continuation, interrogative } = patterns;
  const plain = sentence
    .replace(/^(?:[-•>#| ]|\d{1,2}[.)] )+/, "")
    .replace(/(?<!: )\p{Extended_Pictographic}/gu, "; ")
    .split(aside)
    .join(" ")
    .replace(/ +/g, " ");
  const breaks = [...findAll(PUNCTUATION, plain), ...findAll(conjunction, plain)]
    .filter(({ end }) => !continuation.test(plain.slice(end).trimStart()))
    .sort((a, b) => a.start - b.start);
  const texts = [{ end: 0 }, ...breaks].map(({ end }, index) =>
    plain.slice(end, breaks[index]?.start).trim(),
  );

  const question = plain.includes("?") ? texts.findIndex((it) => interrogative.test(it)) : -1;
  const conditional = patterns.condition.test(plain);
  const general = patterns.generality.test(plain.trimStart());
  return texts.map((text, index) => ({
    text,
    asked: text.endsWith("?") || (question >= 0 && index >= question),
    hedged: conditional || (general && !patterns.particular.test(text)),
  }));
}

/** The ways in which the clause asserts the subject: none, if each word for it is excused. */
function forcesOf(subject: Subject, clause: Clause, patterns: ReplyPatterns): Claim["force"][] {
  const { text, asked, hedged } = clause;
  const touches = findAll(patterns.subjects[subject], text);
  if (touches.length === 0) return [];
  const [excuse = Infinity] = [patterns.doubt, patterns.condition]
    .flatMap((pattern) => findAll(pattern, text).map(({ start }) => start))
    .sort((a, b) => a - b);
  const moodAt = moodReader(text, patterns);
  const moods = new Set(touches.filter(({ start }) => start <= excuse).map(moodAt));

  return [...moods].flatMap((mood) => {
    if (mood === "offered") return "offered";
    if (asked || mood === "denied" || mood === "mentioned") return [];
    if (mood === "done") return "stated";
    if (hedged) return mood === "promised" ? "hedged" : [];
    if (mood === "promised") return "promised";
    return patterns.impersonal.test(text) && !patterns.particular.test(text) ? [] : "stated";
  });
}

/** Reads the mood of a span from the last mark before its end, and the first verb after it. */
function moodReader(text: string, patterns: ReplyPatterns): (span: Span) => Mood | undefined {
  const marks = keysOf(patterns.moods)
    .flatMap((mood) => findAll(patterns.moods[mood], text).map((span) => ({ mood, ...span })))
    .sort((a, b) => a.start - b.start)
    .filter(({ start }, index, all) => start !== all[index - 1]?.start);
  const subordinates = findAll(patterns.subordinate, text);
  return ({ end }) => {
    const limit = subordinates.find(({ start }) => start >= end)?.start ?? text.length;
    const before = marks.findLast(({ start, mood }) => start < end && mood !== "denied");
    const after = marks.find(({ start }) => start >= end && start < limit);
    return FIRMEST_FIRST.find((mood) => mood === before?.mood || mood === after?.mood);
  };
}

function keysOf<Key extends string>(record: Record<Key, unknown>): Key[] {
  return Object.keys(record) as Key[];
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
