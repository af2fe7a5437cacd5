import {
  endsClause,
  isIn,
  type Lexicon,
  type List,
  type Phrase,
  phrasesIn,
  singular,
  splitAfter,
  THINGS,
  type Word,
  wordsOf,
} from "../lexicon.ts";
import { has, isPlain, POLITE } from "./reading.ts";

/** What the open offers concern. */
export interface Offered {
  /** Their kinds of thing, as a language's file lists them under `things`, or their own words. */
  about: readonly string[];
  /** Their records' ids, their sums, and the names of their items, plans and payment methods. */
  names: readonly string[];
  /** The variants or addresses that they take away, and those that they put in their place. */
  replaces?: readonly { from: string; to: string }[];
  /** There is more than one offer. */
  several?: boolean;
  /** What the customer wrote to ask for them, if it is not in the language of those names. */
  askedAs?: string;
  /** The names of all the customer's goods and plans. */
  owned?: readonly string[];
  /** News came after the question, and a bare "ok" may only acknowledge that. */
  needsFirmYes?: boolean;
}

const METHODS: List[] = ["card", "original", "paypal", "gift_card", "store_credit"];
/** To name one of these is to say how it should be done, even in a sentence after the yes. */
const TERMS: List[] = [...METHODS, "exchange", "address", "resumption"];
/** An offer that names one of such a list rules out the others. */
const ALTERNATIVES: List[] = ["colour", "size", "brand"];
const OBJECTIONS: List[] = ["negation", "reservation", "retraction", "pause"];

/** Stands for a word that has been found harmless. It is in no list. */
const BLANK = "\ue001";

/** Holds a customer's words against what is on offer. */
export class OfferMatcher {
  readonly #lexicons: Lexicon[];
  readonly #kinds: List[];
  readonly #known: Set<string>;
  readonly #sums: Set<string>;
  readonly #chosen: Set<string>;
  readonly #former: Set<string>;
  readonly #asked: Set<string>;
  readonly #goods: Set<string>;
  readonly #alternatives: List[];

  constructor(offered: Offered, lexicons: Lexicon[]) {
    const { about, names, replaces = [], askedAs = "", owned = [] } = offered;
    this.#lexicons = lexicons;
    this.#kinds = THINGS.filter((kind) => about.includes(kind));
    const ownWords = about.filter((it) => !this.#kinds.includes(it as List));
    const chosen = replaces.map(({ to }) => to);
    const words = wordsOf([...ownWords, ...names, ...chosen].join("\n"));
    this.#known = keysOf(words);
    this.#sums = keysOf(
      words.filter(({ text }, at) => /\d[.,]\d/.test(text) || isSign(words[at - 1])),
    );
    this.#chosen = keysOf(wordsOf(chosen.join("\n")));
    this.#former = keysOf(wordsOf(replaces.map(({ from }) => from).join("\n")));
    this.#asked = keysOf(wordsOf(askedAs));
    // Goods go by the last word of their name: "the stand".
    this.#goods = new Set(owned.map((name) => keyOf(wordsOf(name).at(-1)?.text ?? "")));
    this.#alternatives = ALTERNATIVES.filter((list) => has(words, lexicons, list));
  }

  /**
   * The same words, with a blank for each that only looks like an objection: "nothing else",
   * or "keep it going" when that is the offer.
   */
  withoutHarmless(words: Word[]): Word[] {
    return splitAfter(words, endsClause).flatMap((clause) => {
      const phrases = phrasesIn(clause, this.#lexicons);
      // How far the longest objection that starts at each word reaches.
      const reach = clause.map(() => 0);
      for (const { start, end } of phrases.filter((it) => isIn(it, ...OBJECTIONS))) {
        reach[start] = Math.max(reach[start] ?? 0, end);
      }
      const breaks = new Set(
        phrases.filter((it) => isIn(it, "newMatter", ...POLITE)).map(({ start }) => start),
      );
      const namesChoice =
        clause.some(
          ({ text }) => this.#chosen.has(keyOf(text)) && !this.#former.has(keyOf(text)),
        ) || this.#thingsIn(clause).some((it) => isIn(it, ...METHODS) && isIn(it, ...this.#kinds));
      // "I no longer need the lamp" is a reason, and "I no longer need the refund" is not.
      const isComplete = ({ end }: Phrase): boolean => {
        let at = end;
        while (this.#isKnown(clause[at]) && !breaks.has(at)) at++;
        return breaks.has(at) || !/\p{L}/u.test(clause[at]?.text ?? "");
      };
      const isHarmless = (phrase: Phrase): boolean => {
        const furthest = Math.max(...reach.slice(phrase.start, phrase.end));
        if (furthest > phrase.end) return false;
        if (isIn(phrase, "harmless")) return true;
        if (isIn(phrase, "instead")) return namesChoice && isComplete(phrase);
        if (furthest === 0 || !isIn(phrase, ...this.#kinds)) return false;
        return !isIn(phrase, "unwanted") || isComplete(phrase);
      };
      const blanks = placesOf(phrases.filter(isHarmless));
      return clause.map((word, at) => (blanks.has(at) ? { ...word, text: BLANK } : word));
    });
  }

  /** Whether words that answer the offer name anything that it does not hold. */
  namesAnother(words: Word[]): boolean {
    const isName = (word: Word): boolean => isNumbered(word) || this.#goods.has(keyOf(word.text));
    return (
      words.some((word) => isName(word) && !this.#isKnown(word)) ||
      this.#namesOther(words, THINGS) ||
      this.changesTerms(words) ||
      this.#hasOtherObject(words, "act", ["pronoun"])
    );
  }

  /** Whether the words ask for it in another way: for another sum, variant, address or method. */
  changesTerms(words: Word[]): boolean {
    return (
      this.#namesOther(words, TERMS) ||
      this.#hasOtherObject(words, "destination", []) ||
      phrasesIn(words, this.#lexicons).some(
        (it) => this.#isOtherAlternative(words, it) || this.#leadsElsewhere(words, it),
      ) ||
      this.#namesOtherSum(words)
    );
  }

  namesOtherMethod(words: Word[]): boolean {
    return this.#namesOther(words, METHODS);
  }

  #isKnown(word: Word | undefined): boolean {
    return word !== undefined && this.#known.has(keyOf(word.text));
  }

  /** Of two that overlap, the later and longer counts: a "gift card" is no "card". */
  #thingsIn(words: Word[]): Phrase[] {
    const things = phrasesIn(words, this.#lexicons).filter((it) => isIn(it, ...THINGS));
    const over = new Map<number, Phrase[]>();
    for (const thing of things) {
      for (const at of placesOf([thing])) over.set(at, [...(over.get(at) ?? []), thing]);
    }
    return things.flatMap((thing) => {
      const rivals = over.get(thing.end - 1)?.filter((it) => lengthOf(it) >= lengthOf(thing)) ?? [];
      if (rivals.some(({ start, end }) => start !== thing.start || end !== thing.end)) return [];
      // Languages may give the same words different meanings.
      return { ...thing, lists: rivals.flatMap(({ lists }) => lists) };
    });
  }

  #namesOther(words: Word[], lists: readonly List[]): boolean {
    return splitAfter(words, endsClause).some((clause) =>
      this.#thingsIn(clause).some(
        (it) =>
          isIn(it, ...lists) &&
          !isIn(it, ...this.#kinds) &&
          !clause.slice(it.start, it.end).every((word) => this.#isKnown(word)),
      ),
    );
  }

  /** What follows "refund the" or "send it to" must be on offer, or a word that stands for it. */
  #hasOtherObject(words: Word[], verbs: List, standIns: List[]): boolean {
    return splitAfter(words, endsClause).some((clause) => {
      const verb = phrasesIn(clause, this.#lexicons).find((it) => isIn(it, verbs));
      const object = verb ? clause.slice(verb.end) : [];
      const spoken = object.filter(({ text }) => text !== BLANK);
      if (isPlain(spoken, this.#lexicons, [], ["besideYes"])) return false;
      const telling = object.filter(({ text }) => text.length > 3 || /[^\p{sc=Latin}]/u.test(text));
      if (telling.some(({ text }) => this.#asked.has(keyOf(text)))) return false;
      // "New address" is blank by now, if that is the offer.
      if (verbs === "destination" && spoken.length < object.length) return false;
      return (
        !object.some((word) => this.#isKnown(word)) &&
        !has(object, this.#lexicons, ...standIns, ...this.#kinds)
      );
    });
  }

  #isOtherAlternative(words: Word[], phrase: Phrase): boolean {
    if (!isIn(phrase, ...this.#alternatives)) return false;
    const isOffered = (word: Word): boolean =>
      this.#isKnown(word) ||
      this.#asked.has(keyOf(word.text)) ||
      // "Medium" is M.
      (isIn(phrase, "size") && this.#known.has(word.text.charAt(0)));
    return !words.slice(phrase.start, phrase.end).every(isOffered);
  }

  /** "The blue one" may be what goes back, and "in blue" is what they want. */
  #leadsElsewhere(words: Word[], phrase: Phrase): boolean {
    if (this.#chosen.size === 0 || !isIn(phrase, "towards")) return false;
    return words.slice(phrase.end, phrase.end + 2).some(({ text }, at) => {
      const key = keyOf(text);
      if (this.#chosen.has(key) || endsClause(words[phrase.end + at - 1] as Word)) return false;
      return this.#former.has(key) || (/^\d$/.test(text) && !this.#known.has(key));
    });
  }

  #namesOtherSum(words: Word[]): boolean {
    const isSum = (word: Word | undefined): boolean => this.#sums.has(keyOf(word?.text ?? ""));
    return [
      ...words.flatMap((word, start) => (isSign(word) ? { start, end: start + 1 } : [])),
      ...phrasesIn(words, this.#lexicons).filter((it) => isIn(it, "currency")),
    ].some(({ start, end }) => !isSum(words[start - 1]) && !isSum(words[end]));
  }
}

/** An id, a sum or a count. A single digit is left to the agent: "the 2 mugs". */
export function isNumbered(word: Word): boolean {
  return isSign(word) || (word.text.length > 1 && /\d/.test(word.text));
}

function isSign(word: Word | undefined): boolean {
  return /\p{Sc}/u.test(word?.text ?? "");
}

/** The same for a word and its plural, and for "1,200.50" and "1.200,5". */
function keyOf(text: string): string {
  const [, whole, cents = ""] = /^(\d+(?:[.,]\d{3})*)(?:[.,](\d\d?))?$/.exec(text) ?? [];
  if (!whole) return singular(text) || text;
  return `${whole.replace(/\D/g, "")}.${cents}`.replace(/\.0*$|(?<=\.\d)0$/, "");
}

function keysOf(words: Word[]): Set<string> {
  return new Set(words.flatMap(({ text }) => [text, ...text.split(/[-_]/)]).map(keyOf));
}

function lengthOf({ start, end }: Phrase): number {
  return end - start;
}

function placesOf(phrases: Phrase[]): Set<number> {
  return new Set(
    phrases.flatMap((it) => Array.from({ length: lengthOf(it) }, (_, at) => it.start + at)),
  );
}
