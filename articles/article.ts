import type { Section } from "../domain/articles.ts";
import type { Policy } from "../domain/settings.ts";
import { type Passage, parsePassages, splitFrontMatter } from "./markdown.ts";
import { fillPlaceholders } from "./placeholders.ts";
import { guessLanguage, wordsOf } from "./search-words.ts";

export const MAX_SECTION_CHARS = 1_500;
const MAX_ARTICLE_CHARS = 6_000;

export interface Article {
  language: string;
  /** From the front matter, or a keywords comment under the title. They count for every section. */
  keywords: string;
  whole: Section;
  sections: { section: Section; keywords: string }[];
  /** Placeholders that will not give what their writer meant. */
  mistakes: string[];
}

/** `names` are its folders and its own name. A draft gives nothing. */
export function parseArticle(source: string, names: string[], policy: Policy): Article | undefined {
  const { frontMatter, body } = splitFrontMatter(source);
  if (frontMatter.get("draft")?.toLowerCase() === "true") return undefined;
  const labels = [frontMatter.get("language"), frontMatter.get("lang"), ...names.slice(0, -1)];
  const language =
    labels.map(languageCode).find(Boolean) ?? guessLanguage(body.slice(0, MAX_ARTICLE_CHARS));
  const { filled, mistakes } = fillPlaceholders(body, policy, language);
  const passages = parsePassages(filled);

  const slug = names.map(slugOf).join("/");
  const named = fillPlaceholders(frontMatter.get("title") ?? "", policy, language);
  const title =
    named.filled ||
    passages.find(({ depth }) => depth === 1)?.heading ||
    (names.at(-1) ?? slug).replace(/[-_]+/g, " ");
  const url = webAddress(frontMatter.get("url"));
  const common = { title, ...(url && { url }) };
  const written = passages.filter(({ text }) => text);
  const opening = passages.filter(({ heading }) => !heading || heading === title);
  const anchors = new Map<string, number>();
  const sections = written.flatMap(({ heading: given, text, keywords }) => {
    const heading = given || title;
    return split(text, MAX_SECTION_CHARS).map((part) => {
      const ref = `article:${slug}#${claim(anchors, slugOf(heading))}` as const;
      return { section: { ref, ...common, heading, text: part }, keywords };
    });
  });
  const withHeading = ({ heading, text }: Passage): string =>
    heading && heading !== title ? `${heading}\n${text}` : text;
  const [text = ""] = split(written.map(withHeading).join("\n\n"), MAX_ARTICLE_CHARS);
  return {
    language,
    keywords: [frontMatter.get("keywords"), ...opening.map(({ keywords }) => keywords)].join(" "),
    whole: { ref: `article:${slug}`, ...common, heading: title, text },
    sections,
    mistakes: [...new Set([...named.mistakes, ...mistakes])],
  };
}

/** Of articles with one name, the first keeps it, and the next is `name-2`. */
export function withDistinctRefs(articles: Article[]): Article[] {
  const taken = new Map<string, number>();
  return articles.map((article) => {
    const { whole, sections } = article;
    const free = claim(taken, whole.ref);
    if (free === whole.ref) return article;
    const rename = (section: Section): Section => ({
      ...section,
      ref: (free + section.ref.slice(whole.ref.length)) as Section["ref"],
    });
    return {
      ...article,
      whole: rename(whole),
      sections: sections.map((it) => ({ ...it, section: rename(it.section) })),
    };
  });
}

export function slugOf(text: string): string {
  return wordsOf(text).join("-").slice(0, 80) || "untitled";
}

/** Only an address that is safe as a link. */
export function webAddress(given = "", base?: string): string | undefined {
  const url = given && URL.canParse(given, base) ? new URL(given, base) : undefined;
  return url && /^https?:$/.test(url.protocol) && !url.username ? url.href : undefined;
}

const languageNames = new Intl.DisplayNames("en", { type: "language", fallback: "none" });

/** `es`, `ES` and `es-MX` all give `es`. */
export function languageCode(label = ""): string | undefined {
  const code = /^([a-z]{2})(?:[-_](?:[a-z]{2}|\d{3}|han[st]))?$/.exec(label.toLowerCase())?.[1];
  return code && languageNames.of(code) ? code : undefined;
}

/** Takes `slug`, or `slug-2` and so on if it is taken. `taken` has the last number tried for each. */
export function claim(taken: Map<string, number>, slug: string): string {
  let [free, count] = [slug, taken.get(slug) ?? 1];
  while (taken.has(free)) free = `${slug}-${++count}`;
  taken.set(free, 1).set(slug, count);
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
