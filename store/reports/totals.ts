import { sql } from "kysely";
import type { Outcome, Outcomes } from "../../domain/console.ts";
import type { OfferStatus } from "../../domain/offer.ts";
import type { Db } from "../tables.ts";
import { type ReportTables, reportsOf } from "./tables.ts";

/** From `from`, up to and not including `to`. */
export interface Period {
  from: string;
  to: string;
}

export interface FactTotal
  extends Pick<ReportTables["ticket_facts"], "kind" | "subject" | "detail"> {
  count: number;
  inputTokens: number;
  outputTokens: number;
}

export interface RefundTotal {
  currency: string;
  status: OfferStatus;
  count: number;
  amount: number;
}

/** How the tickets opened in the period stand now. One that has been still since `quietSince` is over. */
export async function countOutcomes(
  db: Db,
  { from, to }: Period,
  quietSince: string,
): Promise<Outcomes> {
  const { rows } = await sql<{ outcome: Outcome; count: number | string }>`
    select case
        when escalated = 1 then 'escalated'
        when status = 'resolved' then 'resolved'
        when status = 'awaiting_approval' then 'active'
        when settled = 1 then 'resolved'
        when active_at < ${quietSince} then 'abandoned'
        else 'active'
      end as outcome, count(*) as count
    from ticket_reports where opened_at >= ${from} and opened_at < ${to} group by 1
  `.execute(db);
  const outcomes = { resolved: 0, escalated: 0, abandoned: 0, active: 0 };
  for (const { outcome, count } of rows) outcomes[outcome] = Number(count);
  return outcomes;
}

export async function totalFacts(db: Db, { from, to }: Period): Promise<FactTotal[]> {
  const rows = await reportsOf(db)
    .selectFrom("ticket_facts")
    .select(["kind", "subject", "detail"])
    .select(({ fn }) => [
      fn.countAll().as("count"),
      fn.sum("input_tokens").as("input"),
      fn.sum("output_tokens").as("output"),
    ])
    .where("at", ">=", from)
    .where("at", "<", to)
    .groupBy(["kind", "subject", "detail"])
    .execute();
  return rows.map(({ count, input, output, ...key }) => ({
    ...key,
    count: Number(count),
    inputTokens: Number(input),
    outputTokens: Number(output),
  }));
}

/** The refunds offered in the period, by how they stand now. */
export async function totalRefunds(db: Db, { from, to }: Period): Promise<RefundTotal[]> {
  const rows = await db
    .selectFrom("offers")
    .select(["currency", "status"])
    .select(({ fn }) => [fn.countAll().as("count"), fn.sum("amount").as("amount")])
    .where("kind", "=", "refund")
    .where("offered_at", ">=", from)
    .where("offered_at", "<", to)
    .groupBy(["currency", "status"])
    .execute();
  return rows.map(({ currency, status, count, amount }) => ({
    currency,
    status: status as OfferStatus,
    count: Number(count),
    amount: Number(amount),
  }));
}
