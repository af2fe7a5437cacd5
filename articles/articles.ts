import type { Articles } from "../domain/articles.ts";
import { type Policy, settingsSchema } from "../domain/settings.ts";
import { collect } from "./collection.ts";
import { readFolder } from "./folder.ts";

/** Reads and indexes a folder of help articles, once. Their placeholders are filled from `policy`. */
export function loadArticles(dir: string, policy: Policy = settingsSchema.parse({})): Articles {
  return collect(readFolder(dir, policy).flatMap(({ article }) => article ?? []));
}
