import { FILLER, plain } from "./words.ts";

const MAX_PARTS = 12;
const STEM_CHARS = 5;
const SENTENCE_END = /(?<=[.?!;])\s+|\n+/;
const CLAUSE_BREAK =
  /,\s+(?:and |y )?(?:also |también )?|:\s+|\s(?:and|y|plus|as well as)\s(?:also |también )?/i;

export interface Part {
  text: string;
  /** Whether its sentence is a question. */
  asked: boolean;
}

/** A message cut at its sentences, commas and "and"s. A part may or may not be a request. */
export function partsOf(message: string): Part[] {
  return message
    .split(SENTENCE_END)
    .flatMap((sentence) =>
      sentence
        .split(CLAUSE_BREAK)
        .map((text) => ({ text: text.trim(), asked: sentence.includes("?") })),
    )
    .filter(({ text }) => subjectsOf(text).length > 0)
    .slice(0, MAX_PARTS);
}

/** The stems of the words that name something. */
export function subjectsOf(text: string): string[] {
  return (plain(text).match(/[\p{L}\p{N}]+/gu) ?? [])
    .filter((word) => !FILLER.has(word))
    .map((word) => word.replace(/(?<=...)(?:ing|ed|s)$/, "").slice(0, STEM_CHARS));
}
