import { escapeUTF8 } from "entities";
import { printableLines } from "./printable.ts";

/** HTML or XML that is safe as it is. Only `markup` makes it. */
export class Markup {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

type Part = Markup | string | number | false | undefined | Part[];

/** A template in which every value is escaped, unless it is itself markup. */
export function markup(strings: TemplateStringsArray, ...parts: Part[]): Markup {
  return new Markup(strings.reduce((all, next, index) => all + render(parts[index - 1]) + next));
}

function render(part: Part): string {
  if (part instanceof Markup) return part.text;
  if (Array.isArray(part)) return part.map(render).join("");
  return part === false || part === undefined ? "" : escapeUTF8(printableLines(String(part)));
}
