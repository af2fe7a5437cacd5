import { decodeHTML } from "entities/decode";
import { Lexer, type MarkedToken, type Token, type Tokens } from "marked";
import { parseDocument, stringify } from "yaml";
import { unicodeForm } from "../domain/unicode.ts";

/** The text under one heading. Text that comes before any heading has depth 0. */
export interface Passage {
  depth: number;
  heading: string;
  text: string;
  /** From a `<!-- keywords: … -->` comment: searched, and never shown. */
  keywords: string;
}

export interface Markdown {
  /** Names are in lower case, and a list is joined by commas. */
  frontMatter: Map<string, string>;
  body: string;
}

export function parsePassages(body: string): Passage[] {
  let passage: Passage = { depth: 0, heading: "", text: "", keywords: "" };
  const passages = [passage];
  for (const token of Lexer.lex(body) as MarkedToken[]) {
    if (token.type === "heading") {
      const heading = squeeze(plainText(token.tokens).replace(/\{#[\w-]+\}$/, ""));
      passage = { depth: token.depth, heading, text: "", keywords: "" };
      passages.push(passage);
    } else {
      const keywords = token.type === "code" ? null : /<!-- ?keywords:([^<>]*)-->/i.exec(token.raw);
      if (keywords) passage.keywords += keywords[1];
      const text = textOf(token).trim();
      if (text) passage.text += passage.text ? `\n\n${text}` : text;
    }
  }
  return passages;
}

export function splitFrontMatter(given: string): Markdown {
  const source = unicodeForm(given, "NFC").replaceAll("\u00a0", " ").trimStart();
  const [block, fields] = /^---[ \t]*\n(.*?\n)??(?:---|\.\.\.)[ \t]*(?:\n|$)/s.exec(source) ?? [];
  // An article may also open with a rule, and have another further down.
  if (!block || (fields && !/^[\w-]+[ \t]*:/m.test(fields))) {
    return { frontMatter: new Map(), body: source };
  }
  const document = parseDocument(fields ?? "", { schema: "failsafe" });
  // `title: Returns: how to` is not YAML, but its meaning is plain.
  const entries: [string, unknown][] =
    document.errors.length > 0
      ? [...block.matchAll(/^([\w-]+):(.*)$/gm)].map(([, name = "", value]) => [name, value])
      : Object.entries(document.toJS() ?? {});
  const frontMatter = new Map(
    entries.map(([name, value]) => [name.toLowerCase(), squeeze([value].flat().join(", "))]),
  );
  return { frontMatter, body: source.slice(block.length) };
}

/** Fields with no value are left out. */
export function withFrontMatter(fields: Record<string, string | undefined>, body: string): string {
  const lines = Object.entries(fields).flatMap(([name, value]) =>
    value ? stringify({ [name]: squeeze(value) }, { lineWidth: 0 }) : [],
  );
  return `---\n${lines.join("")}---\n\n${body.trim()}\n`;
}

/** Markdown that reads as exactly this text. */
export function escapeMarkdown(text: string): string {
  return text.replace(/[\\`*_[\]<~|]|&(?=#?\w+;)|^[#>=+]|^-(?! )/gm, "\\$&");
}

export function squeeze(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}

function plainText(tokens: Token[], separator = ""): string {
  return (tokens as MarkedToken[]).map(textOf).filter(Boolean).join(separator);
}

function textOf(token: MarkedToken): string {
  switch (token.type) {
    case "text":
      return token.tokens ? plainText(token.tokens) : decodeHTML(token.text).replace(/\s+/g, " ");
    case "paragraph":
    case "heading":
    case "strong":
    case "em":
      return plainText(token.tokens);
    case "blockquote":
      return plainText(token.tokens, "\n");
    case "code":
    case "codespan":
    case "escape":
      return token.text;
    case "link":
      return linkText(token);
    case "list":
      return listText(token);
    case "table":
      return [token.header, ...token.rows]
        .map((row) => row.map((cell) => plainText(cell.tokens)).join(" | "))
        .join("\n");
    case "html":
      return htmlText(token.text);
    case "br":
      return "\n";
    default:
      // Images, rules, link definitions, and struck-out text, which is no longer true.
      return "";
  }
}

/** Keeps the address where a customer could follow it from a chat. */
function linkText({ tokens, href }: Tokens.Link): string {
  const label = plainText(tokens);
  const address = /^(?:mailto:|(?=https?:))(.*)/.exec(href)?.[1];
  return address && !address.endsWith(label) ? `${label} (${address})` : label;
}

function listText({ items, ordered, start }: Tokens.List): string {
  const marker = (index: number): string => (ordered ? `${Number(start) + index}.` : "-");
  return items
    .map((item, index) => `${marker(index)} ${plainText(item.tokens, "\n").trim()}`)
    .join("\n");
}

function htmlText(html: string): string {
  const text = html
    .replace(/<!--.*?(?:-->|$)|<(script|style)\b.*?(?:<\/\1>|$)/gis, "")
    .replace(/<(?:br|\/p|\/li|\/tr|\/td|\/h\d|\/div|\/summary)\b[^<>]*>/gi, " ")
    .replace(/<[^<>]*>/g, "");
  return decodeHTML(text).replace(/\s+/g, " ");
}
