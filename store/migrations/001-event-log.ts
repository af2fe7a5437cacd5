import { type CreateTableBuilder, type Kysely, type Migration, sql } from "kysely";

type ColumnType = "text" | "integer" | "bigint";

/** A table of required columns. */
function table(
  db: Kysely<unknown>,
  name: string,
  key: string[],
  columns: Record<string, ColumnType>,
): CreateTableBuilder<string, string> {
  const empty: CreateTableBuilder<string, string> = db.schema.createTable(name);
  return Object.entries(columns)
    .reduce((built, [column, type]) => built.addColumn(column, type, (c) => c.notNull()), empty)
    .addPrimaryKeyConstraint(`${name}_key`, key);
}

export const eventLog: Migration = {
  async up(db: Kysely<unknown>): Promise<void> {
    const tables = [
      table(db, "events", ["ticket_id", "seq"], {
        ticket_id: "text",
        seq: "integer",
        type: "text",
        at: "text",
        data: "text",
      }).addColumn("message_number", "integer"),
      table(db, "tickets", ["id"], {
        id: "text",
        customer_id: "text",
        status: "text",
        queue_rank: "bigint",
        unfinished: "integer",
        shape: "integer",
        state: "text",
      }),
      table(db, "turns", ["customer_id", "message_id"], {
        customer_id: "text",
        message_id: "text",
        ticket_id: "text",
        message_number: "integer",
      }).addColumn("answer", "text"),
      table(db, "offers", ["id"], {
        id: "text",
        ticket_id: "text",
        customer_id: "text",
        kind: "text",
        status: "text",
        amount: "bigint",
        currency: "text",
        offered_at: "text",
        expires_at: "text",
        data: "text",
      }).addColumn("unattended_at", "text"),
      table(db, "shop_entries", ["key"], {
        key: "text",
        kind: "text",
        customer_id: "text",
        target_id: "text",
        amount: "bigint",
        at: "text",
      }),
      table(db, "desk_values", ["name"], { name: "text", value: "text" }),
      table(db, "locks", ["name"], { name: "text", taken: "bigint" }),
    ];
    const indexes = [
      sql`create unique index events_messages on events (ticket_id, message_number)
          where message_number is not null`,
      sql`create index tickets_queue on tickets (queue_rank, id)`,
      sql`create index tickets_by_status on tickets (status, queue_rank, id)`,
      sql`create index tickets_by_customer on tickets (customer_id)`,
      sql`create index tickets_unfinished on tickets (unfinished) where unfinished = 1`,
      sql`create index offers_by_time on offers (offered_at, id)`,
      sql`create index offers_by_status on offers (status, offered_at, id)`,
      sql`create index offers_by_customer on offers (customer_id, offered_at)`,
      sql`create index offers_accepted on offers (customer_id, offered_at, id)
          where status not in ('offered', 'declined', 'expired')`,
      sql`create index offers_by_ticket on offers (ticket_id)`,
      sql`create index offers_unattended on offers (currency, unattended_at, amount)
          where unattended_at is not null`,
      sql`create index shop_entries_by_customer on shop_entries (customer_id)`,
    ];
    for (const statement of tables) await statement.execute();
    for (const statement of indexes) await statement.execute(db);
  },
};
