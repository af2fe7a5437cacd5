/**
 * Makes a thing once for each list of arguments, and keeps it for good. It suits an `Intl` format,
 * which is slow to make and holds memory outside the heap. Never key it on a user's text.
 */
export function memoize<Keys extends string[], T>(
  make: (...keys: Keys) => T,
): (...keys: Keys) => T {
  const made = new Map<string, T>();
  return (...keys) => {
    const key = keys.join(" ");
    const thing = made.get(key) ?? make(...keys);
    made.set(key, thing);
    return thing;
  };
}
