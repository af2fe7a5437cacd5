import type { WrittenArticle } from "../domain/articles.ts";
import type { Policy } from "../domain/settings.ts";
import { type Article, parseArticle } from "./article.ts";
import { withFrontMatter } from "./markdown.ts";

/** The folder that articles from the console are cited under. */
export const WRITTEN = "desk";

export type ArticleText = Pick<WrittenArticle, "id" | "title" | "body" | "keywords">;

/** Gives nothing for Markdown that is nested too deeply to read, so that none can stop a start. */
export function parseWritten(
  { id, title, keywords, body }: ArticleText,
  policy: Policy,
): Article | undefined {
  try {
    return parseArticle(withFrontMatter({ title, keywords }, body), [WRITTEN, id], policy);
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

export function publishedAmong(written: WrittenArticle[], policy: Policy): Article[] {
  return written.filter((it) => it.published).flatMap((it) => parseWritten(it, policy) ?? []);
}
