import type { Languages } from "../language.ts";
import {
  consistsOf,
  endsClause,
  endsSentence,
  isIn,
  type Lexicon,
  type List,
  phrasesIn,
  splitAfter,
  type Word,
  wordsOf,
} from "../lexicon.ts";
import { has, isPlain, lexiconsOf, POLITE } from "./reading.ts";

/** Whether the whole message asks for a person. What is less plain is left to the agent. */
export function asksForPerson(text: string, languages: Languages): boolean {
  const lexicons = lexiconsOf(languages);
  const words = wordsOf(text);
  const first = words.slice(0, words.findIndex(endsClause) + 1);
  const rest = isPlain(first, lexicons, ["no", "yes"]) ? words.slice(first.length) : words;
  return isForPerson(rest, lexicons);
}

/** What some part of a longer message says of getting a person. The stub goes by this. */
export function wishForPerson(
  text: string,
  languages: Languages,
): "wanted" | "refused" | undefined {
  const lexicons = lexiconsOf(languages);
  const sentences = splitAfter(wordsOf(text), endsSentence);
  const parts = sentences.flatMap((sentence) => {
    const phrases = phrasesIn(sentence, lexicons);
    const joints = new Set(
      phrases.filter((it) => isIn(it, "newMatter")).map(({ start }) => sentence[start]),
    );
    // "If this fails, I want a manager" is a plan.
    if (
      phrases.some(
        (it) => it.start === 0 && isIn(it, "reservation") && !isIn(it, "person", "besidePerson"),
      )
    )
      return [];
    return splitAfter(sentence, (word) => endsClause(word) || joints.has(word)).map((part) =>
      part.filter((word) => !joints.has(word)),
    );
  });
  const firsts = new Set<Word | undefined>(sentences.map(([first]) => first));
  // A word or two may only be a form of address: "Hi, agent, where is my order?"
  const asks = (part: Word[]): boolean =>
    (part.length > 2 || (firsts.has(part[0]) && endsSentence(part.at(-1) as Word))) &&
    isForPerson(part, lexicons);
  if (parts.some(asks)) return "wanted";
  const refuses = (part: Word[]): boolean =>
    has(part, lexicons, "negation") &&
    consistsOf(
      part.length,
      phrasesIn(part, lexicons),
      ["person"],
      ["negation", "besidePerson", ...POLITE],
    );
  return parts.some(refuses) ? "refused" : undefined;
}

function isForPerson(words: Word[], lexicons: Lexicon[]): boolean {
  const beside: List[] = ["besidePerson", "acknowledgement", ...POLITE];
  return consistsOf(words.length, phrasesIn(words, lexicons), ["person"], beside);
}
