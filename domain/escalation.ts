import type { Reference } from "./reference.ts";
import type { TransferReason } from "./transfer.ts";

/** Requests that policy leaves to a person. */
const POLICY_CASES = [
  "in_transit",
  "lost",
  "damaged_after_window",
  "warranty",
  "partial_cancellation",
  "split_payment",
  "disputed_charge",
  "amount_mismatch",
  "final_sale_damaged",
  "unsupported",
] as const;

export type PolicyCase = (typeof POLICY_CASES)[number];

export const ESCALATION_REASONS = [
  "customer_request",
  "agent_request",
  ...POLICY_CASES,
  "hop_cap",
  "bounce_cap",
  "call_cap",
  "token_cap",
  "deadline",
  "model_slips",
  "model_unavailable",
  "shop_unavailable",
  "remote_failed",
  "offer_failed",
  "paid_late",
  "refund_rejected",
  "unreadable_message",
  "undelivered",
  "identity_changed",
  "mail_held",
  "paused",
  "draft_discarded",
  "internal_error",
] as const;

export type EscalationReason = (typeof ESCALATION_REASONS)[number];

/** What an operator needs in order to pick a ticket up. */
export interface Escalation {
  reason: EscalationReason;
  detail: string;
  /** When the customer was told to expect an answer. */
  dueAt: string;
  refs: Reference[];
  transfers: { from: string; to: string; reason: TransferReason; decide: string }[];
  /** Look-ups, offers and corrections, oldest first, a line each. */
  actions: string[];
}

export type SlipKind =
  | "bad_payload"
  | "unknown_tool"
  | "too_many_calls"
  | "empty_reply"
  | "cut_off"
  | "malformed_reply"
  | "wrong_language"
  | "unbacked_refund"
  | "unbacked_cancellation"
  | "unbacked_action"
  | "unbacked_citation"
  | "unbacked_fact"
  | "disputed_claim"
  | "announced_transfer"
  | "promised_person"
  | "stalled";

/** A mistake of the model that is worth a second try. */
export interface Slip {
  kind: SlipKind;
  /** Tells the model what to do instead. It is sent as an instruction, so only code may write it. */
  note: string;
  /** What the model wrote, and the customer never saw. */
  withheld?: string;
  /** What was wrong with it, in a model's words. It is given back as data. */
  problem?: string;
}
