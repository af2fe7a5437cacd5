/** Splits a block of example messages, which end at a `|` or at the end of a line. */
export function examples(block: string): string[] {
  return block
    .split(/[|\n]/)
    .map((message) => message.trim())
    .filter(Boolean);
}
