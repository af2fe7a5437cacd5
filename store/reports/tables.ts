import type { Kysely } from "kysely";
import type { Db, Tables } from "../tables.ts";

// Both tables are projections of the log, with rows for one ticket only. A row shared by all tickets,
// such as a daily total, would make every commit wait for every other.

export type ReportTables = {
  /** One row a ticket: what the queue's filters, its search and the outcomes ask about. */
  ticket_reports: {
    ticket_id: string;
    customer_id: string;
    status: string;
    queue_rank: number | string;
    /** 1 while the customer waits for a person. */
    waiting: number;
    /** While they wait for a first answer from one: when they were told to expect it. */
    due_at: string | null;
    /** Who has taken the ticket, until it is resolved. */
    operator: string | null;
    opened_at: string;
    active_at: string;
    /** 1 if a person has ever had the ticket. */
    escalated: number;
    /** 1 if a refund or a cancellation has succeeded since the customer last wrote. */
    settled: number;
    /** The search text of the ticket's ids and e-mail address, and of what the customer wrote. */
    names: string;
    words: string;
  };
  /** One row for each event that the overview adds up. */
  ticket_facts: {
    ticket_id: string;
    seq: number;
    at: string;
    kind: "transfer" | "escalation" | "call";
    /** The model that was called, or the agent that let go of the ticket: empty for the first. */
    subject: string;
    /** The receiver, the escalation's reason, or `estimated` for a call with no reported usage. */
    detail: string;
    input_tokens: number | string;
    output_tokens: number | string;
  };
};

/** `withTables` would do the same, at the price of a new object in every append. */
export function reportsOf(db: Db): Kysely<Tables & ReportTables> {
  return db as unknown as Kysely<Tables & ReportTables>;
}
