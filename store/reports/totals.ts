import { sql } from "kysely";
import type { OfferStatus } from "../../domain/offer.ts";
import { OUTCOMES, type OutcomeCounts } from "../../domain/outcome-counts.ts";
import { execute } from "../statement.ts";
import type { Db } from "../tables.ts";
import type { ReportTables } from "./tables.ts";

/** From `from`, up to and not including `to`. */
export interface Period {
  from: string;
  to: string;
}

/** Of one topic's tickets. */
export interface OutcomeTotal extends OutcomeCounts {
  topic: string;
  /** Those that are unanswered or unknown, and may yet come right. */
  active: number;
  reopened: number;
  ratings: number;
  scores: number;
  satisfied: number;
  /** Each of them, since a median cannot be added up. */
  firstAnswersMs: number[];
}

export interface FactTotal
  extends Pick<ReportTables["ticket_facts"], "kind" | "subject" | "detail" | "topic" | "count"> {
  inputTokens: number;
  outputTokens: number;
}

export interface RefundTotal {
  currency: string;
  status: OfferStatus;
  count: number;
  amount: number;
}

const countOf = (condition: string): string =>
  `cast(count(*) filter (where ${condition}) as integer)`;

/** As the indexes have it. Rows that are grouped by it first need no sorting, which halves the time. */
const utcDay = (time: string): string => `substr(${time}, 1, 10)`;

const within = (time: string, from: string, to: string): string =>
  `${utcDay(time)} between ${utcDay(from)} and ${utcDay(to)} and ${time} >= ${from} and ${time} < ${to}`;

const OUTCOME_TOTALS = `
  select topic, ${OUTCOMES.map((it) => `${countOf(`outcome = '${it}'`)} as "${it}"`).join(", ")},
    ${countOf("active_until > $1")} as active, ${countOf("reopened = 1")} as reopened,
    ${countOf("score > 0")} as ratings, ${countOf("score >= 4")} as satisfied,
    cast(coalesce(sum(score), 0) as integer) as scores,
    coalesce(string_agg(cast(first_answer_ms as text), ','), '') as times
  from ticket_outcomes where ${within("opened_at", "$2", "$3")}
  group by ${utcDay("opened_at")}, topic`;

const FACT_TOTALS = `
  select kind, subject, detail, topic, cast(sum(count) as integer) as count,
    cast(sum(input_tokens) as double precision) as "inputTokens",
    cast(sum(output_tokens) as double precision) as "outputTokens"
  from ticket_facts where ${within("at", "$1", "$2")}
  group by ${utcDay("at")}, kind, subject, detail, topic`;

const REFUND_TOTALS = `
  select currency, status, cast(count(*) as integer) as count,
    cast(sum(amount) as double precision) as amount
  from offers where kind = 'refund' and offered_at >= $1 and offered_at < $2
  group by currency, status`;

/** How the tickets opened in the period stand, by topic. A topic has a row for each day in UTC. */
export async function totalOutcomes(
  db: Db,
  { from, to }: Period,
  now: string,
): Promise<OutcomeTotal[]> {
  type Row = Omit<OutcomeTotal, "firstAnswersMs"> & { times: string };
  const rows = await execute<Row>(db, OUTCOME_TOTALS, now, from, to);
  return rows.map(({ times, ...row }) => ({ ...row, firstAnswersMs: JSON.parse(`[${times}]`) }));
}

export function totalFacts(db: Db, { from, to }: Period): Promise<FactTotal[]> {
  return execute(db, FACT_TOTALS, from, to);
}

/** The refunds offered in the period, by how they stand now. */
export function totalRefunds(db: Db, { from, to }: Period): Promise<RefundTotal[]> {
  return execute(db, REFUND_TOTALS, from, to);
}

/** How many unresolved tickets each operator has. */
export async function openByOperator(db: Db): Promise<{ operator: string; open: number }[]> {
  const { rows } = await sql<{ operator: string; open: number }>`
    select operator, cast(count(*) as integer) as "open" from ticket_reports
    where operator is not null group by operator`.execute(db);
  return rows;
}
