import type { Logger } from "pino";
import type { EmbeddingOptions } from "../agents/models/embeddings.ts";
import { collect } from "../articles/collection.ts";
import { readFolder } from "../articles/folder.ts";
import { type Library, openLibrary } from "../articles/library.ts";
import { folderWarnings } from "../articles/warnings.ts";
import { publishedAmong } from "../articles/written.ts";
import type { Articles, Embedder } from "../domain/articles.ts";
import type { Clock } from "../domain/clock.ts";
import { messageOf, SetupError } from "../domain/errors.ts";
import type { Settings } from "../domain/settings.ts";
import type { Verdict } from "../integrations/integration.ts";
import { articleStore, listWritten } from "../store/articles.ts";
import type { Store } from "../store/store.ts";
import { DEMO_ARTICLES } from "./paths.ts";

/** Looking works on every kind of mount, where the system's notices of changes do not. */
const RELOAD_INTERVAL_MS = 3_000;

const MAX_WARNINGS_SHOWN = 20;

export interface ArticleOptions {
  /** A folder of help articles, which is read again when it changes. The default is the demo's. */
  articlesDir?: string;
  /** With it, articles are searched by meaning as well as by their words. */
  embeddings?: EmbeddingOptions;
}

/** A bad folder is refused before the store is made. The library itself waits for the store. */
export async function prepareArticles(
  { articlesDir: dir = DEMO_ARTICLES, embeddings }: ArticleOptions,
  { settings: policy, clock, logger }: { settings: Settings; clock: Clock; logger: Logger },
): Promise<(store: Store) => Promise<Library>> {
  const files = readFolder(dir, policy);
  const embedder = embeddings && (await embedderOf(embeddings));
  return async (opened) => {
    const store = articleStore(opened, clock);
    const library = await openLibrary({ dir, files, policy, store, embedder, clock, logger });
    for (const warning of shortened(library.warnings())) logger.warn(warning);
    const timer = setInterval(library.refresh, RELOAD_INTERVAL_MS).unref();
    return {
      ...library,
      close() {
        clearInterval(timer);
        return library.close();
      },
    };
  };
}

/** All that a desk on this folder and database has now, for a command that runs beside it. */
export async function currentArticles(
  { articlesDir = DEMO_ARTICLES }: ArticleOptions,
  settings: Settings,
  store?: Pick<Store, "db">,
): Promise<Articles> {
  const written = store ? await listWritten(store.db) : [];
  return collect([
    ...publishedAmong(written, settings),
    ...readFolder(articlesDir, settings).flatMap(({ article }) => article ?? []),
  ]);
}

export function checkArticles({ articlesDir }: ArticleOptions, settings: Settings): Verdict {
  const dir = articlesDir ?? DEMO_ARTICLES;
  const files = readFolder(dir, settings);
  const count = files.filter(({ article }) => article).length;
  const read = `${count} article${count === 1 ? "" : "s"} in ${articlesDir ?? "the demo"} can be read.`;
  const warnings = folderWarnings(dir, files, settings);
  if (warnings.length === 0) return read;
  return { status: "warning", message: [...(count > 0 ? [read] : []), ...warnings].join("\n") };
}

export async function checkEmbeddings(
  options: EmbeddingOptions,
  settings: Settings,
): Promise<Verdict> {
  const embedder = await embedderOf(options);
  try {
    const limits = { timeoutMs: settings.limits.modelTimeoutMs };
    const [vector = []] = await embedder.embed(["How do I return an item?"], limits);
    return `${embedder.name} gives vectors of ${vector.length} dimensions.`;
  } catch (cause) {
    throw new SetupError(
      `${messageOf(cause)}\nCheck EMBEDDING_MODEL, EMBEDDING_BASE_URL and EMBEDDING_API_KEY.`,
    );
  }
}

export function shortened(warnings: string[]): string[] {
  const more = warnings.length - MAX_WARNINGS_SHOWN;
  if (more <= 0) return warnings;
  const rest = `${more} more about the articles, which handoff-desk doctor lists.`;
  return [...warnings.slice(0, MAX_WARNINGS_SHOWN), rest];
}

async function embedderOf(options: EmbeddingOptions): Promise<Embedder> {
  return (await import("../agents/models/embeddings.ts")).openAIEmbedder(options);
}
