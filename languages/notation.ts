/** More than this is a slip in the file, and would hold up the start. */
const MAX_PHRASES = 5_000;

const INNERMOST = /\(([^()[\]]*)\)|\[([^()[\]]*)\]/;

/**
 * The phrases of a list, which commas or line breaks set apart. `(a|b)` stands for either, and
 * `[a|b]` for either or neither.
 */
export function expand(list: string): string[] {
  const waiting = list.split(/[,\n]/);
  const phrases = new Set<string>();
  for (const entry of waiting) {
    if (waiting.length > 4 * MAX_PHRASES || phrases.size > MAX_PHRASES) {
      throw new RangeError(`stands for more than ${MAX_PHRASES} phrases`);
    }
    const group = INNERMOST.exec(entry);
    if (group) {
      const choices = (group[1] ?? `${group[2]}|`).split("|");
      waiting.push(...choices.map((choice) => entry.replace(INNERMOST, () => choice)));
    } else if (/[()[\]|]/.test(entry)) {
      throw new RangeError(`has a bracket or a | without its partner, in "${entry.trim()}"`);
    } else if (entry.trim()) {
      phrases.add(entry.trim().replace(/ +/g, " "));
    }
  }
  return [...phrases];
}
