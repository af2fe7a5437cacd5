import { type ColumnDefinitionBuilder, type Kysely, type Migration, sql } from "kysely";

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

/** How each ticket ended. Every stored ticket starts as not assessed, and the desk then reads its log. */
export const outcomes: Migration = {
  async up(db: Kysely<unknown>): Promise<void> {
    await db.schema
      .createTable("ticket_outcomes")
      .addColumn("ticket_id", "text", (column) => column.notNull().primaryKey())
      .addColumn("opened_at", "text", required)
      .addColumn("topic", "text", required)
      .addColumn("outcome", "text", required)
      .addColumn("active_until", "text", required)
      .addColumn("first_answer_ms", "bigint")
      .addColumn("reopened", "integer", required)
      .addColumn("score", "integer")
      .execute();
    await db.schema
      .createTable("unanswered_questions")
      .addColumn("ticket_id", "text", required)
      .addColumn("position", "integer", required)
      .addColumn("message", "integer", required)
      .addColumn("at", "text", required)
      .addColumn("lacks", "text", required)
      .addColumn("topic", "text", required)
      .addColumn("language", "text", required)
      .addColumn("text", "text", required)
      .addPrimaryKeyConstraint("unanswered_questions_key", ["ticket_id", "position"])
      .execute();
    const statements = [
      sql`drop index ticket_reports_by_time`,
      sql`alter table ticket_reports add column assessed_at text not null default ''`,
      sql`create index ticket_reports_to_assess on ticket_reports (opened_at)
          where assessed_at <> active_at`,
      sql`alter table ticket_facts add column topic text not null default ''`,
      sql`alter table ticket_facts add column count integer not null default 1`,
      // These three hold every column that the overview adds up, so it never reads the tables.
      // The first two hold each day's rows in the order of their groups, so it never sorts them.
      sql`drop index ticket_facts_by_time`,
      sql`create index ticket_facts_by_day on ticket_facts
          (substr(at, 1, 10), kind, subject, detail, topic, at, count, input_tokens, output_tokens)`,
      sql`create index ticket_outcomes_by_day on ticket_outcomes (substr(opened_at, 1, 10),
          topic, opened_at, outcome, active_until, first_answer_ms, reopened, score)`,
      sql`create index offers_refunds on offers (offered_at, currency, status, amount, kind)
          where kind = 'refund'`,
      sql`create index unanswered_questions_by_time on unanswered_questions (at)`,
    ];
    for (const statement of statements) await statement.execute(db);
  },
};
