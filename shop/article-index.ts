import MiniSearch, { type SearchResult } from "minisearch";
import type { SectionMatch } from "../domain/articles.ts";
import type { Article } from "./article-folder.ts";
import { type Grammar, isTypoOf, wordsOf } from "./search-words.ts";

/** How much a word in each field says about what a section is for. */
const BOOST = { heading: 3, keywords: 3, topic: 2, text: 1 };

/** The share of a question's terms that a section must hold to be quoted unjudged. */
const MIN_COVERAGE = 0.75;

/** Finds the sections that hold any of the words, the confident ones first. */
export type ArticleIndex = (words: string[]) => SectionMatch[];

/** Indexes articles that are all in one language. */
export function indexArticles(articles: Article[], { stopWords, stem }: Grammar): ArticleIndex {
  const stems = new Map<string, string>();
  const index = new MiniSearch({
    fields: Object.keys(BOOST),
    tokenize: wordsOf,
    processTerm(word) {
      if (stopWords.has(word)) return null;
      if (!stems.has(word)) stems.set(word, stem(word));
      return stems.get(word);
    },
    searchOptions: { boost: BOOST, processTerm: (term) => term, tokenize: (q) => q.split(" ") },
  });
  const entries = articles.flatMap((article) =>
    article.sections.map((entry) => ({
      ...entry,
      topic: `${article.whole.title} ${article.keywords}`,
    })),
  );
  index.addAll(entries.map(({ section, ...fields }, id) => ({ id, ...section, ...fields })));
  const known = new Set(stems.values());
  const spellings = [...stems.keys(), ...stopWords];

  function termsOf(typed: string): string[] {
    if (stopWords.has(typed)) return [];
    if (known.has(stem(typed))) return [stem(typed)];
    const word = spellings.find((spelling) => isTypoOf(typed, spelling)) ?? typed;
    return stopWords.has(word) ? [] : [stem(word)];
  }

  return (words) => {
    const terms = [...new Set(words.flatMap(termsOf))];
    return index
      .search(terms.join(" "))
      .flatMap((result) => {
        const section = entries[result.id]?.section;
        return section ? [{ ...section, confident: answers(result, terms.length) }] : [];
      })
      .sort((a, b) => Number(b.confident) - Number(a.confident));
  };
}

/**
 * A section answers a question if it holds nearly all of its terms, and is about them: one is in its
 * heading, keywords or title, or else there are too many for the match to be chance.
 */
function answers({ match }: SearchResult, termCount: number): boolean {
  const found = Object.values(match);
  const named = found.some((fields) => fields.some((field) => field !== "text"));
  return found.length / termCount >= MIN_COVERAGE && (named || found.length >= 3);
}
