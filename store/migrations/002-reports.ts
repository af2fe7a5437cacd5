import { type ColumnDefinitionBuilder, type Kysely, type Migration, sql } from "kysely";

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

export const reports: Migration = {
  async up(db: Kysely<unknown>): Promise<void> {
    await db.schema
      .createTable("ticket_reports")
      .addColumn("ticket_id", "text", (column) => column.notNull().primaryKey())
      .addColumn("customer_id", "text", required)
      .addColumn("status", "text", required)
      .addColumn("queue_rank", "bigint", required)
      .addColumn("waiting", "integer", required)
      .addColumn("due_at", "text")
      .addColumn("operator", "text")
      .addColumn("opened_at", "text", required)
      .addColumn("active_at", "text", required)
      .addColumn("escalated", "integer", required)
      .addColumn("settled", "integer", required)
      .addColumn("names", "text", required)
      .addColumn("words", "text", required)
      .execute();
    await db.schema
      .createTable("ticket_facts")
      .addColumn("ticket_id", "text", required)
      .addColumn("seq", "integer", required)
      .addColumn("at", "text", required)
      .addColumn("kind", "text", required)
      .addColumn("subject", "text", required)
      .addColumn("detail", "text", required)
      .addColumn("input_tokens", "bigint", required)
      .addColumn("output_tokens", "bigint", required)
      .addPrimaryKeyConstraint("ticket_facts_key", ["ticket_id", "seq"])
      .execute();
    const indexes = [
      sql`create index ticket_reports_by_time on ticket_reports (opened_at)`,
      sql`create index ticket_reports_waiting on ticket_reports (queue_rank, ticket_id, due_at)
          where waiting = 1`,
      sql`create index ticket_reports_by_operator on ticket_reports (operator)
          where operator is not null`,
      sql`create index ticket_facts_by_time on ticket_facts (at)`,
    ];
    for (const statement of indexes) await statement.execute(db);
  },
};
