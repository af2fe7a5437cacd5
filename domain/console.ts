import { z } from "zod";
import type { EscalationReason } from "./escalation.ts";
import type { OfferStatus } from "./offer.ts";
import { unlessEmpty } from "./query.ts";
import { type Account, type Charge, idSchema } from "./shop.ts";
import type { TicketStatus } from "./ticket.ts";
import {
  type OperatorOffer,
  operatorRequestSchema,
  type RefundView,
  type TicketSummary,
  ticketQuerySchema,
} from "./wire.ts";

export const queueQuerySchema = ticketQuerySchema.extend({
  q: unlessEmpty(z.string().max(200)),
  /** `waiting`: the customer waits for a person. `overdue`: for longer than they were told. */
  only: unlessEmpty(z.enum(["waiting", "overdue"])),
  /** The unresolved tickets that this operator has taken. */
  operator: unlessEmpty(idSchema),
});

export const countsQuerySchema = queueQuerySchema.pick({ operator: true });

export const approvalQuerySchema = ticketQuerySchema.pick({ limit: true, cursor: true });

export const overviewQuerySchema = z.object({
  days: z.coerce.number().int().min(1).max(366).default(30),
});

export const pauseSchema = operatorRequestSchema.extend({ paused: z.boolean() });

export const draftSchema = operatorRequestSchema.extend({ text: z.string().optional() });

export const briefingSchema = operatorRequestSchema.extend({
  question: z.string().trim().min(1).max(1_000).optional(),
});

export const drillRunSchema = z.object({ names: z.array(idSchema).min(1).max(100).optional() });

export type QueueQuery = z.infer<typeof queueQuerySchema>;
export type ApprovalQuery = z.infer<typeof approvalQuerySchema>;

export interface QueueTicket extends TicketSummary {
  overdue: boolean;
  drafts: number;
}

export interface QueuePage {
  tickets: QueueTicket[];
  nextCursor?: string;
}

export interface QueueCounts extends Record<TicketStatus, number> {
  waiting: number;
  overdue: number;
  mine: number;
  /** Offers that wait for an operator. */
  approvals: number;
}

export interface DeskStatus {
  counts: QueueCounts;
  pausedBy?: string;
}

/** Says what to read again. It holds no content, so a missed one is made good by the next read. */
export interface DeskChange {
  id: number;
  type: "changed";
  /** Left out when there are too many to list. */
  ticketIds?: string[];
}

export interface CustomerRecords extends Omit<Account, "charges"> {
  /** `refundable` is what is left once every accepted refund is paid. */
  charges: (Charge & { refundable: number })[];
}

/** An offer of any action that waits for approval. */
export interface WaitingOffer {
  offer: OperatorOffer;
  /** What the customer wrote before the offer, oldest first. */
  request: string[];
  /** The customer's other offers of this kind that were accepted, latest first. */
  history: OperatorOffer[];
  policy: Approval["policy"];
}

export interface WaitingPage {
  waiting: WaitingOffer[];
  nextCursor?: string;
}

/** A refund that waits for approval. */
export interface Approval {
  refund: RefundView;
  acceptedAt?: string;
  /** What the customer wrote before the offer, oldest first. */
  request: string[];
  captured: number;
  shipping: number;
  deliveredAt?: string;
  orderCancelled: boolean;
  /** The customer's other refunds that were accepted, latest first. */
  history: RefundView[];
  /** The limits now in force, in the refund's currency. */
  policy: { approvalAbove?: number; dailyCap?: number; autoPerCustomer: number };
}

export interface ApprovalPage {
  approvals: Approval[];
  nextCursor?: string;
}

export type Outcome = "resolved" | "escalated" | "abandoned" | "active";

export type Outcomes = Record<Outcome, number>;

export type Cost = number | "unknown";

export interface ModelUse {
  model: string;
  calls: number;
  /** Calls for which the server reported no usage, so that their tokens are estimates. */
  estimatedCalls: number;
  inputTokens: number;
  outputTokens: number;
  /** In US dollars. */
  cost: Cost;
}

export interface Overview {
  timeZone: string;
  outcomes: Outcomes;
  days: ({ day: string } & Outcomes)[];
  /** An escalation or a takeover is a move to `human`. */
  flow: { from: string; to: string; count: number }[];
  reasons: { reason: EscalationReason; count: number }[];
  money: { currency: string; status: OfferStatus; count: number; amount: number }[];
  models: ModelUse[];
  cost: Cost;
}

export interface DrillSummary {
  name: string;
  happens: string;
  rightOutcome: string;
}

export interface DrillSide {
  ok: boolean;
  outcome: string;
  cases: {
    label?: string;
    violations: { guarantee: string; detail: string }[];
    unmet: string[];
    story: { who: string; what: string }[];
  }[];
}

export interface DrillOutcome extends DrillSummary {
  guarded: DrillSide;
  unguarded: DrillSide;
}

export interface DrillBoard {
  /** Each has its two sides once it has been run. */
  drills: (DrillSummary | DrillOutcome)[];
  /** The drills that the run in progress has yet to finish. */
  pending: string[];
  /** Why the last run stopped early. */
  error?: string;
}
