import { z } from "zod";
import type { Reference } from "./reference.ts";

export const TRANSFER_VERSION = 1;

export const TRANSFER_REASONS = [
  "refund_request",
  "refund_status",
  "order_cancellation",
  "duplicate_charge",
  "billing_question",
  "subscription",
  "order_question",
  "general_question",
  "other",
] as const;

export type TransferReason = (typeof TRANSFER_REASONS)[number];

/** What a model writes to hand a ticket over. There is no field for a summary, on purpose. */
export const transferPayloadSchema = z.strictObject({
  reason: z.enum(TRANSFER_REASONS),
  decide: z.string().min(1).max(240).describe("What the receiver must decide. No retelling."),
  refs: z.array(z.string().max(160)).max(12).describe("Such as order:ORD-1234 or message:4."),
});

export type TransferPayload = z.infer<typeof transferPayloadSchema>;

/** The payload once code has checked its references and signed it. */
export interface Transfer {
  version: typeof TRANSFER_VERSION;
  /** Derived from the message, the hop and the two agents, so a second delivery has the same id. */
  transferId: string;
  ticketId: string;
  runId: string;
  from: string;
  to: string;
  reason: TransferReason;
  decide: string;
  /** The sender's references that name something, and those that the ticket had established. */
  refs: Reference[];
}

/** What the receiver of a transfer does not get. */
export interface Dropped {
  /** References that name nothing that this customer may see. */
  refs: string[];
  /** Other agents' replies, in logs from before these were passed on. */
  messages: Reference[];
  /** The tools that the sender called. Their results stay behind. */
  toolCalls: string[];
  /** How many pieces of text, and of reasoning, the sender produced on the way. */
  prose: number;
  reasoning: number;
}

/** A second transfer asked for in one response. It waits until the first request is answered. */
export interface DeferredRequest {
  to: string;
  payload: TransferPayload;
  /** The number of the customer's message that holds the request. */
  message: number;
}
