import { readdirSync, realpathSync, type Stats, statSync } from "node:fs";
import { join } from "node:path";
import { DeskError, messageOf, SetupError } from "../domain/errors.ts";
import type { Policy } from "../domain/settings.ts";
import { MEGABYTE, readTextFile, unreadable } from "../files/text-file.ts";
import { type Article, parseArticle } from "./article.ts";
import { readHtml } from "./formats/html.ts";
import { decodeHtml } from "./formats/html-encoding.ts";
import { pdfToMarkdown, pdfToMarkdownAsync } from "./formats/pdf.ts";
import { textToMarkdown } from "./formats/plain-text.ts";
import { withFrontMatter } from "./markdown.ts";

export const MAX_ARTICLE_BYTES = MEGABYTE;
export const MAX_HTML_BYTES = 5 * MEGABYTE;

interface Format {
  name: string;
  ending: RegExp;
  toMarkdown(path: string): string;
  toMarkdownAsync?(path: string): Promise<string>;
}

const MARKDOWN: Format = {
  name: "Markdown",
  ending: /\.(md|markdown|mdx)(\.txt)?$/i,
  toMarkdown: (path) => readTextFile(path, MAX_ARTICLE_BYTES),
};

const FORMATS: Format[] = [
  MARKDOWN,
  {
    name: "HTML",
    ending: /\.(html?|xhtml)$/i,
    toMarkdown(path) {
      const html = readTextFile(path, MAX_HTML_BYTES, decodeHtml);
      const { title, url, language, markdown } = readHtml(html);
      return withFrontMatter({ title, url, language }, markdown);
    },
  },
  {
    name: "text",
    ending: /\.(txt|text)$/i,
    toMarkdown: (path) => textToMarkdown(readTextFile(path, MAX_ARTICLE_BYTES)),
  },
  {
    name: "PDF",
    ending: /\.pdf$/i,
    toMarkdown: pdfToMarkdown,
    toMarkdownAsync: pdfToMarkdownAsync,
  },
];

interface Listed {
  path: string;
  /** Its folders, and its name without the ending. */
  names: string[];
  format?: Format;
  /** Changes whenever the file does. */
  stamp: string;
}

/** A draft has neither an article nor a reason to be skipped. */
export interface ArticleFile extends Listed {
  article?: Article;
  /** A sentence that names the file and the cause. */
  skipped?: string;
}

/** Every file under `dir` that is not hidden. Only a Markdown file that cannot be read is an error. */
export function readFolder(dir: string, policy: Policy): ArticleFile[] {
  return listFolder(dir).map((file) => {
    try {
      return withArticle(file, file.format?.toMarkdown(file.path), policy);
    } catch (cause) {
      if (file.format === MARKDOWN) throw new SetupError(whyUnread(file, cause), { cause });
      return { ...file, skipped: whyUnread(file, cause) };
    }
  });
}

/** Reads only the files that have changed, and returns `known` itself if none has. */
export async function rereadFolder(
  dir: string,
  policy: Policy,
  known: ArticleFile[],
): Promise<ArticleFile[]> {
  const byPath = new Map(known.map((file) => [file.path, file]));
  const files: ArticleFile[] = [];
  for (const file of listFolder(dir)) {
    const before = byPath.get(file.path);
    files.push(before?.stamp === file.stamp ? before : await reread(file, policy));
  }
  const same = files.length === known.length && files.every((file, at) => file === known[at]);
  return same ? known : files;
}

async function reread(file: Listed, policy: Policy): Promise<ArticleFile> {
  // Customers' turns go on between the files of a large import.
  await new Promise(setImmediate);
  try {
    const convert = file.format?.toMarkdownAsync ?? file.format?.toMarkdown;
    return withArticle(file, await convert?.(file.path), policy);
  } catch (cause) {
    return { ...file, skipped: whyUnread(file, cause) };
  }
}

function withArticle(file: Listed, markdown: string | undefined, policy: Policy): ArticleFile {
  if (markdown === undefined) {
    return { ...file, skipped: `${file.path} is not Markdown, HTML, text or PDF.` };
  }
  const article = parseArticle(markdown, file.names, policy);
  if (article?.sections.length === 0) return { ...file, skipped: `${file.path} has no text.` };
  return { ...file, article };
}

function whyUnread({ path, format }: Listed, cause: unknown): string {
  if (cause instanceof DeskError) return cause.message;
  return `${path} cannot be read as ${format?.name}: ${messageOf(cause).replace(/\.$/, "")}.`;
}

/** By name, with Markdown first, so that `a.md` keeps its reference when `a.html` is added. */
function listFolder(dir: string): Listed[] {
  if (!statOf(dir).isDirectory()) {
    throw new SetupError(`${dir} is a file. Name the folder that holds the help articles.`);
  }
  const rank = ({ format }: Listed): number => Number(format !== MARKDOWN);
  return filesIn(dir, [], new Set()).sort((a, b) => rank(a) - rank(b));
}

function statOf(path: string): Stats {
  try {
    return statSync(path);
  } catch (error) {
    throw unreadable(path, error);
  }
}

/** `seen` stops a link from leading round in a circle. */
function filesIn(dir: string, folders: string[], seen: Set<string>): Listed[] {
  const real = realpathSync(dir);
  if (seen.has(real)) return [];
  seen.add(real);
  return namesIn(dir)
    .filter((name) => !/^(\.|~\$|(__MACOSX|node_modules|Thumbs\.db|desktop\.ini)$)/.test(name))
    .flatMap((name) => {
      const path = join(dir, name);
      const stats = statSync(path, { throwIfNoEntry: false });
      if (stats?.isDirectory()) return filesIn(path, [...folders, name], seen);
      const format = FORMATS.find(({ ending }) => ending.test(name));
      const names = [...folders, format ? name.replace(format.ending, "") : name];
      return { path, names, format, stamp: `${stats?.ino} ${stats?.size} ${stats?.ctimeMs}` };
    });
}

function namesIn(dir: string): string[] {
  try {
    return readdirSync(dir).sort();
  } catch (error) {
    throw unreadable(dir, error);
  }
}
