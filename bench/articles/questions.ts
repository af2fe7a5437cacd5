import { z } from "zod";
import { packagePath } from "../../app/paths.ts";
import { type Article, parseArticle } from "../../articles/article.ts";
import { settingsSchema } from "../../domain/settings.ts";
import { readYamlFile } from "../../files/yaml-file.ts";

const bySection = z
  .record(z.string(), z.array(z.string()))
  .transform((given) =>
    Object.entries(given).flatMap(([ref, texts]) =>
      texts.map((text) => ({ text, ref: `article:${ref}` })),
    ),
  );

const setSchema = z.object({
  english: bySection,
  otherLanguages: bySection,
  unanswered: z.array(z.string()),
});

export type QuestionSet = z.infer<typeof setSchema>;

const read = (name: string): unknown =>
  readYamlFile(packagePath("bench", "articles", `${name}.yaml`)).value;

export function questionSet(name: string): QuestionSet {
  return setSchema.parse(read(name));
}

/** The imaginary shop's pages, as Markdown by name. */
export function shopPages(): [name: string, markdown: string][] {
  return Object.entries(z.record(z.string(), z.string()).parse(read("shop")));
}

export function articlesOf(pages: [name: string, markdown: string][]): Article[] {
  const policy = settingsSchema.parse({});
  return pages.flatMap(([name, markdown]) => parseArticle(markdown, [name], policy) ?? []);
}
