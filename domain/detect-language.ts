import type { Language, Languages } from "./language.ts";
import { normalise, withoutAccents } from "./patterns.ts";

/** How well a text fits each language, from 0 to 1, by its code. */
export type Scores = Record<string, number>;

/** The lead that a language needs over the one that the conversation is in. */
const MARGIN = 0.1;
const ENOUGH_WORDS = 3;
const ENGLISH_SHARE = 0.3;

/** Two characters of these say as much as a word does in other scripts. */
const DENSE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]/gu;

/** Without ids, numbers and addresses, which are in no language. */
function wordsIn(text: string): string[] {
  const prose = normalise(text).replace(/[\w#.:/-]{0,64}[\d@_/][\w@.:/-]*/g, " ");
  return prose.match(/[\p{L}\p{M}']+/gu) ?? [];
}

/** Whether everyday English words make up enough of it. Most text does not need the library. */
export function isPlainEnglish(text: string, languages: readonly Language[]): boolean {
  const english = languages.find(({ code }) => code === "en")?.reply;
  const words = wordsIn(text);
  if (!english || words.some((word) => /[^a-z']/.test(word) || english.foreignWords?.has(word))) {
    return false;
  }
  const common = words.filter((word) => english.commonWords.has(word));
  // The shortest are words in many languages.
  return common.some(({ length }) => length > 2) && common.length >= words.length * ENGLISH_SHARE;
}

let library: Promise<typeof import("eld/extrasmall")> | undefined;

/** Empty if the text is too short to tell. The library takes 80 MB, so it is loaded at first need. */
export async function scoreLanguages(text: string, fewestWords = ENOUGH_WORDS): Promise<Scores> {
  const words = wordsIn(text);
  const dense = words.join("").match(DENSE)?.length ?? 0;
  if (words.length + dense / 2 < fewestWords) return {};
  library ??= import("eld/extrasmall");
  const found = (await library).eld.detect(words.join(" "));
  return found.isReliable() ? found.getScores() : {};
}

/** The best of the scores, if it is clearly ahead of each of the `rivals`. */
export function clearWinner(scores: Scores, rivals: readonly string[]): string | undefined {
  const [best] = Object.entries(scores).sort(([, a], [, b]) => b - a);
  return best && rivals.every((code) => best[1] >= (scores[code] ?? 0) + MARGIN)
    ? best[0]
    : undefined;
}

/**
 * Reads a customer's message, and returns what it makes of the ticket's language. A short or mixed
 * message changes nothing. With `any`, the result may be a language that the desk has no phrases for.
 */
export async function readLanguage(
  text: string,
  languages: Languages,
  any: boolean,
): Promise<(current: string) => string> {
  const codes = languages.map(({ code }) => code);
  const scores = isPlainEnglish(text, languages) ? {} : await scoreLanguages(text);
  const shipped = Object.fromEntries(
    Object.entries(scores).filter(([code]) => codes.includes(code)),
  );
  // A few words are easily taken for a neighbouring language, and the desk's own are likelier.
  const other = wordsIn(text).length === ENOUGH_WORDS ? undefined : clearWinner(scores, codes);
  return (current) => {
    if (other) return any ? other : current;
    if (Object.keys(scores).length > 0) return clearWinner(shipped, [current]) ?? current;
    const byWords =
      languages.some((it) => it.code === current && it.reply) ||
      wordsIn(text).length > ENOUGH_WORDS;
    return (byWords && languageByWords(text, languages)?.code) || current;
  };
}

/** Tells English from Spanish by their commonest words, even in a word or two. */
export function languageByWords(
  text: string,
  languages: readonly Language[],
): Language | undefined {
  const written = withoutAccents(normalise(text)).match(/(?<![\w-])[\p{L}']{2,}(?![\w-])/gu) ?? [];
  const telling = written.filter(
    (word) => languages.filter(({ reply }) => reply?.commonWords.has(word)).length === 1,
  );
  const [best, next] = languages
    .map((language) => ({
      language,
      hits: telling.filter((it) => language.reply?.commonWords.has(it)),
    }))
    .sort((a, b) => b.hits.length - a.hits.length);
  if (!best || best.hits.length <= 1.5 * (next?.hits.length ?? 0)) return undefined;
  const [first = "", second] = best.hits;
  return second || (first.length > 2 && written.length <= 3) ? best.language : undefined;
}
