import { compile } from "html-to-text";
import { Parser } from "htmlparser2";

/** The parser's time grows with the square of the depth, and the converter's stack with the depth. */
const MAX_DEPTH = 200;
const MAX_CHARS = 1_000_000;

const convert = compile({
  wordwrap: false,
  selectors: [
    { selector: "img", format: "skip" },
    { selector: "a", options: { hideLinkHrefIfSameAsText: true, linkBrackets: ["<", ">"] } },
    ...["h1", "h2", "h3", "h4", "h5", "h6", "tr"].map((selector) => ({
      selector,
      format: "block",
    })),
    ...["td", "th"].map((selector) => ({
      selector,
      format: "inlineSurround",
      options: { prefix: " ", suffix: " " },
    })),
  ],
});

/** An HTML body as plain text would have it, with `>` before a quote. Nothing if it is past a limit. */
export function textOfHtml(html: string): string | undefined {
  // A pasted picture can be in the markup itself.
  const markup = html.replace(/;base64,[\w+/=\s]+/g, "");
  return markup.length > MAX_CHARS || isTooDeep(markup) ? undefined : convert(markup);
}

function isTooDeep(html: string): boolean {
  let [depth, tooDeep] = [0, false];
  const parser: Parser = new Parser({
    onopentag(): void {
      tooDeep ||= ++depth > MAX_DEPTH;
      if (tooDeep) parser.pause();
    },
    onclosetag: () => depth--,
  });
  parser.end(html);
  return tooDeep;
}
