/** What could move a cursor, retitle a window or reorder a line, and what XML cannot hold. */
const UNSAFE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu;

/** One line of text, with each such character spelled out. JSON stays JSON. */
export function printable(text: string): string {
  return text.replace(UNSAFE, (it) => `\\u${it.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** The same, keeping the line breaks. */
export function printableLines(text: string): string {
  return text.split("\n").map(printable).join("\n");
}
