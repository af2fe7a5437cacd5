import type { Kysely } from "kysely";
import type { VectorCache, WrittenArticle } from "../domain/articles.ts";
import { type Clock, DAY_MS, later } from "../domain/clock.ts";
import { Audit } from "./audit.ts";
import type { Store } from "./store.ts";
import type { Db } from "./tables.ts";

const KEYS_AT_ONCE = 500;

/** Another instance may still have the articles of the last deployment, and a rollback may need them. */
const UNUSED_VECTOR_MS = 30 * DAY_MS;

interface Tables {
  articles: {
    id: string;
    title: string;
    body: string;
    keywords: string;
    published: number;
    version: number;
    updated_by: string;
    updated_at: string;
  };
  /** `vector` is in base64. */
  article_vectors: { key: string; vector: string; stored_at: string };
}

export interface ArticleStore {
  /** Changes whenever an article does: versions only rise, and no row is deleted. */
  revision(): Promise<number>;
  /** Withdrawn ones too, by id. */
  list(): Promise<WrittenArticle[]>;
  /** Stores it if it is the next version of its id, and says whether it was. `deed` is audited. */
  save(article: WrittenArticle, deed: string): Promise<boolean>;
  vectors: VectorCache;
}

const typed = (db: Db): Kysely<Tables> => db as unknown as Kysely<Tables>;

export function articleStore(store: Pick<Store, "db" | "atomically">, clock: Clock): ArticleStore {
  const db = typed(store.db);
  return {
    async revision() {
      const query = db.selectFrom("articles").select(({ fn }) => fn.sum("version").as("total"));
      return Number((await query.executeTakeFirst())?.total ?? 0);
    },
    list: () => listWritten(store.db),
    save: ({ published, updatedBy, updatedAt, ...same }, deed) =>
      store.atomically(async (trx) => {
        const changed = { updated_by: updatedBy, updated_at: updatedAt };
        const row = { ...same, ...changed, published: Number(published) };
        const stored = await typed(trx)
          .insertInto("articles")
          .values(row)
          .onConflict((clash) =>
            clash
              .column("id")
              .doUpdateSet(row)
              .where("articles.version", "=", row.version - 1),
          )
          .returning("id")
          .execute();
        if (stored.length === 0) return false;
        await new Audit(trx).add({ at: updatedAt, kind: "article", actor: updatedBy, text: deed });
        return true;
      }),
    vectors: vectorCache(store, clock),
  };
}

export async function listWritten(db: Db): Promise<WrittenArticle[]> {
  const rows = await typed(db).selectFrom("articles").selectAll().orderBy("id").execute();
  return rows.map(({ published, updated_by, updated_at, ...same }) => ({
    ...same,
    published: published === 1,
    updatedBy: updated_by,
    updatedAt: updated_at,
  }));
}

function vectorCache(store: Pick<Store, "db" | "atomically">, clock: Clock): VectorCache {
  const stored = typed(store.db).selectFrom("article_vectors");
  return {
    async read(keys) {
      const vectors = new Map<string, Int8Array>();
      for (const some of inBatches(keys)) {
        const rows = await stored.select(["key", "vector"]).where("key", "in", some).execute();
        for (const row of rows)
          vectors.set(row.key, new Int8Array(Buffer.from(row.vector, "base64")));
      }
      return vectors;
    },
    async write(vectors) {
      const rows = [...vectors].map(([key, vector]) => ({
        key,
        vector: Buffer.from(vector).toString("base64"),
        stored_at: clock.now().toISOString(),
      }));
      await store.atomically((trx) =>
        typed(trx)
          .insertInto("article_vectors")
          .values(rows)
          .onConflict((clash) => clash.column("key").doNothing())
          .execute(),
      );
    },
    async keepOnly(keys) {
      const before = later(clock.now(), -UNUSED_VECTOR_MS);
      const old = await stored.select("key").where("stored_at", "<", before).execute();
      for (const some of inBatches(old.map(({ key }) => key).filter((key) => !keys.has(key)))) {
        await store.atomically((trx) =>
          typed(trx).deleteFrom("article_vectors").where("key", "in", some).execute(),
        );
      }
    },
  };
}

function* inBatches(keys: string[]): Generator<string[]> {
  for (let at = 0; at < keys.length; at += KEYS_AT_ONCE) yield keys.slice(at, at + KEYS_AT_ONCE);
}
