import type { Articles, Section, SectionMatch } from "../domain/articles.ts";
import { parseReference } from "../domain/reference.ts";
import { type Article, languageCode, slugOf, withDistinctRefs } from "./article.ts";
import { readQuestion } from "./question.ts";
import { indexArticles, type Scored } from "./search-index.ts";
import { grammarOf } from "./search-words.ts";

const MAX_MATCHES = 3;

/** What the words of a question find. */
export interface Found {
  /** The section that plainly answers it, if there is one. */
  answer?: SectionMatch;
  related: Scored[];
}

/** A fixed set of articles, indexed by their words. */
export interface Collection extends Articles {
  articles: Article[];
  find(query: string, language: string): Found;
}

export function collect(given: Article[]): Collection {
  const articles = withDistinctRefs(given);
  const indexes = [...new Set(articles.map(({ language }) => language))].map((language) => {
    const inLanguage = articles.filter((article) => article.language === language);
    return { language, ...indexArticles(inLanguage, grammarOf(language)) };
  });
  const byRef = new Map(
    articles
      .flatMap(({ whole, sections }) => [whole, ...sections.map(({ section }) => section)])
      .map((section) => [section.ref, section]),
  );

  function find(query: string, language: string): Found {
    const own = languageCode(language) ?? language;
    const ownFirst = indexes.toSorted(
      (a, b) => Number(b.language === own) - Number(a.language === own),
    );
    const question = readQuestion(query, [own, ...ownFirst.map((index) => index.language)]);
    let answer: Section | undefined;
    let related: Scored[] = [];
    for (const index of ownFirst) {
      answer ??= index.answer(question.asked, question.scope === "general");
      if (related.length === 0) related = index.related(question.words);
    }
    return { answer: answer && { ...answer, confident: question.scope !== "personal" }, related };
  }

  return {
    articles,
    find,
    search(query, language) {
      const { answer, related } = find(query, language);
      return matchesOf(answer, related);
    },
    read(ref) {
      const { kind, id } = parseReference(ref);
      if (kind !== "article") return undefined;
      const [file = "", heading] = id.split("#");
      const slug = file.replace(/\.md$/i, "").split("/").map(slugOf).join("/");
      return (
        byRef.get(`article:${id}`) ??
        byRef.get(`article:${slug}${heading ? `#${slugOf(heading)}` : ""}`)
      );
    },
  };
}

/** The answer first, and so at most one match is confident. */
export function matchesOf(answer: SectionMatch | undefined, ranked: Scored[]): SectionMatch[] {
  const others = ranked
    .slice(0, MAX_MATCHES)
    .filter(({ section }) => section.ref !== answer?.ref)
    .map(({ section }) => ({ ...section, confident: false }));
  return (answer ? [answer, ...others] : others).slice(0, MAX_MATCHES);
}
