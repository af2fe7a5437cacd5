import type { Kysely, Migration } from "kysely";

/** The file shop's changes to orders, and the count of guests' guesses. */
export const changes: Migration = {
  async up(db: Kysely<unknown>): Promise<void> {
    await db.schema.alterTable("shop_entries").addColumn("detail", "text").execute();
    await db.schema
      .alterTable("shop_entries")
      .addColumn("position", "integer", (column) => column.notNull().defaultTo(0))
      .execute();
    await db.schema
      .createTable("attempts")
      .addColumn("name", "text", (column) => column.primaryKey())
      .addColumn("count", "integer", (column) => column.notNull())
      .addColumn("resets_at", "text", (column) => column.notNull())
      .execute();
    await db.schema.createIndex("attempts_by_reset").on("attempts").column("resets_at").execute();
  },
};
