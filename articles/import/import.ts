import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { MissedPage, WebPage } from "../../domain/articles.ts";
import { messageOf, SetupError } from "../../domain/errors.ts";
import { MEGABYTE, readTextFile } from "../../files/text-file.ts";
import { claim, languageCode, slugOf, webAddress } from "../article.ts";
import { MAX_ARTICLE_BYTES } from "../folder.ts";
import { readHtml } from "../formats/html.ts";
import { parsePassages, splitFrontMatter, withFrontMatter } from "../markdown.ts";

/** The last field of the front matter. It tells an import's own file from one that has been edited. */
const CHECKSUM = /^checksum: (\w+)\n(?=---\n)/m;

export interface ImportOptions {
  /** The files go straight into it. */
  folder: string;
  /** What was asked for. A file that an import of the same wrote, and that is now gone, is removed. */
  source: string;
  /** The most pages to look at. */
  limit: number;
  onStep(step: Step): void;
}

export interface Step {
  outcome: "written" | "unchanged" | "kept" | "removed" | "skipped" | "failed";
  url?: string;
  file?: string;
  why?: string;
}

/** Writes each page as Markdown when it arrives. Returns whether it stopped at the limit. */
export async function importPages(
  pages: AsyncIterable<WebPage | MissedPage>,
  { folder, source, limit, onStep }: ImportOptions,
): Promise<{ limited: boolean }> {
  const names = new Map<string, number>();
  const current = new Set<string>();
  let [count, whole] = [0, true];
  for await (const page of pages) {
    if (++count > limit) return { limited: true };
    const article = "html" in page ? articleOf(page, source) : page;
    if ("why" in article) {
      onStep({ outcome: article.failed ? "failed" : "skipped", url: page.url, why: article.why });
      whole &&= !article.failed;
    } else {
      const file = join(folder, `${claim(names, slugOf(article.name))}.md`);
      current.add(file);
      onStep({ ...save(file, article.text), url: page.url, file });
    }
  }
  // A page that failed may still exist, and a site that shows nothing at all is more likely down.
  if (whole && current.size > 0) removeOthers(folder, source, current).forEach(onStep);
  return { limited: false };
}

function articleOf(page: WebPage, source: string): { name: string; text: string } | MissedPage {
  const { name, url, keywords } = page;
  const missed = (why: string): MissedPage => ({ url, why, failed: false });
  try {
    const { markdown, unlisted, ...read } = readHtml(page.html, webAddress(url));
    if (unlisted) return missed("asks not to be indexed");
    if (!parsePassages(markdown).some(({ text }) => text)) return missed("has no text");
    if (Buffer.byteLength(markdown) > MAX_ARTICLE_BYTES * 0.99) {
      return missed(`has over ${MAX_ARTICLE_BYTES / MEGABYTE} MB of text`);
    }
    const title = page.title ?? read.title;
    const language = languageCode(page.language ?? read.language);
    return { name, text: withFrontMatter({ title, url, language, keywords, source }, markdown) };
  } catch (error) {
    return missed(`cannot be read: ${messageOf(error)}`);
  }
}

function save(file: string, text: string): Pick<Step, "outcome" | "why"> {
  if (existsSync(file)) {
    const before = uneditedText(file);
    if (before === text) return { outcome: "unchanged" };
    if (!before) return { outcome: "kept", why: "has been edited. Delete it to import it again" };
  }
  // A running desk passes over hidden files, and so never reads half of one.
  const partial = join(dirname(file), `.${basename(file)}`);
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(partial, text.replace("\n---\n", `\nchecksum: ${checksumOf(text)}\n---\n`));
    renameSync(partial, file);
  } catch (cause) {
    throw new SetupError(`Cannot write ${file}: ${messageOf(cause)}`, { cause });
  }
  return { outcome: "written" };
}

function removeOthers(folder: string, source: string, current: Set<string>): Step[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && entry.name.endsWith(".md"))
    .map(({ name }) => join(folder, name))
    .filter((file) => !current.has(file))
    .filter((file) => splitFrontMatter(readTextFile(file)).frontMatter.get("source") === source)
    .map((file): Step => {
      if (!uneditedText(file)) {
        return { outcome: "kept", file, why: "has been edited, but its page is gone" };
      }
      rmSync(file);
      return { outcome: "removed", file, why: "has no page any more" };
    });
}

/** What an import wrote there, if nobody has changed it since. */
function uneditedText(file: string): string | undefined {
  const stored = readTextFile(file);
  const text = stored.replace(CHECKSUM, "");
  return CHECKSUM.exec(stored)?.[1] === checksumOf(text) ? text : undefined;
}

function checksumOf(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 16);
}
