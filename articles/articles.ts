import type { Articles } from "../domain/articles.ts";
import { parseReference } from "../domain/reference.ts";
import { languageCode, readArticleFolder, slugOf } from "./folder.ts";
import { readQuestion } from "./question.ts";
import { indexArticles } from "./search-index.ts";
import { grammarOf } from "./search-words.ts";

const MAX_MATCHES = 3;

/** Reads and indexes a folder of Markdown help articles, once. At most one match is confident. */
export function loadArticles(dir: string): Articles {
  const articles = readArticleFolder(dir);
  const indexes = [...new Set(articles.map(({ language }) => language))].map((language) => {
    const inLanguage = articles.filter((article) => article.language === language);
    return { language, ...indexArticles(inLanguage, grammarOf(language)) };
  });
  const byRef = new Map(
    articles
      .flatMap(({ whole, sections }) => [whole, ...sections.map(({ section }) => section)])
      .map((section) => [section.ref, section]),
  );

  return {
    search(query, language) {
      const own = languageCode(language) ?? language;
      const ownFirst = indexes.toSorted(
        (a, b) => Number(b.language === own) - Number(a.language === own),
      );
      const question = readQuestion(query, [own, ...ownFirst.map((index) => index.language)]);
      const answer = ownFirst
        .map((index) => index.answer(question.asked, question.scope === "general"))
        .find(Boolean);
      const related = ownFirst.map((index) => index.related(question.words));
      const others = related.find((sections) => sections.length > 0) ?? [];
      return [...new Set(answer ? [answer, ...others] : others)]
        .slice(0, MAX_MATCHES)
        .map((section) => ({
          ...section,
          confident: section === answer && question.scope !== "personal",
        }));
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
