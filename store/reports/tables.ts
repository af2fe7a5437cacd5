import type { Kysely } from "kysely";
import type { UnansweredQuestion } from "../../domain/outcome.ts";
import type { TicketOutcome } from "../../domain/outcome-counts.ts";
import type { Db, Tables } from "../tables.ts";

// These tables are projections of the log, with rows for one ticket only. A row shared by all tickets,
// such as a daily total, would make every commit wait for every other.

export type ReportTables = {
  /** One row a ticket: what the queue's filters and its search ask about. */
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
    /** `active_at` as it was when the tables below were written. While they differ, those are stale. */
    assessed_at: string;
    /** Never read. An instance of 0.1.0 writes them, and may still be running during an upgrade. */
    escalated: number;
    settled: number;
    /** The search text of the ticket's ids and e-mail address, and of what the customer wrote. */
    names: string;
    words: string;
  };
  /** One row a ticket: its assessment. */
  ticket_outcomes: {
    ticket_id: string;
    opened_at: string;
    topic: string;
    outcome: TicketOutcome;
    /** Until when a ticket that is unanswered or unknown may yet come right. It is compared as text. */
    active_until: string;
    first_answer_ms: number | null;
    reopened: number;
    score: number | null;
  };
  unanswered_questions: UnansweredQuestion & { ticket_id: string; position: number };
  /** What else the overview adds up. */
  ticket_facts: {
    ticket_id: string;
    /** Numbers a ticket's rows. */
    seq: number;
    /** When the first of them happened. Of an escalation, when the ticket was opened. */
    at: string;
    kind: "transfer" | "escalation" | "call" | "work";
    /** The agent that let go of the ticket, the model that was called, or the operator. */
    subject: string;
    /** The receiver, the reason, `estimated` for a call with no reported usage, or the kind of work. */
    detail: string;
    /** The ticket's, on a call. */
    topic: string;
    count: number;
    input_tokens: number | string;
    output_tokens: number | string;
  };
};

/** `withTables` would do the same, at the price of a new object in every append. */
export function reportsOf(db: Db): Kysely<Tables & ReportTables> {
  return db as unknown as Kysely<Tables & ReportTables>;
}
