import { normalise } from "./patterns.ts";

/** The lists under `customer` in a language's file. docs/languages.md says what each is for. */
export const LISTS = [
  "yes",
  "agreement",
  "acknowledgement",
  "besideYes",
  "beforeYes",
  "afterYes",
  "no",
  "besideNo",
  "goodbye",
  "courtesy",
  "thanks",
  "negation",
  "reservation",
  "harmless",
  "instead",
  "pause",
  "retraction",
  "question",
  "newMatter",
  "act",
  "pronoun",
  "destination",
  "towards",
  "currency",
  "colour",
  "size",
  "brand",
  "person",
  "besidePerson",
  "contact",
  "besideAddress",
] as const;

/** The kinds of thing that the built-in offers are about. */
export const THINGS = [
  "refund",
  "charge",
  "order",
  "subscription",
  "cancellation",
  "exchange",
  "address",
  "change",
  "resumption",
  "unwanted",
  "original",
  "card",
  "paypal",
  "gift_card",
  "store_credit",
] as const;

export type List = (typeof LISTS)[number] | (typeof THINGS)[number];

/** The lists that each phrase is in. The start of a phrase has an entry too, which may be empty. */
export type Lexicon = ReadonlyMap<string, readonly List[]>;

/** A word, an emoji, or one character of a script that has no spaces. */
export interface Word {
  text: string;
  /** The punctuation that follows it. */
  stop: string;
}

/** The words from `start` up to `end` are a phrase of these lists. */
export interface Phrase {
  start: number;
  end: number;
  lists: readonly List[];
}

const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}ー]`;
const LETTER = String.raw`(?:(?!${UNSPACED})[\p{L}\p{M}\p{N}_])`;
const STOP = String.raw`,.;:!?\n`;
const WORD = new RegExp(
  String.raw`(${LETTER}+(?:(?:['-]|(?<=\d)[.,](?=\d))${LETTER}+)*|[^ ${STOP}])([ ${STOP}]*)`,
  "gu",
);

export function wordsOf(text: string): Word[] {
  const tidy = normalise(text)
    .replace(/\p{Emoji_Modifier}|[¡¿]|[:;]-?\)/gu, "")
    .replace(/[—–、،]| - /g, ",")
    .replace(/[。।]/g, ".")
    .replaceAll("؟", "?");
  return [...tidy.matchAll(WORD)].map(([, word = "", stop = ""]) => ({
    text: word,
    stop: stop.replaceAll(" ", ""),
  }));
}

/** Each phrase is also known as it is typed in a hurry: with no accents, or no apostrophes. */
export function createLexicon(lists: Iterable<readonly [List, string[]]>): Lexicon {
  const lexicon = new Map<string, List[]>();
  for (const [list, phrases] of lists) {
    for (const spelling of phrases.flatMap(spellingsOf)) {
      let key = "";
      for (const { text } of wordsOf(spelling)) {
        key += ` ${text}`;
        if (!lexicon.has(key)) lexicon.set(key, []);
      }
      lexicon.get(key)?.push(list);
    }
  }
  return lexicon;
}

function spellingsOf(phrase: string): string[] {
  const bare = phrase
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize();
  return [...new Set([phrase, bare, bare.replaceAll("'", ""), bare.replace(/['-]/g, " ")])];
}

/** Every phrase in the words, in the order of their starts. None runs past the end of a sentence. */
export function phrasesIn(words: Word[], lexicons: Lexicon[]): Phrase[] {
  const phrases: Phrase[] = [];
  for (let start = 0; start < words.length; start++) {
    for (const lexicon of lexicons) {
      let key = "";
      for (let end = start + 1; end <= words.length; end++) {
        const word = words[end - 1] as Word;
        key += ` ${word.text}`;
        const lists = lexicon.get(key);
        if (lists?.length) phrases.push({ start, end, lists });
        if (!lists || endsSentence(word)) break;
      }
    }
  }
  return phrases;
}

export function isIn({ lists }: Phrase, ...wanted: List[]): boolean {
  return wanted.some((list) => lists.includes(list));
}

export function endsSentence({ stop }: Word): boolean {
  return /[.!?\n]/.test(stop);
}

export function endsClause({ stop }: Word): boolean {
  return stop !== "";
}

export function splitAfter(words: Word[], ends: (word: Word) => boolean): Word[][] {
  const parts: Word[][] = [[]];
  for (const word of words) {
    parts.at(-1)?.push(word);
    if (ends(word)) parts.push([]);
  }
  return parts.filter((part) => part.length > 0);
}

/** Whether `length` words divide into these phrases alone, with one from `core` among them. */
export function consistsOf(
  length: number,
  phrases: Phrase[],
  core: List[],
  beside: List[],
): boolean {
  // For each number of words that divides into phrases: whether one of them can be the core.
  const divides = new Map([[0, core.length === 0]]);
  for (const phrase of phrases) {
    const before = divides.get(phrase.start);
    if (before === undefined || !isIn(phrase, ...core, ...beside)) continue;
    divides.set(phrase.end, before || isIn(phrase, ...core) || divides.get(phrase.end) === true);
  }
  return divides.get(length) ?? false;
}

/** Roughly the same for a word and its plural: "mug" and "mugs", "vase" and "vases". */
export function singular(word: string): string {
  return word.replace(/e?s$|e$/, "");
}
