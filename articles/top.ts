/** The `count` items with the highest values, highest first, in one pass. Of equals, the earlier wins. */
export function topOf<T>(items: Iterable<T>, count: number, valueFor: (item: T) => number): T[] {
  const top: { item: T; value: number }[] = [];
  for (const item of items) {
    const value = valueFor(item);
    if (top.length === count && value <= (top.at(-1)?.value ?? 0)) continue;
    top.splice(top.findLastIndex((it) => it.value >= value) + 1, 0, { item, value });
    if (top.length > count) top.pop();
  }
  return top.map(({ item }) => item);
}
