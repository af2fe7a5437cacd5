import type { WrittenArticle } from "../domain/articles.ts";
import type { Policy } from "../domain/settings.ts";
import { type Article, parseArticle } from "./article.ts";
import { withFrontMatter } from "./markdown.ts";

/** The folder that written articles are cited under. */
export const WRITTEN = "desk";

export type ArticleText = Pick<WrittenArticle, "id" | "title" | "body" | "keywords">;

export function markdownOfWritten({ title, keywords, body }: ArticleText): string {
  return withFrontMatter({ title, keywords }, body);
}

export function parseWritten(text: ArticleText, policy: Policy): Article {
  // Only a draft gives nothing, and this front matter never marks one.
  return parseArticle(markdownOfWritten(text), [WRITTEN, text.id], policy) as Article;
}
