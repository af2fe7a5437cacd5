import type { Section } from "../domain/articles.ts";
import type { Article } from "./article.ts";
import { type Grammar, searchWordsOf } from "./search-words.ts";

/** How much a word in each place says about what a section is for. */
export const PLACES = { heading: 5, title: 4, keywords: 3, topic: 2, text: 1 };

/** A section, as the index holds it. */
export interface Entry {
  section: Section;
  /** Each of its terms, and the best of the `PLACES` where it stands. */
  places: Map<string, number>;
  /** The terms of its article's title. */
  title: Set<string>;
}

interface Analysed {
  entries: Entry[];
  /** As they are spelled, for correcting typing. */
  words: string[];
}

/** So that a change to one article does not cost the stemming of all the others. */
const analysed = new WeakMap<Article, Analysed>();

export function entriesOf(article: Article, grammar: Grammar): Analysed {
  const known = analysed.get(article) ?? analyse(article, grammar);
  analysed.set(article, known);
  return known;
}

function analyse({ whole, keywords: topic, sections }: Article, grammar: Grammar): Analysed {
  const { stopWords, stem, idioms, implied } = grammar;
  const stems = new Map<string, string>();
  function termsOf(text: string): string[] {
    const words = searchWordsOf(text);
    const spelled = words.join(" ");
    const meant = idioms.flatMap(([idiom, meaning]) =>
      spelled.search(idiom) < 0 ? [] : meaning.split(" "),
    );
    return [...words, ...meant]
      .filter((word) => word && !stopWords.has(word))
      .map((word) => {
        const term = stems.get(word) ?? stem(word);
        stems.set(word, term);
        return term;
      });
  }

  const [title, topicTerms] = [new Set(termsOf(whole.title)), termsOf(topic)];
  const entries = sections.map(({ section, keywords }) => {
    const unsaid = implied.filter(([sign]) => sign.test(section.text)).map(([, words]) => words);
    // An article's opening borrows the title, and must not outrank a section that is headed so.
    const isOpening = section.heading === whole.title && sections.length > 1;
    const lowestFirst: [Iterable<string>, number][] = [
      [termsOf([section.text, ...unsaid].join(" ")), PLACES.text],
      [topicTerms, PLACES.topic],
      [termsOf(keywords), PLACES.keywords],
      [title, PLACES.title],
      [isOpening ? [] : termsOf(section.heading), PLACES.heading],
    ];
    const places = new Map<string, number>();
    for (const [terms, place] of lowestFirst) for (const term of terms) places.set(term, place);
    return { section, places, title };
  });
  return { entries, words: [...stems.keys()] };
}
