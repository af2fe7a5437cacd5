import { type ColumnDefinitionBuilder, type Kysely, type Migration, sql } from "kysely";

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

export const attachments: Migration = {
  async up(db: Kysely<unknown>): Promise<void> {
    await db.schema
      .createTable("attachments")
      .addColumn("id", "text", (column) => column.notNull().primaryKey())
      .addColumn("ticket_id", "text")
      .addColumn("holder", "text", required)
      .addColumn("name", "text", required)
      .addColumn("type", "text", required)
      .addColumn("bytes", "integer", required)
      .addColumn("created_at", "text", required)
      .execute();
    await db.schema
      .createTable("attachment_parts")
      .addColumn("attachment_id", "text", required)
      .addColumn("position", "integer", required)
      .addColumn("ticket_id", "text")
      .addColumn("data", "text", required)
      .addPrimaryKeyConstraint("attachment_parts_key", ["attachment_id", "position"])
      .execute();
    const indexes = [
      sql`create index attachments_by_ticket on attachments (ticket_id, created_at)`,
      sql`create index attachment_parts_by_ticket on attachment_parts (ticket_id)`,
    ];
    for (const statement of indexes) await statement.execute(db);
  },
};
