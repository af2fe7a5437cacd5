import { openAIEmbedder } from "../../agents/models/embeddings.ts";
import { loadEnvironment } from "../../app/environment.ts";
import { collect } from "../../articles/collection.ts";
import { embedSections, type SearchByMeaning, searchWith } from "../../articles/meaning.ts";
import { articlesOf, type QuestionSet, questionSet, shopPages } from "./questions.ts";

// How often search finds the right section: node dist/bench/articles/recall.js [SET] [--misses]

const [name = "held-out"] = process.argv.slice(2).filter((it) => !it.startsWith("--"));
const questions = questionSet(name);
const collection = collect(articlesOf(shopPages()));

async function report(title: string, search: SearchByMeaning): Promise<void> {
  console.log(title);
  await recall("English", questions.english, search);
  await recall("Other languages", questions.otherLanguages, search);
  const quoted: string[] = [];
  for (const text of questions.unanswered) {
    if ((await search(text, "en")).some(({ confident }) => confident)) quoted.push(text);
  }
  console.log(
    `  No answer exists: confident of ${quoted.length} of ${questions.unanswered.length}`,
  );
  for (const text of quoted) explain(text);
}

async function recall(
  title: string,
  asked: QuestionSet["english"],
  search: SearchByMeaning,
): Promise<void> {
  const counts = { first: 0, found: 0, sure: 0, wrong: 0 };
  for (const { text, ref } of asked) {
    const matches = await search(text, "en");
    const [rank, confident] = [matches.findIndex((it) => it.ref === ref), matches[0]?.confident];
    if (rank >= 0) counts.found++;
    if (rank === 0) counts.first++;
    else explain(`${text}: ${confident ? "confident of " : ""}${matches[0]?.ref}, not ${ref}`);
    if (confident) counts[rank === 0 ? "sure" : "wrong"]++;
  }
  const { first, found, sure, wrong } = counts;
  console.log(
    `  ${title}, of ${asked.length}: ${first} first, ${found} in the three; ` +
      `confident and right ${sure}, confident and wrong ${wrong}`,
  );
}

function explain(text: string): void {
  if (process.argv.includes("--misses")) console.log(`      ${text}`);
}

await report("By words", async (text, language) => collection.search(text, language));
const { embeddings } = loadEnvironment();
if (embeddings) {
  const embedder = openAIEmbedder(embeddings);
  const vectors = await embedSections(collection, embedder);
  await report(
    `By words and meaning, with ${embedder.name}`,
    searchWith(collection, vectors, embedder),
  );
}
