import type { Section } from "../domain/articles.ts";
import { sum } from "../domain/money.ts";
import type { Article } from "./article.ts";
import { type Grammar, isTypoOf } from "./search-words.ts";
import { type Entry, entriesOf, PLACES } from "./section-terms.ts";
import { topOf } from "./top.ts";

/** What a term is worth wherever it is found, so that holding more terms comes first. */
const TERM_WEIGHT = 5;

/** Of two sections that hold the same terms, the one whose heading says more of them comes first. */
const HEADING_BONUS = 0.25;

/** What a synonym is worth, beside the customer's own word. */
const SYNONYM_WEIGHT = 0.75;

/** The share of a question's terms that a section must hold to be quoted unjudged. */
const MIN_COVERAGE = 0.75;

/** Each term costs a pass over the sections that hold it, and each unknown word one over all words. */
const MAX_TERMS = 12;

const MAX_RELATED = 20;

/** A part of a compound, such as "gift" in "giftcard", has at least this many letters. */
const MIN_PART = 3;

export interface Scored {
  section: Section;
  /** From 0 to 1: how much of the question it holds, and how prominently. */
  score: number;
}

export interface ArticleIndex {
  /** The sections that hold most of the words, best first. Of many words, the rarest are used. */
  related(words: string[]): Scored[];
  /** The section that answers a question, if one plainly does. `general`: it asks how things work. */
  answer(words: string[], general: boolean): Section | undefined;
}

/** How one section meets a question. */
interface Match {
  entry: Entry;
  /** How many of the question's terms it holds, itself or as a synonym, and how many as they are. */
  terms: number;
  exact: number;
  /** Whether one of them is in more than its text. */
  named: boolean;
  /** Unlike `score`, this does not favour a section for being short, or a word for being rare. */
  fit: number;
  score: number;
}

/** Indexes articles that are all in one language. */
export function indexArticles(articles: Article[], grammar: Grammar): ArticleIndex {
  const { stopWords, stem, synonymsOf } = grammar;
  const analysed = articles.map((article) => entriesOf(article, grammar));
  const entries = analysed.flatMap((it) => it.entries);
  const spellings = [...new Set(analysed.flatMap((it) => it.words)), ...stopWords];
  const meanSize = sum(entries, ({ places }) => places.size) / entries.length;
  /** For each term, the numbers of the entries that hold it, and where each does. */
  const postings = new Map<string, { ids: number[]; places: number[] }>();
  entries.forEach((entry, id) => {
    for (const [term, place] of entry.places) {
      const posting = postings.get(term) ?? { ids: [], places: [] };
      if (posting.ids.push(id) === 1) postings.set(term, posting);
      posting.places.push(place);
    }
  });

  const usesOf = (term: string): number => postings.get(term)?.ids.length ?? 0;
  const isKnown = (term: string): boolean => [term, ...synonymsOf(term)].some(usesOf);
  const rarityOf = (term: string): number => Math.log(1 + entries.length / (usesOf(term) || 1));

  function termsOf(words: string[]): string[] {
    let corrections = 0;
    const terms = [...new Set(words)].flatMap((typed) => {
      if (stopWords.has(typed)) return [];
      const term = stem(typed);
      if (isKnown(term)) return term;
      // The 45 of "after 45 days" is the customer's own, and no article is expected to hold it.
      if (/^\d+$/.test(typed)) return [];
      if (++corrections > MAX_TERMS) return term;
      const word = spellings.find((spelling) => isTypoOf(typed, spelling));
      if (word) return stopWords.has(word) ? [] : stem(word);
      return partsOf(typed) ?? term;
    });
    return [...new Set(terms)];
  }

  function partsOf(word: string): string[] | undefined {
    for (let at = MIN_PART; at <= Math.min(word.length - MIN_PART, 20); at++) {
      const parts = [word.slice(0, at), word.slice(at, 40)].map(stem);
      if (parts.every(usesOf)) return parts;
    }
    return undefined;
  }

  /** In the order of the sections. Each term counts once in each, by its best form there. */
  function match(terms: string[]): Match[] {
    const matches: (Match | undefined)[] = new Array(entries.length);
    const countedFor = new Int8Array(entries.length).fill(-1);
    const best = { fit: new Float32Array(entries.length), score: new Float32Array(entries.length) };
    terms.forEach((term, turn) => {
      for (const form of [term, ...synonymsOf(term)]) {
        const weight = form === term ? 1 : SYNONYM_WEIGHT;
        const rarity = Math.min(rarityOf(term), rarityOf(form));
        const { ids = [], places = [] } = postings.get(form) ?? {};
        ids.forEach((id, at) => {
          const [entry, place] = [entries[id] as Entry, places[at] as number];
          matches[id] ??= { entry, terms: 0, exact: 0, named: false, fit: 0, score: 0 };
          const found = matches[id];
          if (countedFor[id] !== turn) {
            countedFor[id] = turn;
            best.fit[id] = best.score[id] = 0;
            found.terms += 1;
            found.exact += Number(form === term);
          }
          found.named ||= place > PLACES.text;
          if (place === PLACES.heading) found.fit += HEADING_BONUS;
          found.fit += raise(best.fit, id, weight * (TERM_WEIGHT + place));
          found.score += raise(best.score, id, weight * rarity * prominence(entry, place));
        });
      }
    });
    return matches.filter((it) => it !== undefined);
  }

  /** From 0 to 1. A word says less about a long text than about a short one. */
  function prominence({ places }: Entry, place: number): number {
    if (place > PLACES.text) return (TERM_WEIGHT + place) / (TERM_WEIGHT + PLACES.heading);
    return 0.55 / Math.max(0.9, 0.7 + (0.3 * places.size) / meanSize);
  }

  return {
    related(words) {
      const terms = termsOf(words);
      const rarest = terms
        .filter(isKnown)
        .sort((a, b) => usesOf(a) - usesOf(b))
        .slice(0, MAX_TERMS);
      const unknown = terms.filter((term) => !isKnown(term)).slice(0, MAX_TERMS);
      const most = sum([...rarest, ...unknown], rarityOf);
      return topOf(match(rarest), MAX_RELATED, ({ score }) => score).map(({ entry, score }) => ({
        section: entry.section,
        score: score / most,
      }));
    },

    answer(words, general) {
      const terms = termsOf(words);
      const [first = ""] = terms;
      if (terms.length > MAX_TERMS) return undefined;
      const matches = match(terms);
      if (terms.length === 1) {
        if (!general) return undefined;
        const exact = matches.filter((it) => it.exact > 0);
        const holders = exact.length > 0 ? exact : matches.filter(({ named }) => named);
        const forms = [first, ...synonymsOf(first)];
        const isAbout = ({ entry }: Match): boolean => forms.some((it) => entry.title.has(it));
        return (holders.length === 1 ? holders[0] : holders.find(isAbout))?.entry.section;
      }
      // Of equals, the earlier section wins: an article opens with what matters most.
      const covering = matches.filter((it) => covers(it, terms.length));
      return topOf(covering, 1, ({ fit }) => fit)[0]?.entry.section;
    },
  };
}

/** Raises `values[at]` to `value` if it is lower, and returns by how much. */
function raise(values: Float32Array, at: number, value: number): number {
  const gain = Math.max(0, value - (values[at] ?? 0));
  if (gain > 0) values[at] = value;
  return gain;
}

/**
 * Whether a section holds nearly all of a question's terms, and is about them: one is in more than
 * its text, or else there are too many for the match to be chance.
 */
function covers({ terms, exact, named }: Match, termCount: number): boolean {
  return terms / termCount >= MIN_COVERAGE && (named || exact >= 3);
}
