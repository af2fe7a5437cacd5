import type { Articles, SectionMatch } from "../domain/articles.ts";
import { parseReference } from "../domain/reference.ts";
import { languageCode, readArticleFolder, slugOf } from "./article-folder.ts";
import { indexArticles } from "./article-index.ts";
import { grammarOf, isPersonal, wordsOf } from "./search-words.ts";

const MAX_MATCHES = 3;
const MAX_QUERY_CHARS = 1_000;

/** Reads and indexes a folder of Markdown help articles, once. */
export function loadArticles(dir: string): Articles {
  const articles = readArticleFolder(dir);
  const indexes = [...new Set(articles.map(({ language }) => language))].map((language) => {
    const inLanguage = articles.filter((article) => article.language === language);
    return { language, find: indexArticles(inLanguage, grammarOf(language)) };
  });
  const byRef = new Map(
    articles
      .flatMap(({ whole, sections }) => [whole, ...sections.map(({ section }) => section)])
      .map((section) => [section.ref, section]),
  );

  return {
    search(query, language) {
      const own = languageCode(language) ?? language;
      const question = query.slice(0, MAX_QUERY_CHARS);
      const words = wordsOf(question).filter((word) => !grammarOf(own).stopWords.has(word));
      const languages = [own, ...indexes.map((index) => index.language)];
      const quotable =
        question === query && !languages.some((code) => isPersonal(question, grammarOf(code)));
      const matchesIn = (isOwn: boolean): SectionMatch[] =>
        indexes
          .filter((index) => (index.language === own) === isOwn)
          .flatMap(({ find }) => find(words));
      return preferOwn(matchesIn(true), matchesIn(false))
        .slice(0, MAX_MATCHES)
        .map((match) => ({ ...match, confident: match.confident && quotable }));
    },

    read(ref) {
      const { kind, id } = parseReference(ref);
      if (kind !== "article") return undefined;
      const [file = "", heading] = id.split("#");
      const slug = file.replace(/\.md$/i, "").split("/").map(slugOf).join("/");
      return byRef.get(`article:${slug}${heading ? `#${slugOf(heading)}` : ""}`);
    },
  };
}

/** Other languages are used only where they answer and the customer's own does not. */
function preferOwn(own: SectionMatch[], others: SectionMatch[]): SectionMatch[] {
  if (own[0]?.confident) return own;
  const answers = others.filter(({ confident }) => confident);
  return [...answers, ...(own.length > 0 ? own : others.filter(({ confident }) => !confident))];
}
