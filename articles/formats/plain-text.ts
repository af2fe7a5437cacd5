import { escapeMarkdown } from "../markdown.ts";

const MAX_HEADING_CHARS = 80;

const BULLET = /^[-*•●▪◦–] ?(?=\D)/;
const UNDERLINE = /^[-=_*]{3,}$/;

/** Paragraphs are parted by empty lines. A short line that opens one, and is no sentence, is a heading. */
export function textToMarkdown(text: string): string {
  const paragraphs = text
    .split("\n")
    .map((line) => line.trim())
    .map((line, at, all) => (opensQuestion(all, at) ? `\n${line}` : line))
    .join("\n")
    .split(/\n{2,}/)
    .map((paragraph) => paragraph.split("\n").filter(Boolean))
    .filter((lines) => lines.length > 0);
  const heads = paragraphs.map(opensWithHeading);
  return paragraphs
    .map((lines, index) => {
      const [first = "", ...rest] = lines.filter((line) => !UNDERLINE.test(line));
      const isTitle = index === 0 && !first.endsWith("?");
      // A heading with nothing under it would be lost, so such a line stays text.
      const hasText = rest.length > 0 || heads[index + 1] === false;
      if (!heads[index] || !(hasText || (isTitle && paragraphs.length > 1))) {
        return paragraphOf([first, ...rest]);
      }
      const heading = escapeMarkdown(first.replace(/^#+ |:$/g, ""));
      return `${isTitle ? "#" : "##"} ${heading}\n\n${paragraphOf(rest)}`;
    })
    .join("\n\n");
}

/** Lines that were wrapped run together again, unless they `stayApart`. Bullets become a list. */
export function paragraphOf(lines: string[], stayApart?: (at: number) => boolean): string {
  return lines
    .map((line) => line.trim())
    .map((line) => (BULLET.test(line) ? "- " : "") + escapeMarkdown(line.replace(BULLET, "")))
    .map((line, at) => (stayApart?.(at) ? `${line}  ` : line))
    .join("\n");
}

/** A list of questions may have no empty lines. One follows the title, or the end of an answer. */
function opensQuestion(lines: string[], at: number): boolean {
  const [before = "", line = "", after] = [lines[at - 1], lines[at], lines[at + 1]];
  const isQuestion = line.length <= MAX_HEADING_CHARS && /^[\p{Lu}¿].*\?$/u.test(line);
  return isQuestion && Boolean(after) && (at === 1 || /[.!]$/.test(before));
}

function opensWithHeading([first = "", second]: string[]): boolean {
  if (first.length > MAX_HEADING_CHARS || BULLET.test(first) || /[.,;!。]$|: \S/.test(first)) {
    return first.length <= MAX_HEADING_CHARS && /^Q: .*\?$/.test(first);
  }
  if (second === undefined || UNDERLINE.test(second) || /[?:？]$/.test(first)) return true;
  // Otherwise it may be the first line of a wrapped sentence.
  return first.length < MAX_HEADING_CHARS / 2 && !/\d/.test(first) && /^[\p{Lu}¿•*-]/u.test(second);
}
