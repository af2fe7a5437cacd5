import { z } from "zod";
import { amount, nextCursor, status, time } from "./fields.ts";
import { idSchema } from "./ids.ts";
import {
  contactSchema,
  operatorOfferSchema,
  operatorRequestSchema,
  refundSchema,
  ticketSummarySchema,
} from "./operator.ts";
import { pageSchema, unlessEmpty } from "./query.ts";
import { accountSchema, chargeSchema } from "./shop.ts";

// What an operator asks and sees across tickets.

const count = z.int();

const ticketQuerySchema = pageSchema.extend({
  status: unlessEmpty(status),
  customerId: unlessEmpty(idSchema),
});

export const queueQuerySchema = ticketQuerySchema.extend({
  q: unlessEmpty(z.string().max(200)),
  /** `waiting`: the customer waits for a person. `overdue`: for longer than they were told. */
  only: unlessEmpty(z.enum(["waiting", "overdue", "snoozed"])),
  tag: unlessEmpty(idSchema.toLowerCase()),
  /** The unresolved tickets that this operator has taken. */
  operator: unlessEmpty(idSchema),
});

export const countsQuerySchema = queueQuerySchema.pick({ operator: true });

export const pauseSchema = operatorRequestSchema.extend({ paused: z.boolean() });

export const queuePageSchema = z
  .object({
    tickets: z.array(
      ticketSummarySchema.extend({
        overdue: z.boolean(),
        drafts: count,
        customer: contactSchema.optional(),
        viewers: z.array(z.string()).describe("The operators who have it open."),
      }),
    ),
    namesPending: z
      .boolean()
      .optional()
      .describe("Some customers' names are still being read from the shop. Ask again shortly."),
    nextCursor,
  })
  .meta({ id: "Queue" });

export const tagListSchema = z.object({ tags: z.array(z.string()) });

export const deskStatusSchema = z.object({
  counts: z.record(
    z.enum([...status.options, "waiting", "overdue", "snoozed", "mine", "approvals"]),
    count,
  ),
  pausedBy: z.string().optional(),
});

export const customerRecordsSchema = accountSchema.extend({
  charges: z.array(
    chargeSchema.extend({
      refundable: amount.describe("What is left once every accepted refund is paid."),
      lastRefund: z
        .object({ amount, at: time, by: z.string().optional() })
        .optional()
        .describe("The latest that went through the desk, and the operator behind it."),
    }),
  ),
});

const background = {
  customer: contactSchema.optional(),
  request: z.array(z.string()).describe("What the customer wrote before the offer, oldest first."),
  policy: z
    .object({
      approvalAbove: amount.optional(),
      dailyCap: amount.optional(),
      autoPerCustomer: count,
    })
    .describe("The limits now in force, in the offer's currency."),
};

const HISTORY = "The customer's other accepted offers of this kind, latest first.";

const waitingOffer = z.object({
  offer: operatorOfferSchema,
  history: z.array(operatorOfferSchema).describe(HISTORY),
  ...background,
});

export const waitingPageSchema = z.object({
  waiting: z.array(waitingOffer),
  underWay: z
    .array(z.object({ offer: operatorOfferSchema, customer: contactSchema.optional() }))
    .describe("Those that an operator approved or issued, and that the shop has not confirmed."),
  nextCursor,
});

const approval = z.object({
  refund: refundSchema,
  history: z.array(refundSchema).describe(HISTORY),
  ...background,
  acceptedAt: time.optional(),
  captured: amount,
  shipping: amount,
  deliveredAt: time.optional(),
  orderCancelled: z.boolean(),
});

export const approvalPageSchema = z.object({ approvals: z.array(approval), nextCursor });

export type TicketQuery = z.infer<typeof ticketQuerySchema>;
export type QueueQuery = z.infer<typeof queueQuerySchema>;
export type ApprovalQuery = z.infer<typeof pageSchema>;
export type QueuePage = z.infer<typeof queuePageSchema>;
export type QueueTicket = QueuePage["tickets"][number];
export type DeskStatus = z.infer<typeof deskStatusSchema>;
export type QueueCounts = DeskStatus["counts"];
export type CustomerRecords = z.infer<typeof customerRecordsSchema>;
export type WaitingOffer = z.infer<typeof waitingOffer>;
export type WaitingPage = z.infer<typeof waitingPageSchema>;
export type Approval = z.infer<typeof approval>;
export type ApprovalPage = z.infer<typeof approvalPageSchema>;

/** Says what to read again. It holds no content, so a missed one is made good by the next read. */
export interface DeskChange {
  id: number;
  type: "changed";
  /** Left out when there are too many to list. */
  ticketIds?: string[];
}
