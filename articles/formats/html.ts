import { DomHandler, DomUtils, Parser } from "htmlparser2";
import { webAddress } from "../article.ts";
import { escapeMarkdown, squeeze } from "../markdown.ts";

type Node = DomHandler["dom"][number];
type Element = Extract<Node, { attribs: unknown }>;

const MAX_DEPTH = 256;

const tags = (names: string): Set<string> => new Set(names.split(" "));

/** What is not the page's own text. Struck-out text is no longer true. */
const LEFT_OUT = tags(
  "head title script style noscript template svg iframe nav dialog select textarea del s strike",
);
const STRUCK_OUT = /\bline-through\b/i;
const FRAME = tags("header footer aside");
const FRAME_ROLES = tags("navigation banner contentinfo search dialog complementary");
const BLOCKS = tags(
  "p div section article main header footer aside blockquote pre figure address details dl dd form hr caption tr td th",
);
/** The question of a list that folds, or a term that is explained. */
const QUESTIONS = tags("summary dt");

const RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹";

export interface HtmlPage {
  title?: string;
  /** The address that the page gives as its own. */
  url?: string;
  language?: string;
  /** It asks search engines to leave it out. */
  unlisted: boolean;
  markdown: string;
}

/** A whole page or a piece of one, without its menus and scripts. Links are made absolute by `base`. */
export function readHtml(html: string, base?: string): HtmlPage {
  const handler = new ShallowHandler();
  new Parser(handler).end(html.toWellFormed());
  const all = (test: (it: Element) => boolean, within = handler.dom): Element[] =>
    DomUtils.findAll(test, within);
  const named = (tag: string, within?: Node[]): Element[] =>
    all(({ name }) => name === tag, within);

  const articles = named("article");
  const [main = articles.length === 1 ? articles[0] : undefined] = all(
    ({ name, attribs }) => name === "main" || attribs.role === "main",
  );
  const content = main ? [main] : handler.dom;
  const canonical = named("link").find(({ attribs }) => attribs.rel === "canonical");
  const url = webAddress(canonical?.attribs.href, base);
  const frame = all((it) => isFrame(it, Boolean(main)), content);
  const tab = textOf(named("title")[0]);
  for (const element of frame) element.children = [];
  return {
    title: textOf(named("h1", content)[0]) || tab,
    url,
    language: named("html")[0]?.attribs.lang,
    unlisted: named("meta").some(
      ({ attribs }) => attribs.name === "robots" && /noindex/i.test(attribs.content ?? ""),
    ),
    markdown: tidy(render(content, base ?? url)),
  };
}

function textOf(element?: Element): string | undefined {
  return element && squeeze(DomUtils.textContent(element));
}

/** The parser's time grows with the square of the depth, and rendering recurses. */
class ShallowHandler extends DomHandler {
  override onopentag(name: string, attribs: Record<string, string>): void {
    if (this.tagStack.length > MAX_DEPTH) {
      throw new Error(`its tags are nested more than ${MAX_DEPTH} deep`);
    }
    super.onopentag(name, attribs);
  }
}

/** Inside the main part, a header holds the article's title, and an aside is a note. */
function isFrame({ name, attribs }: Element, inMain: boolean): boolean {
  if (LEFT_OUT.has(name) || STRUCK_OUT.test(attribs.style ?? "")) return true;
  return FRAME_ROLES.has(attribs.role ?? "") || (!inMain && FRAME.has(name));
}

function render(nodes: Node[], base?: string): string {
  return nodes
    .map((node) => {
      if (DomUtils.isText(node)) return escapeMarkdown(node.data.replace(/[\s\p{Cc}]+/gu, " "));
      if (DomUtils.isComment(node)) {
        return /^ ?keywords:[^<>]*$/i.test(node.data)
          ? `\n\n<!--${squeeze(node.data)} -->\n\n`
          : "";
      }
      return DomUtils.isTag(node) ? renderElement(node, base) : "";
    })
    .join("");
}

function renderElement(element: Element, base?: string): string {
  const { name, attribs, children } = element;
  if (name === "br") return "  \n";
  if (name === "ul" || name === "ol") return `\n\n${renderList(element, base)}\n\n`;
  if (name === "tr" && isRowOfData(element)) {
    const cells = children.filter(DomUtils.isTag).map((it) => oneLine(render(it.children, base)));
    return `${cells.join(" \\| ")}  \n`;
  }
  const text = render(children, base);
  const isQuestion = QUESTIONS.has(name) || (name === "button" && /[?？]/.test(text));
  const depth = isQuestion ? 3 : Number(/^h([1-6])$/.exec(name)?.[1]);
  if (depth) return oneLine(text) && `\n\n${"#".repeat(depth)} ${oneLine(text)}\n\n`;
  // A price with a footnote, or with its cents raised, must not run on into another number.
  if (name === "sup" && /^\d+$/.test(text))
    return text.replace(/\d/g, (it) => RAISED.charAt(Number(it)));
  if (name === "a") return renderLink(text, attribs.href, base);
  if (name === "strong" || name === "b") return text.replace(/^.+$/gm, inBold);
  return BLOCKS.has(name) || name === "table" || name === "li" ? `\n\n${text}\n\n` : text;
}

/** Old pages lay out whole articles in a table. */
function isRowOfData({ children }: Element): boolean {
  return !DomUtils.existsOne(({ name }) => /^(h\d|table)$/.test(name), children);
}

function renderList({ name, attribs, children }: Element, base?: string): string {
  const items = children.map((it) => render([it], base).trim()).filter(Boolean);
  // A list of questions, each with its heading, is only their frame.
  if (items.some((item) => /^#+ /m.test(item))) return items.join("\n\n");
  const first = Number(attribs.start) || 1;
  return items
    .map((item, index) => `${name === "ol" ? `${first + index}.` : "-"} ${oneLine(item)}`)
    .join("\n");
}

function renderLink(text: string, href = "", base?: string): string {
  const address = /^mailto:/.test(href) ? href.split("?")[0] : webAddress(href, base);
  if (!address || href.startsWith("#") || !text.trim() || text.includes("\n")) return text;
  return `[${text}](<${address.replace(/[<>\s]/g, encodeURIComponent)}>)`;
}

/** Marks bold text until `tidy`. It is a character that Unicode keeps for such use. */
const BOLD = "\ufdd0";

/** Shop editors have a line in bold where a heading is meant. A sentence in bold is none. */
const BOLD_LINE = new RegExp(`^${BOLD}([^${BOLD}]{0,99}[^${BOLD}.!,\\s]) *${BOLD}:?$`);

function inBold(line: string): string {
  if (!line.trim() || line.startsWith("#")) return line;
  return `${BOLD}${line.replaceAll(BOLD, "")}${BOLD}${line.endsWith("  ") ? "  " : ""}`;
}

function oneLine(text: string): string {
  return squeeze(text.replaceAll(BOLD, "").replace(/^#+ /gm, ""));
}

function tidy(markdown: string): string {
  // A heading with nothing under it would be lost, so a bold line that ends a section stays text.
  let endsSection = true;
  const lastFirst = markdown
    .split("\n")
    .reverse()
    .map((line) => {
      const [, heading] = BOLD_LINE.exec(line.trim().replaceAll(BOLD + BOLD, "")) ?? [];
      if (heading && !endsSection) return `\n### ${oneLine(heading).replace(/:$/, "")}\n`;
      const text = squeeze(line.replaceAll(BOLD, ""));
      if (text) endsSection = text.startsWith("#");
      return text && line.endsWith("  ") ? `${text}  ` : text;
    });
  return lastFirst
    .reverse()
    .join("\n")
    .replace(/ {2}\n\n/g, "\n\n")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
}
