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

/** The median and p95. A search never waits, so its processor time is its time on an idle machine. */
async function time(
  questions: string[],
  search: (query: string, language: string) => unknown,
): Promise<number[]> {
  const times: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    for (const question of questions) {
      const before = process.cpuUsage();
      await search(question, "en");
      const { user, system } = process.cpuUsage(before);
      times.push((user + system) / 1000);
    }
  }
  times.sort((a, b) => a - b);
  return [0.5, 0.95].map((share) => times[Math.floor(times.length * share)] ?? 0);
}

export async function articleSearch(): Promise<Finding> {
  const collection = collect(articlesOf(manyPages()));
  const vectors = await embedSections(collection, embedder);
  const { english, otherLanguages, unanswered } = questionSet("development");
  const questions = [...[...english, ...otherLanguages].map(({ text }) => text), ...unanswered];

  const words = await time(questions, collection.search);
  const fused = await time(questions, searchWith(collection, vectors, embedder));
  const shown = (times: number[]): string => times.map((ms) => `${ms.toFixed(1)} ms`).join(" and ");
  return {
    measure: `Searching ${ARTICLES} articles of ${vectors.size} sections, at the median and p95`,
    target: `under ${TARGET_MS} ms of processor time, without the embedding model's own time`,
    result: `${shown(words)} by words; ${shown(fused)} with ${DIMENSIONS} dimensions too`,
    met: Math.max(...words, ...fused) < TARGET_MS,
  };
}
