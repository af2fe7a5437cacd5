import type { Policy } from "../domain/settings.ts";
import type { Article } from "./article.ts";
import type { ArticleFile } from "./folder.ts";
import { disagreementsOf } from "./return-days.ts";

/** What the owner of a folder would want to know. Each is a sentence that names its file. */
export function folderWarnings(dir: string, files: ArticleFile[], policy: Policy): string[] {
  const empty = `${dir} holds no help articles. Add some, or run: handoff-desk articles import`;
  return [
    ...(files.some(({ article }) => article) ? [] : [empty]),
    ...files.flatMap(({ path, article }) =>
      article ? articleWarnings(article, policy).map((text) => `${path}: ${text}`) : [],
    ),
    ...files.flatMap(({ skipped }) => (skipped ? `Skipped: ${skipped}` : [])),
  ];
}

export function articleWarnings(article: Article, policy: Policy): string[] {
  return [...article.mistakes, ...disagreementsOf(article, policy)];
}
