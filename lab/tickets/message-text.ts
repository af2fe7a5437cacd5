import { Parser } from "htmlparser2";
import { newestReply } from "./email-reply.ts";
import { BadRecord } from "./ticket.ts";

/** The parser's time grows with the square of the depth. */
const MAX_DEPTH = 1000;

/** Only real markup: `<ann@example.com>`, `a < b` and a mention of `<b>` are text. */
const MARKUP =
  /<(\/(p|div|span|a|b|i|em|strong|li|td|h\d|body|html)>|br ?\/?>|p>|(p|div) [a-z]+=)/i;
const UNSEEN = /^(head|script|style|title)$/;
const BLOCK = /^(div|li|tr|ul|ol|table|pre|hr|section|article)$/;
const PARAGRAPH = /^(p|h\d|blockquote)$/;
const HISTORY = /(gmail|freshdesk|protonmail)_quote|yahoo_quoted|moz-cite-prefix|signature/i;
/** Outlook does not wrap the history: all that follows this element is history. */
const HISTORY_FOLLOWS = /divRplyFwdMsg|appendonsend/;

/** What a person wrote in a field that holds HTML. */
export function fromHtml(html: string): string {
  return newestReply(plain(render(html, true) || render(html, false)));
}

/** What a person wrote in a field that holds plain text, or perhaps HTML. */
export function fromText(text: string): string {
  return MARKUP.test(text) ? fromHtml(text) : newestReply(plain(text));
}

/** A subject often holds the order number, so it leads a first message that does not repeat it. */
export function withSubject(subject: string | undefined, text: string): string {
  const topic = plain(subject ?? "")
    .trim()
    .replace(/^(re|fwd?): ?|(\.\.\.|…)$/gi, "");
  if (!topic || text.toLowerCase().includes(topic.toLowerCase())) return text;
  return `${topic}\n\n${text}`;
}

function plain(text: string): string {
  return text.replaceAll("\u00a0", " ").replaceAll("\0", "");
}

function render(html: string, dropHistory: boolean): string {
  const parts: string[] = [];
  let [depth, hiddenAt, breaks, preformatted] = [0, Number.POSITIVE_INFINITY, 0, 0];
  const edge = (tag: string): void => {
    breaks = Math.max(breaks, PARAGRAPH.test(tag) ? 2 : BLOCK.test(tag) ? 1 : 0);
    if (tag === "td" || tag === "th") parts.push(" ");
  };
  const parser = new Parser({
    onopentag(tag, { class: classes = "", id = "" }): void {
      if (++depth > MAX_DEPTH) throw new BadRecord("its HTML is nested too deeply");
      const isHistory = tag === "blockquote" || HISTORY.test(`${classes} ${id}`);
      if (UNSEEN.test(tag) || (dropHistory && isHistory)) hiddenAt = Math.min(hiddenAt, depth);
      if (dropHistory && HISTORY_FOLLOWS.test(id)) hiddenAt = 0;
      if (tag === "br") breaks++;
      if (tag === "pre") preformatted++;
      edge(tag);
    },
    onclosetag(tag): void {
      if (depth-- === hiddenAt) hiddenAt = Number.POSITIVE_INFINITY;
      if (tag === "pre") preformatted--;
      edge(tag);
    },
    ontext(text): void {
      if (depth >= hiddenAt || (breaks > 0 && text.trim() === "")) return;
      parts.push("\n".repeat(Math.min(breaks, 2)), preformatted ? text : text.replace(/\s+/g, " "));
      breaks = 0;
    },
  });
  parser.end(html);
  const lines = parts.join("").split("\n");
  return lines
    .map((line) => line.replace(/ +/g, " ").trim())
    .join("\n")
    .trim();
}
