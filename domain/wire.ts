import { z } from "zod";
import type { Citation } from "./articles.ts";
import type { Escalation } from "./escalation.ts";
import type { Draft, TicketEvent } from "./events.ts";
import { amountSchema } from "./money.ts";
import {
  type ApprovalRule,
  type Description,
  OFFER_STATUSES,
  type OfferCause,
  type OfferStatus,
  type RefundTerms,
} from "./offer.ts";
import { pageSchema, unlessEmpty } from "./query.ts";
import { idSchema } from "./shop.ts";
import { TICKET_STATUSES, type TicketStatus } from "./ticket.ts";
import type { TransferReason } from "./transfer.ts";

/** Clients send null for "none" as often as they leave a field out. */
const optionalId = idSchema.nullish().transform((id) => id ?? undefined);

export const chatRequestSchema = z.object({
  message: z.string(),
  ticketId: optionalId,
  messageId: optionalId,
});

/** `operator` is the name under which the action is recorded. */
export const operatorRequestSchema = z.object({ operator: idSchema.default("Support") });

export const operatorTextSchema = operatorRequestSchema.extend({ text: z.string() });

export const operatorRefundSchema = operatorRequestSchema.extend({
  chargeId: idSchema,
  amount: amountSchema.min(1),
  /** Makes the request safe to repeat: one id issues one refund. */
  requestId: idSchema,
});

export const settleSchema = operatorRequestSchema.extend({
  outcome: z.enum(["succeeded", "failed"]),
  /** Without it the request is refused, with a message that states the risk. */
  acceptRisk: z.boolean().default(false),
});

export const ticketQuerySchema = pageSchema.extend({
  status: unlessEmpty(z.enum(TICKET_STATUSES)),
  customerId: unlessEmpty(idSchema),
});

export const refundQuerySchema = pageSchema.extend({
  status: unlessEmpty(z.enum(OFFER_STATUSES)),
  customerId: unlessEmpty(idSchema),
});

export type ChatRequest = z.input<typeof chatRequestSchema>;
export type OperatorRefund = z.infer<typeof operatorRefundSchema>;
export type SettleRequest = z.input<typeof settleSchema>;
export type TicketQuery = z.infer<typeof ticketQuerySchema>;
export type RefundQuery = z.infer<typeof refundQuerySchema>;

/** Who is writing, as the server has verified it. */
export interface Caller {
  customerId: string;
  /** A guest's id is the desk's own, and is never shown to the shop. */
  guest?: boolean;
}

export interface OfferView {
  id: string;
  /** `refund`, `subscription_cancellation`, or the name of a shop's own action. */
  kind: string;
  /** In English. */
  title: string;
  /** The record that it is about, such as `order:ORD-3300`. */
  subject: string;
  /** The action's own words, if its lines and amount do not say what it does. */
  text?: string;
  status: OfferStatus;
  amount: number;
  currency: string;
  lines: { name: string; quantity: number; amount: number }[];
  shipping: number;
  fee: number;
  needsApproval: boolean;
  expiresAt: string;
}

/** How a turn ended. */
export interface Answer {
  ticketId: string;
  reply: string;
  /** The ticket's owner: an agent's name, or `human`. */
  agent: string;
  status: TicketStatus;
  transfers: { from: string; to: string; reason: TransferReason }[];
  citations: Citation[];
  /** The offers that this reply makes. One yes accepts them all. */
  offers: OfferView[];
  /** The first of them. */
  offer?: OfferView;
}

/** What a customer may hear while their turn runs. The text follows only once it is committed. */
export type Progress =
  | { type: "received"; ticketId: string }
  | { type: "transfer"; from: string; to: string; reason: TransferReason }
  | { type: "working"; agent: string; tool?: string };

export interface MessageView {
  number: number;
  at: string;
  role: "customer" | "agent" | "system" | "operator";
  author?: string;
  text: string;
  citations?: Citation[];
  /** The offers that it makes, and the first of them. */
  offerIds?: string[];
  offerId?: string;
}

export interface CustomerTicket {
  id: string;
  status: TicketStatus;
  agent: string;
  messages: MessageView[];
  offers: OfferView[];
  /** Where the ticket's feed takes over from this view. */
  lastEventId: number;
}

/** What a customer may see of the log. `id` is the event's `seq`. */
export type FeedEvent = { id: number } & (
  | { type: "message"; message: MessageView }
  | { type: "transfer"; from: string; to: string; reason: TransferReason }
  | { type: "offer"; offer: OfferView }
  | { type: "offer_status"; offerId: string; status: OfferStatus }
  | { type: "owner"; agent: string }
  | { type: "resolved" }
);

export interface TicketSummary {
  id: string;
  customerId: string;
  guest: boolean;
  email?: string;
  subject: string;
  status: TicketStatus;
  agent: string;
  operator?: string;
  escalation?: Pick<Escalation, "reason" | "dueAt">;
  waitingSince?: string;
  openedAt: string;
  updatedAt: string;
}

export interface RefundView {
  id: string;
  ticketId: string;
  customerId: string;
  chargeId: string;
  orderId?: string;
  amount: number;
  currency: string;
  status: OfferStatus;
  basis: RefundTerms["basis"];
  reason: RefundTerms["reason"];
  lines: OfferView["lines"];
  fee: number;
  approvalRules: ApprovalRule[];
  refundedElsewhere: number;
  decidedBy?: string;
  cause?: OfferCause;
  offeredAt: string;
}

/** An offer of any action, as staff see it. */
export interface OperatorOffer extends Description {
  id: string;
  ticketId: string;
  customerId: string;
  status: OfferStatus;
  approvalRules: ApprovalRule[];
  refundedElsewhere: number;
  offeredAt: string;
  acceptedAt?: string;
  decidedBy?: string;
  settledBy?: string;
  cause?: OfferCause;
  /** The shop has not given its last word, so an operator may settle it. */
  unconfirmed: boolean;
}

export interface OperatorTicket extends TicketSummary {
  traceId: string;
  escalation?: Escalation;
  messages: MessageView[];
  refunds: RefundView[];
  offers: OperatorOffer[];
  drafts: (Draft & { offers: Description[] })[];
  events: TicketEvent[];
}
