import { createHash } from "node:crypto";
import { collect } from "../../articles/collection.ts";
import { embedSections, searchWith } from "../../articles/meaning.ts";
import type { Embedder } from "../../domain/articles.ts";
import type { Finding } from "../turns/measures.ts";
import { articlesOf, questionSet, shopPages } from "./questions.ts";

const ARTICLES = 2_000;
const DIMENSIONS = 1_536;
const TARGET_MS = 20;
const ROUNDS = 5;

/** Instant, and with no meaning: the time of a search does not depend on what the vectors hold. */
const embedder: Embedder = {
  name: "noise",
  embed: async (texts) =>
    texts.map((text) => [
      ...new Int8Array(createHash("shake128", { outputLength: DIMENSIONS }).update(text).digest()),
    ]),
};

/**
 * Copies of the shop's pages, so that every common word is in thousands of sections. Each section also
 * gets a sentence of its own made-up words, since a typing slip is compared with every word.
 */
function manyPages(): [string, string][] {
  const pages = shopPages();
  let made = 0;
  const word = (): string =>
    (++made * 7_919).toString(26).replace(/\d/g, (digit) => "qrstuvwxyz".charAt(Number(digit)));
  return Array.from({ length: ARTICLES }, (_, at) => {
    const [name = "", markdown = ""] = pages[at % pages.length] ?? [];
    return [`${name}-${at}`, markdown.replace(/\.$/gm, () => `. ${word()} ${word()} ${word()}.`)];
  });
}

/** Each is the median and p95, in ms. On a busy machine, the two lie far apart. */
interface Times {
  elapsed: number[];
  processor: number[];
}

async function time(
  questions: string[],
  search: (query: string, language: string) => unknown,
): Promise<Times> {
  const elapsed: number[] = [];
  const processor: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    for (const question of questions) {
      const before = process.cpuUsage();
      const start = performance.now();
      await search(question, "en");
      elapsed.push(performance.now() - start);
      const { user, system } = process.cpuUsage(before);
      processor.push((user + system) / 1000);
    }
  }
  return { elapsed: medianAndP95(elapsed), processor: medianAndP95(processor) };
}

function medianAndP95(times: number[]): number[] {
  const sorted = times.toSorted((a, b) => a - b);
  return [0.5, 0.95].map((share) => sorted[Math.floor(sorted.length * share)] ?? 0);
}

function shown({ elapsed, processor }: Times): string {
  const both = (times: number[]): string => times.map((ms) => `${ms.toFixed(1)} ms`).join(" and ");
  return `${both(elapsed)} (processor: ${both(processor)})`;
}

export async function articleSearch(): Promise<Finding> {
  const collection = collect(articlesOf(manyPages()));
  const vectors = await embedSections(collection, embedder);
  const { english, otherLanguages, unanswered } = questionSet("development");
  const questions = [...[...english, ...otherLanguages].map(({ text }) => text), ...unanswered];

  const words = await time(questions, collection.search);
  const fused = await time(questions, searchWith(collection, vectors, embedder));
  return {
    measure: `Searching ${ARTICLES} articles of ${vectors.size} sections, at the median and p95`,
    target: `under ${TARGET_MS} ms of elapsed time, without the embedding model's own time`,
    result: `${shown(words)} by words; ${shown(fused)} with ${DIMENSIONS} dimensions too`,
    met: Math.max(...words.elapsed, ...fused.elapsed) < TARGET_MS,
  };
}
