import { compile, type SelectorDefinition } from "html-to-text";
import { Parser } from "htmlparser2";
import { newestReply } from "./email-reply.ts";
import { BadRecord } from "./ticket.ts";

/** The parser's time grows with the square of the depth, and the converter's stack with the depth. */
const MAX_DEPTH = 1000;

/** Only real markup: `<ann@example.com>`, `a < b` and a mention of `<b>` are text. */
const MARKUP =
  /<(\/(p|div|span|a|b|i|em|strong|li|td|h\d|body|html)>|br ?\/?>|p>|(p|div) [a-z]+=)/i;
const HISTORY = [
  "gmail_quote",
  "freshdesk_quote",
  "protonmail_quote",
  "yahoo_quoted",
  "moz-cite-prefix",
  "signature",
].flatMap((name) => [`[class*=${name} i]`, `[id*=${name} i]`]);
/** Outlook does not wrap the history: all that follows this element is history. */
const HISTORY_FOLLOWS = /divRplyFwdMsg|appendonsend/;

/** Only the words and their lines: no bullets, rules, capitals or addresses are added. */
const LAYOUT = [
  ...styled(["head", "title", "script", "style", "img"], "skip"),
  ...styled(["a"], "inline"),
  ...styled(["td", "th"], "inlineSurround", { prefix: " ", suffix: " " }),
  ...styled(["p", "h1", "h2", "h3", "h4", "h5", "h6", "blockquote"], "block", breaks(2)),
  ...styled(["ul", "ol", "li", "table", "tr", "hr"], "block", breaks(1)),
  ...styled(["pre > div", "pre > p"], "inlineSurround", { prefix: "\n", suffix: "\n" }),
  ...styled(["pre"], "pre", breaks(1)),
];
const wholeText = converter(LAYOUT);
const newText = converter([...LAYOUT, ...styled(["blockquote", ...HISTORY], "gap")]);

/** What a person wrote in a field that holds HTML. */
export function fromHtml(html: string): string {
  return newestReply(plain(newText(beforeOutlookHistory(html)) || wholeText(html)));
}

/** What a person wrote in a field that holds plain text, or perhaps HTML. */
export function fromText(text: string): string {
  return MARKUP.test(text) ? fromHtml(text) : newestReply(plain(text));
}

function plain(text: string): string {
  return text.replaceAll("\u00a0", " ").replaceAll("\0", "");
}

function styled(selectors: string[], format: string, options = {}): SelectorDefinition[] {
  return selectors.map((selector) => ({ selector, format, options }));
}

function breaks(count: number): SelectorDefinition["options"] {
  return { leadingLineBreaks: count, trailingLineBreaks: count };
}

function converter(selectors: SelectorDefinition[]): (html: string) => string {
  const convert = compile({
    selectors,
    formatters: { gap: (_element, _walk, builder) => builder.addLineBreak() },
    wordwrap: false,
    baseElements: { selectors: [] },
  });
  return (html) =>
    convert(html)
      .replace(/[^\S\n]+/g, " ")
      .replace(/ ?\n ?/g, "\n")
      .replace(/\n{3,}/g, "\n\n")
      .trim();
}

/** It also refuses HTML that is too deep to convert. */
function beforeOutlookHistory(html: string): string {
  let [depth, end] = [0, html.length];
  const parser: Parser = new Parser({
    onopentag(_tag, { id = "" }): void {
      if (++depth > MAX_DEPTH) throw new BadRecord("its HTML is nested too deeply");
      if (HISTORY_FOLLOWS.test(id)) end = Math.min(end, parser.startIndex);
    },
    onclosetag: () => depth--,
  });
  parser.end(html);
  return html.slice(0, end);
}
