/** The `count` of the `ids` whose `values` are highest, highest first. Of equals, the earlier wins. */
export function topOf(ids: Iterable<number>, count: number, values: Float64Array): number[] {
  const top: number[] = [];
  const valueAt = (rank: number): number => values[top[rank] as number] as number;
  for (const id of ids) {
    const value = values[id] as number;
    if (top.length === count && value <= valueAt(count - 1)) continue;
    let rank = Math.min(top.length, count - 1);
    for (; rank > 0 && valueAt(rank - 1) < value; rank--) top[rank] = top[rank - 1] as number;
    top[rank] = id;
  }
  return top;
}
