const MOST_KEPT = 500;

/**
 * Makes a thing once for each list of arguments. It suits an `Intl` format, which is slow to make and
 * holds memory outside the heap. Once it holds too many, it starts again.
 */
export function memoize<Keys extends string[], T>(
  make: (...keys: Keys) => T,
): (...keys: Keys) => T {
  const made = new Map<string, T>();
  return (...keys) => {
    const key = keys.join(" ");
    const thing = made.get(key) ?? make(...keys);
    if (made.size >= MOST_KEPT && !made.has(key)) made.clear();
    made.set(key, thing);
    return thing;
  };
}
