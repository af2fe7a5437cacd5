import type { Logger } from "pino";
import type {
  Articles,
  Embedder,
  SectionMatch,
  VectorCache,
  WrittenArticle,
} from "../domain/articles.ts";
import type { Clock } from "../domain/clock.ts";
import { messageOf } from "../domain/errors.ts";
import type { Policy } from "../domain/settings.ts";
import type { Article } from "./article.ts";
import { collect } from "./collection.ts";
import { type ArticleFile, rereadFolder } from "./folder.ts";
import { embedSections, type SearchByMeaning, searchWith, type Vectors } from "./meaning.ts";
import { articleWarnings, folderWarnings } from "./warnings.ts";
import { type ArticleText, parseWritten, publishedAmong } from "./written.ts";

/** How long the embedding model is left alone after a failure. */
const REST_MS = 30_000;

export interface LibraryOptions {
  dir: string;
  /** The folder, as it was read at the start. */
  files: ArticleFile[];
  policy: Policy;
  store: {
    /** Changes whenever a written article does. */
    revision(): Promise<number>;
    list(): Promise<WrittenArticle[]>;
    vectors: VectorCache;
  };
  embedder?: Embedder;
  clock: Clock;
  logger: Logger;
}

/** The articles of a running desk: its folder's, and those that were published from the console. */
export interface Library extends Articles {
  warnings(): string[];
  /** Takes in what has changed in the folder and the store. It never rejects. */
  refresh(): Promise<void>;
  /** What a question would find if this text were published, and what is wrong with the text. */
  tryOut(text: ArticleText, question: string, language: string): Promise<Trial>;
  /** Resolves once the embedding that is under way has ended. */
  idle(): Promise<void>;
  close(): Promise<void>;
}

interface Trial {
  matches: SectionMatch[];
  warnings: string[];
}

export async function openLibrary(options: LibraryOptions): Promise<Library> {
  const { dir, policy, store, embedder, clock, logger } = options;
  const closing = new AbortController();
  let { files } = options;
  let revision = await store.revision();
  let written = await readWritten();
  let collection = collect(articlesWith(written));
  let vectors: Vectors = new Map();
  let byMeaning: SearchByMeaning | undefined;
  let embedded: typeof collection | undefined;
  let embedding: Promise<void> | undefined;
  let refreshing = Promise.resolve();
  let restsUntil = 0;
  let lastFailure: string | undefined;

  async function readWritten(): Promise<Article[]> {
    return publishedAmong(await store.list(), policy);
  }

  function articlesWith(others: Article[]): Article[] {
    return [...others, ...files.flatMap(({ article }) => article ?? [])];
  }

  const warnings = (): string[] => folderWarnings(dir, files, policy);

  async function reloadFolder(): Promise<boolean> {
    const now = await rereadFolder(dir, policy, files);
    if (now === files) return false;
    const said = new Set(warnings());
    files = now;
    for (const warning of warnings()) if (!said.has(warning)) logger.warn(warning);
    return true;
  }

  async function reloadWritten(): Promise<boolean> {
    const now = await store.revision();
    if (now === revision) return false;
    written = await readWritten();
    revision = now;
    return true;
  }

  /** Whichever of the two cannot be read stays as it was. */
  async function reload(): Promise<void> {
    const results = await Promise.allSettled([reloadFolder(), reloadWritten()]);
    const failed = results.find((it) => it.status === "rejected");
    const cause = failed && messageOf(failed.reason);
    if (cause && cause !== lastFailure) logger.warn({ cause }, "the articles were not reloaded");
    lastFailure = cause;
    if (results.some((it) => it.status === "fulfilled" && it.value)) {
      collection = collect(articlesWith(written));
      byMeaning = embedder && searchWith(collection, vectors, embedder);
      logger.info({ articles: collection.articles.length }, "the articles were reloaded");
    }
    embedInBackground();
  }

  function embedInBackground(): void {
    if (!embedder || embedded === collection || isResting() || closing.signal.aborted) return;
    embedding ??= embedAll(embedder)
      .catch(rest)
      .finally(() => {
        embedding = undefined;
      });
  }

  async function embedAll(model: Embedder): Promise<void> {
    while (embedded !== collection) {
      const wanted = collection;
      const sources = { known: vectors, cache: store.vectors, signal: closing.signal };
      vectors = await embedSections(wanted, model, sources);
      embedded = wanted;
    }
    byMeaning = searchWith(collection, vectors, model);
    await store.vectors.keepOnly(new Set(vectors.keys()));
  }

  const isResting = (): boolean => clock.now().getTime() < restsUntil;

  function rest(error: unknown): undefined {
    if (closing.signal.aborted) return;
    restsUntil = clock.now().getTime() + REST_MS;
    logger.warn(
      { cause: messageOf(error) },
      "the embedding model failed, so only words are searched",
    );
  }

  async function searchByMeaning(query: string, language: string): Promise<SectionMatch[]> {
    const found = isResting() ? undefined : await byMeaning?.(query, language).catch(rest);
    return found ?? collection.search(query, language);
  }

  embedInBackground();
  return {
    search: (query, language) => collection.search(query, language),
    read: (ref) => collection.read(ref),
    ...(embedder && { searchByMeaning }),
    warnings,
    refresh() {
      refreshing = refreshing.then(reload);
      return refreshing;
    },
    async tryOut(text, question, language) {
      const article = parseWritten(text, policy);
      if (!article) return { matches: [], warnings: [] };
      const others = written.filter(({ whole }) => whole.ref !== article.whole.ref);
      const trial = collect(articlesWith([...others, article]));
      const found =
        embedder && embedded && !isResting()
          ? await embedSections(trial, embedder, { known: vectors })
              .then((all) => searchWith(trial, all, embedder)(question, language))
              .catch(rest)
          : undefined;
      const matches = found ?? trial.search(question, language);
      return { matches, warnings: articleWarnings(article, policy) };
    },
    idle: async () => embedding,
    async close() {
      closing.abort();
      await refreshing;
      await embedding;
    },
  };
}
