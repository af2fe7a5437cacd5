import { escapeUTF8 } from "entities";

/** Text that is safe to put into a page or a mail as it is. */
export class Html {
  readonly markup: string;

  constructor(markup: string) {
    this.markup = markup;
  }
}

type Value = Html | string | number | false | undefined | Value[];

/** A template in which each value is text, unless it is `Html` itself. */
export function html(template: TemplateStringsArray, ...values: Value[]): Html {
  return new Html(String.raw({ raw: template }, ...values.map(markupOf)));
}

/** Text as paragraphs, with its line breaks. */
export function paragraphs(text: string): Html[] {
  return text.split(/\n{2,}/).map((paragraph) => {
    const lines = paragraph.split("\n").map((line, index) => [index > 0 && html`<br>`, line]);
    return html`<p dir="auto">${lines}</p>`;
  });
}

function markupOf(value: Value): string {
  if (Array.isArray(value)) return value.map(markupOf).join("");
  if (value instanceof Html) return value.markup;
  return value === false || value === undefined ? "" : escapeUTF8(String(value));
}
