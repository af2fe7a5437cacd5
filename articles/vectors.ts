import { topOf } from "./top.ts";

/** How many vectors are compared in full, after their signs have been. */
const SHORTLIST = 200;

/** An embedding's direction, in a byte for each dimension. That loses too little to change a ranking. */
export type Vector = Int8Array;

export function toVector(embedding: number[]): Vector {
  const largest = embedding.reduce((most, value) => Math.max(most, Math.abs(value)), 0) || 1;
  return Int8Array.from(embedding, (value) => Math.round((127 * value) / largest));
}

export interface Near<T> {
  item: T;
  /** The cosine. */
  similarity: number;
}

/**
 * Returns a search for the items nearest to a vector, nearest first. Comparing thousands of long
 * vectors in full takes too long, so it first counts on which side of their mean each dimension lies.
 */
export function indexVectors<T>(items: [T, Vector][]): (query: Vector) => Near<T>[] {
  const dimensions = items[0]?.[1].length ?? 0;
  const mean = new Float32Array(dimensions);
  for (const [, vector] of items) {
    for (let at = 0; at < dimensions; at++) mean[at] = (mean[at] ?? 0) + (vector[at] ?? 0);
  }
  for (let at = 0; at < dimensions; at++) mean[at] = (mean[at] ?? 0) / items.length;
  const width = Math.ceil(dimensions / 32);
  const allSigns = new Int32Array(items.length * width);
  for (const [id, [, vector]] of items.entries()) allSigns.set(signsOf(vector, mean), id * width);
  const ids = [...items.keys()];

  return (query) => {
    const signs = signsOf(query, mean);
    const closeness = new Float64Array(items.length);
    for (const id of ids) closeness[id] = -differences(signs, allSigns, id * width);
    return topOf(ids, SHORTLIST, closeness)
      .map((id) => items[id] as [T, Vector])
      .map(([item, vector]) => ({ item, similarity: cosine(vector, query) }))
      .sort((a, b) => b.similarity - a.similarity);
  };
}

function signsOf(vector: Vector, mean: Float32Array): Int32Array {
  const signs = new Int32Array(Math.ceil(mean.length / 32));
  for (let at = 0; at < mean.length; at++) {
    const above = Number((vector[at] ?? 0) > (mean[at] ?? 0));
    signs[at >> 5] = (signs[at >> 5] ?? 0) | (above << (at & 31));
  }
  return signs;
}

/** How many bits of `a` differ from those of `b` at `from`, counted a word at a time. */
function differences(a: Int32Array, b: Int32Array, from: number): number {
  let count = 0;
  for (let at = 0; at < a.length; at++) {
    let bits = (a[at] as number) ^ (b[from + at] as number);
    bits -= (bits >>> 1) & 0x55555555;
    bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
    count += Math.imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
  }
  return count;
}

function cosine(a: Vector, b: Vector): number {
  let product = 0;
  let squaresA = 0;
  let squaresB = 0;
  for (let at = 0; at < a.length; at++) {
    const x = a[at] as number;
    const y = b[at] as number;
    product += x * y;
    squaresA += x * x;
    squaresB += y * y;
  }
  return product / (Math.sqrt(squaresA * squaresB) || 1);
}
