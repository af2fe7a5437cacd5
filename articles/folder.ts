import { readdirSync, realpathSync, type Stats, statSync } from "node:fs";
import { join } from "node:path";
import type { Section } from "../domain/articles.ts";
import { messageOf, SetupError } from "../domain/errors.ts";
import { readTextFile, unreadable } from "../files/text-file.ts";
import { type Markdown, type Passage, parseMarkdown } from "./markdown.ts";
import { guessLanguage, wordsOf } from "./search-words.ts";

const MAX_ARTICLE_BYTES = 1024 * 1024;

export const MAX_SECTION_CHARS = 1_500;
const MAX_ARTICLE_CHARS = 6_000;

export interface Article {
  language: string;
  /** From the front matter, or a keywords comment under the title. They count for every section. */
  keywords: string;
  whole: Section;
  sections: { section: Section; keywords: string }[];
}

/** Every Markdown file under `dir` that is not hidden or a draft, in the order of their names. */
export function readArticleFolder(dir: string): Article[] {
  if (!statOf(dir).isDirectory()) {
    throw new SetupError(`${dir} is a file. Name the folder that holds the help articles.`);
  }
  const slugs = new Set<string>();
  return markdownFiles(dir, new Set()).flatMap((steps) => {
    const markdown = readMarkdown(join(dir, ...steps));
    if (markdown.frontMatter.get("draft")?.toLowerCase() === "true") return [];
    const names = steps.map((step) => step.replace(MARKDOWN_ENDING, ""));
    return [toArticle(markdown, names, claim(slugs, names.map(slugOf).join("/")))];
  });
}

export function slugOf(text: string): string {
  return wordsOf(text).join("-").slice(0, 80) || "untitled";
}

const MARKDOWN_ENDING = /\.(md|markdown|mdx)(\.txt)?$/i;

function statOf(path: string): Stats {
  try {
    return statSync(path);
  } catch (error) {
    throw unreadable(path, error);
  }
}

/** Each file as the steps from `dir` to it. `seen` stops a link from leading round in a circle. */
function markdownFiles(dir: string, seen: Set<string>): string[][] {
  const real = realpathSync(dir);
  if (seen.has(real)) return [];
  seen.add(real);
  return namesIn(dir)
    .filter((name) => !/^(\.|~\$|__MACOSX$|node_modules$)/.test(name))
    .flatMap((name) => {
      const path = join(dir, name);
      if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) {
        return markdownFiles(path, seen).map((steps) => [name, ...steps]);
      }
      return MARKDOWN_ENDING.test(name) ? [[name]] : [];
    });
}

function namesIn(dir: string): string[] {
  try {
    return readdirSync(dir).sort();
  } catch (error) {
    throw unreadable(dir, error);
  }
}

function readMarkdown(path: string): Markdown {
  const text = readTextFile(path, MAX_ARTICLE_BYTES);
  try {
    return parseMarkdown(text);
  } catch (cause) {
    throw new SetupError(`${path} cannot be read as Markdown: ${messageOf(cause)}`, { cause });
  }
}

function toArticle({ frontMatter, passages }: Markdown, names: string[], slug: string): Article {
  const title =
    frontMatter.get("title") ||
    passages.find(({ depth }) => depth === 1)?.heading ||
    (names.at(-1) ?? slug).replace(/[-_]+/g, " ");
  const written = passages.filter(({ text }) => text);
  const opening = passages.filter(({ heading }) => !heading || heading === title);
  const anchors = new Set<string>();
  const sections = written.flatMap(({ heading: given, text, keywords }) => {
    const heading = given || title;
    return split(text, MAX_SECTION_CHARS).map((part) => {
      const ref = `article:${slug}#${claim(anchors, slugOf(heading))}` as const;
      return { section: { ref, title, heading, text: part }, keywords };
    });
  });
  const withHeading = ({ heading, text }: Passage): string =>
    heading && heading !== title ? `${heading}\n${text}` : text;
  const [text = ""] = split(written.map(withHeading).join("\n\n"), MAX_ARTICLE_CHARS);
  const labels = [frontMatter.get("language"), frontMatter.get("lang"), ...names.slice(0, -1)];
  return {
    language: labels.map(languageCode).find(Boolean) ?? guessLanguage(text),
    keywords: [frontMatter.get("keywords"), ...opening.map(({ keywords }) => keywords)].join(" "),
    whole: { ref: `article:${slug}`, title, heading: title, text },
    sections,
  };
}

const languageNames = new Intl.DisplayNames("en", { type: "language", fallback: "none" });

/** `es`, `ES` and `es-MX` all give `es`. */
export function languageCode(label = ""): string | undefined {
  const code = /^([a-z]{2})(?:[-_](?:[a-z]{2}|\d{3}|han[st]))?$/.exec(label.toLowerCase())?.[1];
  return code && languageNames.of(code) ? code : undefined;
}

/** Takes `slug`, or `slug-2` and so on if it is taken. */
function claim(taken: Set<string>, slug: string): string {
  let free = slug;
  for (let count = 2; taken.has(free); count++) free = `${slug}-${count}`;
  taken.add(free);
  return free;
}

/** Cuts text into parts of at most `max`, after a paragraph where it can, or else a sentence. */
function split(text: string, max: number): string[] {
  const parts: string[] = [];
  let rest = text;
  while (rest.length > max) {
    const breaks = ["\n\n", "\n", ". ", " "].map(
      (mark) => rest.slice(0, max).lastIndexOf(mark) + 1,
    );
    const end = breaks.find((index) => index > max / 3) ?? max;
    parts.push(rest.slice(0, end).trimEnd().toWellFormed());
    rest = rest.slice(end).trimStart();
  }
  return [...parts, rest.toWellFormed()];
}
