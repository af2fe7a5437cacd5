import type { CustomerPatterns, Language, Languages } from "./language.ts";
import { normalise, withoutAccents } from "./patterns.ts";

/** Code acts on `yes` and `no` with no model. `opens_with_yes` only lets an agent confirm. */
export type Consent = "yes" | "no" | "opens_with_yes" | "none";

type PatternName = keyof CustomerPatterns;

/** No plain answer has more words than this. */
const PLAIN_WORDS = 16;

const SYMBOLS: Partial<Record<PatternName, RegExp>> = {
  yes: /^[👍👌✅✔]$/u,
  no: /^[👎❌]$/u,
  goodbye: /^👋$/u,
  courtesy: /^[🙏😊🙂😀😃☺❤]$/u,
};

/** Marks that leave an answer in doubt in any language: trailing off, a sum, a sour face. */
const DOUBTFUL = /\.\.|[%\p{Sc}]|(?![👍👌✅✔🙏😊🙂😀😃☺❤])\p{Extended_Pictographic}/u;

export function readConsent(text: string, languages: Languages): Consent {
  const message = tidy(text);
  const tokens = message.split(" ");
  if (consistsOf(tokens, "no", ["besideNo"], languages)) return "no";
  if (DOUBTFUL.test(message)) return "none";
  if (consistsOf(tokens, "yes", ["besideYes"], languages)) {
    return finds("question", message, languages) ? "none" : "yes";
  }
  return opensWithYes(message, languages) ? "opens_with_yes" : "none";
}

/** Whether the message plainly asks for a person. What is less plain is left to the agent. */
export function asksForPerson(text: string, languages: Languages): boolean {
  const sentences = normalise(text)
    .split(/[.!?¿¡\n—–]| - |\p{Extended_Pictographic}/u)
    .map((sentence) => sentence.trim());
  return languages.some(({ customer }) =>
    sentences.some((sentence) => {
      const request = customer.wantsPerson.exec(sentence);
      if (!request || customer.notYet.test(sentence)) return false;
      return !customer.notAsking.test(sentence.slice(0, request.index));
    }),
  );
}

/** Whether the whole message closes the conversation. Thanks alone do not. */
export function saysGoodbye(text: string, languages: Languages): boolean {
  return consistsOf(tidy(text).split(" "), "goodbye", ["no", "besideNo"], languages);
}

/** The language that the text is written in, if it gives enough evidence. */
export function detectLanguage(text: string, languages: Languages): Language | undefined {
  const written = withoutAccents(normalise(text)).match(/(?<![\w-])[\p{L}']{2,}(?![\w-])/gu) ?? [];
  const telling = written.filter(
    (word) => languages.filter(({ commonWords }) => commonWords.has(word)).length === 1,
  );
  const [best, next] = languages
    .map((language) => ({ language, hits: telling.filter((it) => language.commonWords.has(it)) }))
    .sort((a, b) => b.hits.length - a.hits.length);
  if (!best || best.hits.length <= 1.5 * (next?.hits.length ?? 0)) return undefined;
  const [first = "", second] = best.hits;
  return second || (first.length > 2 && written.length <= 3) ? best.language : undefined;
}

/** One line, in which every emoji is a word and punctuation clings to the word before it. */
function tidy(text: string): string {
  return normalise(text)
    .replace(/\p{Emoji_Modifier}|¡|[:;]-?\)/gu, "")
    .replace(/\p{Extended_Pictographic}/gu, " $& ")
    .replace(/\n/g, "; ")
    .replace(/[—–]| - /g, ", ")
    .replace(/ ?([,.;!]+) ?/g, "$1 ")
    .replace(/ +/g, " ")
    .trim();
}

function finds(name: PatternName, text: string, languages: Languages): boolean {
  return SYMBOLS[name]?.test(text) || languages.some(({ customer }) => customer[name].test(text));
}

/** Whether the words divide into known phrases and courtesies, with `core` among them. */
function consistsOf(
  tokens: string[],
  core: PatternName,
  extras: PatternName[],
  languages: Languages,
): boolean {
  if (tokens.length > PLAIN_WORDS) return false;
  // For each number of words that divides into phrases: whether one of them can be the core.
  const divides = new Map([[0, false]]);
  for (let start = 0; start < tokens.length; start++) {
    if (!divides.has(start)) continue;
    for (let end = start + 1; end <= tokens.length; end++) {
      const phrase = tokens
        .slice(start, end)
        .join(" ")
        .replace(/(?<![,.;!])[,.;!]+$/, "");
      const is = (name: PatternName): boolean => finds(name, phrase, languages);
      if (is(core)) divides.set(end, true);
      else if (is("courtesy") || extras.some(is)) {
        divides.set(end, Boolean(divides.get(start) || divides.get(end)));
      }
    }
  }
  return divides.get(tokens.length) ?? false;
}

function opensWithYes(message: string, languages: Languages): boolean {
  if (finds("reservation", message, languages)) return false;
  const starts = languages.map(({ customer }) => message.search(customer.newMatter));
  const answer = message.slice(0, Math.min(...starts.filter((start) => start >= 0)));
  // A number that stands alone is a quantity or a sum, and so may be other terms.
  if (/[?¿]|(?<![\w#-])\d/.test(answer) || finds("question", answer, languages)) return false;

  if (consistsOf(answer.split(" "), "yes", ["besideYes"], languages)) return true;

  const tokens = message.split(" ");
  // In "ok, I'll ask my wife" the first word only acknowledges the offer.
  while (finds("acknowledgement", tokens[0]?.replace(/[,.;!]+$/, "") ?? "", languages)) {
    tokens.shift();
  }
  return tokens.slice(0, PLAIN_WORDS).some((token, index) => {
    const rest = tokens.slice(index + 1).join(" ");
    const ends = !/\p{L}$/u.test(token) || finds("afterYes", rest, languages);
    return ends && consistsOf(tokens.slice(0, index + 1), "yes", [], languages);
  });
}
