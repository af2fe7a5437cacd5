import { grammarOf, searchWordsOf } from "./search-words.ts";

const MAX_CHARS = 1_000;

/** An order number, or an id such as `ORD-330` or `ch_1`. */
const RECORD_ID = /\d{4}|\p{L}[-_#]?\d{3}|#\s?\d|\b(?:ch|sub|in|inv|cus)_/iu;

/** A customer's message, as the search needs it. */
export interface Question {
  /** The words of the whole message, less stop words. */
  words: string[];
  /** Those of its sentences that end in a question mark, or all of them if none does. */
  asked: string[];
  /** Only the customer's own records can answer a personal one, so no article should. */
  scope: "personal" | "general" | "unclear";
}

/** `languages` are those that it may be written in, the likeliest first. */
export function readQuestion(query: string, languages: string[]): Question {
  const grammars = languages.map(grammarOf);
  const text = query.slice(0, MAX_CHARS);
  const questions = text.split(/(?<=[.!?\n])\s/).filter((sentence) => sentence.includes("?"));
  const asked = searchWordsOf(questions.join(" ") || text).join(" ");

  const { stopWords, idioms } = grammarOf(languages[0] ?? "");
  const meaningOf = (spelled: string): string[] =>
    idioms
      .reduce((rewritten, [idiom, meaning]) => rewritten.replace(idiom, meaning), spelled)
      .split(" ")
      .filter((word) => word && !stopWords.has(word));

  const fits = (kind: "personal" | "general"): boolean =>
    grammars.some((grammar) => grammar[kind].some((pattern) => pattern.test(asked)));
  const scopeOf = (): Question["scope"] => {
    if (text !== query || RECORD_ID.test(text)) return "personal";
    if (fits("general")) return "general";
    return fits("personal") ? "personal" : "unclear";
  };
  return {
    words: meaningOf(searchWordsOf(text).join(" ")),
    asked: meaningOf(asked),
    scope: scopeOf(),
  };
}
