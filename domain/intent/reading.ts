import type { Language } from "../language.ts";
import {
  consistsOf,
  createLexicon,
  isIn,
  type Lexicon,
  type List,
  phrasesIn,
  type Word,
} from "../lexicon.ts";

const EMOJI = createLexicon([
  ["acknowledgement", [..."👍👌"]],
  ["agreement", [..."✅✔"]],
  ["no", [..."👎❌"]],
  ["goodbye", ["👋"]],
  ["courtesy", [..."🙏😊🙂😀😃☺❤"]],
]);

export const POLITE: List[] = ["courtesy", "thanks"];

export function lexiconsOf(languages: readonly Language[]): Lexicon[] {
  return [EMOJI, ...new Set(languages.map(({ customer }) => customer))];
}

export function has(words: Word[], lexicons: Lexicon[], ...lists: List[]): boolean {
  return phrasesIn(words, lexicons).some((phrase) => isIn(phrase, ...lists));
}

/** Whether the words hold nothing but such phrases and politeness, and ask nothing. */
export function isPlain(
  words: Word[],
  lexicons: Lexicon[],
  core: List[],
  beside: List[] = [],
): boolean {
  if (words.some(({ stop }) => stop.includes("?"))) return false;
  return consistsOf(words.length, phrasesIn(words, lexicons), core, [...beside, ...POLITE]);
}
