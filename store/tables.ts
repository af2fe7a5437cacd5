import type { Kysely } from "kysely";
import type { Role } from "../domain/roles.ts";

// Only text and integers, and only SQL that SQLite and PostgreSQL share. `events` is the record;
// `tickets`, `turns` and `offers` are projections of it, written in the same transaction.

/** PostgreSQL returns a bigint as a string, so read these through `Number`. */
type BigInteger = number | string;

export interface Tables {
  events: {
    ticket_id: string;
    seq: number;
    type: string;
    at: string;
    /** Set on the events that are messages. */
    message_number: number | null;
    data: string;
  };
  tickets: {
    id: string;
    customer_id: string;
    status: string;
    queue_rank: BigInteger;
    /** 1 while the desk owes the ticket a turn, a payment or news of one. */
    unfinished: number;
    shape: number;
    state: string;
  };
  turns: {
    customer_id: string;
    message_id: string;
    ticket_id: string;
    message_number: number;
    answer: string | null;
  };
  offers: {
    id: string;
    ticket_id: string;
    customer_id: string;
    kind: string;
    status: string;
    /** What it counts toward the daily cap. */
    amount: BigInteger;
    currency: string;
    offered_at: string;
    expires_at: string;
    /** When it began to be paid with no operator's approval. The daily cap counts these. */
    unattended_at: string | null;
    data: string;
  };
  shop_entries: {
    key: string;
    kind: string;
    customer_id: string;
    target_id: string;
    amount: BigInteger;
    at: string;
    detail: string | null;
    /** Counts up for each customer. It is 0 on entries from before it was kept. */
    position: number;
  };
  /** How often something that must not be guessed was tried. `name` is a hash. */
  attempts: { name: string; count: number; resets_at: string };
  staff: {
    id: string;
    email: string;
    name: string;
    role: Role;
    disabled: number;
    password_hash: string | null;
    password_is_temporary: number;
    /** Who the OpenID Connect provider said they were, when they first signed in through it. */
    provider_issuer: string | null;
    provider_subject: string | null;
    signed_in_at: string | null;
  };
  staff_sessions: { token_hash: string; staff_id: string; expires_at: string };
  /** It has no `ticket_id`, so that it outlives pruning and erasure, as the ledger does. */
  audit: { id: string; position: number; kind: string; data: string };
  /** What belongs to the whole desk, and to no ticket. */
  desk_values: { name: string; value: string };
  locks: { name: string; taken: BigInteger };
}

export type Db = Kysely<Tables>;
