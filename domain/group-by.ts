/** Files each item under its keys, and returns the way to look a key up. */
export function groupBy<T>(
  items: readonly T[],
  keysOf: (item: T) => (string | undefined)[],
): (key: string) => T[] {
  const groups = new Map<string | undefined, T[]>();
  for (const item of items) {
    for (const key of new Set(keysOf(item))) {
      const group = groups.get(key) ?? [];
      group.push(item);
      groups.set(key, group);
    }
  }
  return (key) => groups.get(key) ?? [];
}
