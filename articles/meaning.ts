import { createHash } from "node:crypto";
import type { Embedder, Section, SectionMatch, VectorCache } from "../domain/articles.ts";
import { languageCode } from "./article.ts";
import { type Collection, type Found, matchesOf } from "./collection.ts";
import type { Scored } from "./search-index.ts";
import { indexVectors, type Near, toVector, type Vector } from "./vectors.ts";

const BATCH = 32;
const BATCH_TIMEOUT_MS = 60_000;
/** A customer is waiting, and the words alone will do. */
const QUERY_TIMEOUT_MS = 3_000;
const MAX_QUERY_CHARS = 1_000;

/** Similarity is scaled from 0 at this rank to 1 at the first, since each model has its own range. */
const SCALE_RANK = 20;
/** If all are about as near, meaning says little, and the words decide. */
const MIN_SPREAD = 0.05;
/** What holding all of a question's words is worth, beside being the nearest in meaning. */
const WORDS_WEIGHT = 1.5;
/** Puts an article ahead of its own translations. */
const OWN_LANGUAGE = 0.15;

interface Placed {
  section: Section;
  language: string;
}

export type SearchByMeaning = (query: string, language: string) => Promise<SectionMatch[]>;

/** Sections' vectors, by a hash of the model's name and their text. */
export type Vectors = Map<string, Vector>;

/** The vectors of a collection: those that are `known`, then the cache's, then the model's. */
export async function embedSections(
  collection: Collection,
  embedder: Embedder,
  { known, cache, signal }: { known?: Vectors; cache?: VectorCache; signal?: AbortSignal } = {},
): Promise<Vectors> {
  const texts = new Map(placedIn(collection).map((it) => [keyOf(it, embedder), textOf(it)]));
  const vectors: Vectors = new Map();
  const missing = (): string[] => [...texts.keys()].filter((key) => !vectors.has(key));
  for (const [key, vector] of known ?? []) if (texts.has(key)) vectors.set(key, vector);
  for (const [key, vector] of (await cache?.read(missing())) ?? []) vectors.set(key, vector);

  const keys = missing();
  for (let from = 0; from < keys.length; from += BATCH) {
    const batch = keys.slice(from, from + BATCH);
    const inputs = batch.map((key) => texts.get(key) ?? "");
    const embeddings = await embedder.embed(inputs, { timeoutMs: BATCH_TIMEOUT_MS, signal });
    const made: Vectors = new Map(batch.map((key, at) => [key, toVector(embeddings[at] ?? [])]));
    // Each batch is kept, so that a failure or a restart does not pay for it again.
    await cache?.write(made);
    for (const [key, vector] of made) vectors.set(key, vector);
  }
  return vectors;
}

/** Searches by words and by meaning together. A section with no vector yet is found by its words. */
export function searchWith(
  collection: Collection,
  vectors: Vectors,
  embedder: Embedder,
): SearchByMeaning {
  const embedded = placedIn(collection).flatMap((placed): [Placed, Vector][] => {
    const vector = vectors.get(keyOf(placed, embedder));
    return vector ? [[placed, vector]] : [];
  });
  const dimensions = embedded[0]?.[1].length;
  const nearest = indexVectors(embedded);

  return async (query, language) => {
    if (!dimensions || !query.trim()) return collection.search(query, language);
    const input = query.slice(0, MAX_QUERY_CHARS).toWellFormed();
    const [embedding = []] = await embedder.embed([input], { timeoutMs: QUERY_TIMEOUT_MS });
    if (embedding.length !== dimensions) {
      throw new Error(
        `${embedder.name} now gives ${embedding.length} dimensions, and gave ${dimensions}. ` +
          "Another model needs another name.",
      );
    }
    const own = languageCode(language) ?? language;
    return fuse(collection.find(query, language), nearest(toVector(embedding)), own);
  };
}

/** Only words make a match confident: something is always nearest, even if nothing is near. */
function fuse({ answer, related }: Found, near: Near<Placed>[], language: string): SectionMatch[] {
  const top = near[0]?.similarity ?? 0;
  const spread = Math.max(MIN_SPREAD, top - ((near[SCALE_RANK] ?? near.at(-1))?.similarity ?? 0));
  const scores = new Map<Section, number>();
  for (const { item, similarity } of near.slice(0, SCALE_RANK)) {
    const closeness = 1 - (top - similarity) / spread;
    scores.set(item.section, closeness * (item.language === language ? 1 : 1 - OWN_LANGUAGE));
  }
  for (const { section, score } of related) {
    scores.set(section, (scores.get(section) ?? 0) + WORDS_WEIGHT * score);
  }
  const ranked: Scored[] = [...scores].map(([section, score]) => ({ section, score }));
  ranked.sort((a, b) => b.score - a.score);
  return matchesOf(answer?.confident ? answer : undefined, ranked);
}

function placedIn({ articles }: Collection): Placed[] {
  return articles.flatMap(({ language, sections }) =>
    sections.map(({ section }) => ({ section, language })),
  );
}

function textOf({ section: { title, heading, text } }: Placed): string {
  return [...new Set([title, heading, text])].join("\n");
}

function keyOf(placed: Placed, { name }: Embedder): string {
  return createHash("sha256")
    .update(`${name}\n${textOf(placed)}`)
    .digest("base64url");
}
