import type { Section } from "../domain/articles.ts";
import { groupBy } from "../domain/group-by.ts";
import { sum } from "../domain/money.ts";
import type { Article } from "./article.ts";
import { type Grammar, isTypoOf } from "./search-words.ts";
import { entriesOf, PLACES } from "./section-terms.ts";
import { topOf } from "./top.ts";

/** What a term is worth wherever it is found, so that holding more terms comes first. */
const TERM_WEIGHT = 5;
const MOST_FIT = TERM_WEIGHT + PLACES.heading;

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

/** How each section meets a question, by the section's number. An object for each would be slower. */
interface Tally {
  /** The sections that hold any of its terms, in order. */
  ids: number[];
  /** How many of the terms each holds, itself or as a synonym, and how many as they are. */
  terms: Uint8Array;
  exact: Uint8Array;
  /** 1 if one of them is in more than its text. */
  named: Uint8Array;
  /** Unlike `score`, this does not favour a section for being short, or a word for being rare. */
  fit: Float64Array;
  score: Float64Array;
}

/** Indexes articles that are all in one language. */
export function indexArticles(articles: Article[], grammar: Grammar): ArticleIndex {
  const { stopWords, stem, synonymsOf } = grammar;
  const analysed = articles.map((article) => entriesOf(article, grammar));
  const entries = analysed.flatMap((it) => it.entries);
  const spellings = [...new Set(analysed.flatMap((it) => it.words)), ...stopWords];
  const spellingsFrom = groupBy(spellings, (word) => [word[0]]);
  const meanSize = sum(entries, ({ places }) => places.size) / entries.length;
  // A word says less about a long text than about a short one.
  const inText = Float64Array.from(
    entries,
    ({ places }) => 0.55 / Math.max(0.9, 0.7 + (0.3 * places.size) / meanSize),
  );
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
      const word = spellingsFrom(typed.charAt(0)).find((spelling) => isTypoOf(typed, spelling));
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

  /** Each term counts once in each section, by its best form there. */
  function tally(terms: string[]): Tally {
    const counts = (): Uint8Array => new Uint8Array(entries.length);
    const sums = (): Float64Array => new Float64Array(entries.length);
    const all = { terms: counts(), exact: counts(), named: counts(), fit: sums(), score: sums() };
    const best = { fit: sums(), score: sums() };
    for (const term of terms) {
      best.fit.fill(0);
      best.score.fill(0);
      for (const form of [term, ...synonymsOf(term)]) {
        const weight = form === term ? 1 : SYNONYM_WEIGHT;
        const rarity = Math.min(rarityOf(term), rarityOf(form));
        const { ids = [], places = [] } = postings.get(form) ?? {};
        for (let at = 0; at < ids.length; at++) {
          const id = ids[at] as number;
          const place = places[at] as number;
          const inMore = place > PLACES.text;
          const prominence = inMore ? (TERM_WEIGHT + place) / MOST_FIT : (inText[id] as number);
          if (best.fit[id] === 0) add(all.terms, id, 1);
          if (form === term) add(all.exact, id, 1);
          if (inMore) all.named[id] = 1;
          if (place === PLACES.heading) add(all.fit, id, HEADING_BONUS);
          add(all.fit, id, raise(best.fit, id, weight * (TERM_WEIGHT + place)));
          add(all.score, id, raise(best.score, id, weight * rarity * prominence));
        }
      }
    }
    const ids: number[] = [];
    for (let id = 0; id < entries.length; id++) if (all.terms[id]) ids.push(id);
    return { ids, ...all };
  }

  const sectionOf = (id = -1): Section | undefined => entries[id]?.section;

  return {
    related(words) {
      const terms = termsOf(words);
      const rarest = terms
        .filter(isKnown)
        .sort((a, b) => usesOf(a) - usesOf(b))
        .slice(0, MAX_TERMS);
      const unknown = terms.filter((term) => !isKnown(term)).slice(0, MAX_TERMS);
      const most = sum([...rarest, ...unknown], rarityOf);
      const { ids, score } = tally(rarest);
      return topOf(ids, MAX_RELATED, score).map((id) => ({
        section: sectionOf(id) as Section,
        score: (score[id] as number) / most,
      }));
    },

    answer(words, general) {
      const terms = termsOf(words);
      const [first = ""] = terms;
      if (terms.length > MAX_TERMS || (terms.length === 1 && !general)) return undefined;
      const found = tally(terms);
      if (terms.length === 1) {
        const exact = found.ids.filter((id) => found.exact[id]);
        const holders = exact.length > 0 ? exact : found.ids.filter((id) => found.named[id]);
        const forms = [first, ...synonymsOf(first)];
        const isAbout = (id: number): boolean => forms.some((it) => entries[id]?.title.has(it));
        return sectionOf(holders.length === 1 ? holders[0] : holders.find(isAbout));
      }
      // Of equals, the earlier section wins: an article opens with what matters most.
      const covering = found.ids.filter((id) => covers(found, id, terms.length));
      return sectionOf(topOf(covering, 1, found.fit)[0]);
    },
  };
}

function add(values: Uint8Array | Float64Array, at: number, amount: number): void {
  values[at] = (values[at] as number) + amount;
}

/** Raises `values[at]` to `value` if it is lower, and returns by how much. */
function raise(values: Float64Array, at: number, value: number): number {
  const gain = Math.max(0, value - (values[at] as number));
  if (gain > 0) values[at] = value;
  return gain;
}

/**
 * Whether a section holds nearly all of a question's terms, and is about them: one is in more than
 * its text, or else there are too many for the match to be chance.
 */
function covers({ terms, exact, named }: Tally, id: number, termCount: number): boolean {
  return (terms[id] ?? 0) / termCount >= MIN_COVERAGE && (named[id] === 1 || (exact[id] ?? 0) >= 3);
}
