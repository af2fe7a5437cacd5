import MiniSearch, { type SearchResult } from "minisearch";
import type { Section } from "../domain/articles.ts";
import { sum } from "../domain/money.ts";
import type { Article } from "./folder.ts";
import { type Grammar, isTypoOf, wordsOf } from "./search-words.ts";

/** How much a word in each field says about what a section is for. */
const WEIGHTS: Record<string, number> = { heading: 5, title: 4, keywords: 3, topic: 2, text: 1 };

/** What a term is worth wherever it is found, so that holding more terms comes first. */
const TERM_WEIGHT = 5;

/** The share of a question's terms that a section must hold to be quoted unjudged. */
const MIN_COVERAGE = 0.75;

/** Each term costs a pass over the sections that hold it, and each unknown word one over all words. */
const MAX_TERMS = 12;

export interface ArticleIndex {
  /** The sections that hold any of the words, best first. Of many words, the rarest are used. */
  related(words: string[]): Section[];
  /** The section that answers a question, if one plainly does. `general`: it asks how things work. */
  answer(words: string[], general: boolean): Section | undefined;
}

/** Indexes articles that are all in one language. */
export function indexArticles(articles: Article[], grammar: Grammar): ArticleIndex {
  const { stopWords, stem } = grammar;
  const stems = new Map<string, string>();
  const uses = new Map<string, number>();
  const index = new MiniSearch({
    fields: Object.keys(WEIGHTS),
    tokenize: wordsOf,
    processTerm(word) {
      if (stopWords.has(word)) return null;
      const term = stems.get(word) ?? stem(word);
      stems.set(word, term);
      uses.set(term, (uses.get(term) ?? 0) + 1);
      return term;
    },
    searchOptions: { boost: WEIGHTS, processTerm: (term) => term, tokenize: (q) => q.split(" ") },
  });
  const entries = articles.flatMap(({ sections, keywords }) =>
    sections.map((entry) => ({ ...entry, topic: keywords })),
  );
  index.addAll(
    entries.map(({ section, ...fields }, id) => ({
      id,
      ...section,
      ...fields,
      text: withImplied(section.text, grammar),
    })),
  );
  const spellings = [...stems.keys(), ...stopWords];

  function termsOf(words: string[]): string[] {
    let corrections = 0;
    const terms = [...new Set(words)].flatMap((typed) => {
      if (stopWords.has(typed)) return [];
      const term = stem(typed);
      if (uses.has(term)) return term;
      // The 45 of "after 45 days" is the customer's own, and no article is expected to hold it.
      if (/^\d+$/.test(typed)) return [];
      if (++corrections > MAX_TERMS) return term;
      const word = spellings.find((spelling) => isTypoOf(typed, spelling)) ?? typed;
      return stopWords.has(word) ? [] : stem(word);
    });
    return [...new Set(terms)];
  }

  return {
    related(words) {
      const rarest = termsOf(words)
        .filter((term) => uses.has(term))
        .sort((a, b) => (uses.get(a) ?? 0) - (uses.get(b) ?? 0))
        .slice(0, MAX_TERMS);
      return index.search(rarest.join(" ")).flatMap(({ id }) => entries[id]?.section ?? []);
    },

    answer(words, general) {
      const terms = termsOf(words);
      if (terms.length > MAX_TERMS) return undefined;
      const results = index.search(terms.join(" "));
      // Of equals, the earlier section wins: an article opens with what matters most.
      results.sort((a, b) => a.id - b.id);
      const [best] =
        terms.length === 1
          ? results.filter((result) => general && (results.length === 1 || isInTitle(result)))
          : results
              .filter((found) => covers(found, terms.length))
              .sort((a, b) => fitOf(b) - fitOf(a));
      return best && entries[best.id]?.section;
    },
  };
}

function withImplied(text: string, { implied }: Grammar): string {
  return [text, ...implied.filter(([sign]) => sign.test(text)).map(([, words]) => words)].join(" ");
}

function isInTitle({ match }: SearchResult): boolean {
  return Object.values(match).flat().includes("title");
}

/**
 * Whether a section holds nearly all of a question's terms, and is about them: one is in more than
 * its text, or else there are too many for the match to be chance.
 */
function covers({ match }: SearchResult, termCount: number): boolean {
  const found = Object.values(match);
  const named = found.flat().some((field) => field !== "text");
  return found.length / termCount >= MIN_COVERAGE && (named || found.length >= 3);
}

/** Unlike the search score, this does not favour a section for being short or for repeating itself. */
function fitOf({ match }: SearchResult): number {
  const weightOf = (fields: string[]): number => Math.max(...fields.map((f) => WEIGHTS[f] ?? 0));
  return sum(Object.values(match), (fields) => TERM_WEIGHT + weightOf(fields));
}
