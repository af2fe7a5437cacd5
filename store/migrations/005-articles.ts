import type { Kysely, Migration } from "kysely";

/** Articles that were written in the console, and the vectors of every article's sections. */
export const articles: Migration = {
  async up({ schema }: Kysely<unknown>): Promise<void> {
    await schema
      .createTable("articles")
      .addColumn("id", "text", (column) => column.primaryKey())
      .addColumn("title", "text", (column) => column.notNull())
      .addColumn("body", "text", (column) => column.notNull())
      .addColumn("keywords", "text", (column) => column.notNull())
      .addColumn("published", "integer", (column) => column.notNull())
      .addColumn("version", "integer", (column) => column.notNull())
      .addColumn("updated_by", "text", (column) => column.notNull())
      .addColumn("updated_at", "text", (column) => column.notNull())
      .execute();
    await schema
      .createTable("article_vectors")
      .addColumn("key", "text", (column) => column.primaryKey())
      .addColumn("vector", "text", (column) => column.notNull())
      .addColumn("stored_at", "text", (column) => column.notNull())
      .execute();
  },
};
