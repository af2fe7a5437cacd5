import { z } from "zod";
import { ESCALATION_REASONS, type Escalation } from "./escalation.ts";
import type { Draft, TicketEvent } from "./events.ts";
import { agent, amount, nextCursor, status, time, withMore } from "./fields.ts";
import { idSchema } from "./ids.ts";
import {
  APPROVAL_RULES,
  type Description,
  OFFER_CAUSES,
  OFFER_STATUSES,
  REFUND_BASES,
  REFUND_REASONS,
} from "./offer.ts";
import { pageSchema, unlessEmpty } from "./query.ts";
import { messageSchema, offerSchema } from "./wire.ts";

// What an operator sends and sees about one ticket or offer.

export const MAX_TAGS = 20;
const TAG_CHARS = 40;

export const operatorRequestSchema = z.object({
  operator: idSchema.default("Support").describe("The name under which it is recorded."),
});

const seen = z
  .int()
  .min(0)
  .optional()
  .describe("The `seq` of the last event read. If a colleague has acted since, it is refused.");

const secrets = z
  .enum(["warn", "send", "remove"])
  .optional()
  .describe(
    "By default only card numbers are taken out. `warn` refuses a text that holds one, `send` keeps them, and `remove` takes out every secret.",
  );

const tags = z
  .array(idSchema.toLowerCase().max(TAG_CHARS, `must be ${TAG_CHARS} characters at most`))
  .max(MAX_TAGS)
  .default([]);

export const moveSchema = operatorRequestSchema.extend({ seen });

export const releaseSchema = moveSchema.extend({
  answer: z.boolean().optional().describe("False if the agents should answer nothing that waits."),
});

export const assignSchema = moveSchema.extend({ to: idSchema.describe("A colleague's name.") });

export const snoozeSchema = operatorRequestSchema.extend({
  until: z.iso.datetime({ offset: true }).nullable().describe("Null wakes the ticket."),
});

export const tagsSchema = operatorRequestSchema.extend({ add: tags, remove: tags });

export const presenceSchema = operatorRequestSchema.extend({ open: z.boolean().default(true) });

export const viewersSchema = z.object({ viewers: z.array(z.string()) });

export const operatorTextSchema = moveSchema.extend({
  text: z.string(),
  secrets,
  requestId: idSchema.optional().describe("Makes the request safe to repeat."),
  attachments: z
    .array(idSchema)
    .optional()
    .describe("A reply's uploads. `text` may then be empty."),
});

export const draftSchema = operatorRequestSchema.extend({ text: z.string().optional(), secrets });

export const briefingSchema = operatorRequestSchema.extend({
  question: z.string().trim().min(1).max(1_000).optional(),
});

export const operatorRefundSchema = operatorRequestSchema.extend({
  chargeId: idSchema,
  amount: amount.min(1),
  requestId: idSchema.describe("Makes the request safe to repeat: one id issues one refund."),
  refundable: amount
    .optional()
    .describe("What the records showed as left. If that has changed, the refund is refused."),
  again: z
    .boolean()
    .optional()
    .describe("Goes ahead although a colleague has just refunded the same amount."),
  cancelOrder: z.boolean().optional().describe("Cancels the charge's unshipped order first."),
});

export const settleSchema = operatorRequestSchema.extend({
  outcome: z.enum(["succeeded", "failed"]),
  acceptRisk: z
    .boolean()
    .default(false)
    .describe("Without it the request is refused, with a message that states the risk."),
});

export const refundQuerySchema = pageSchema.extend({
  status: unlessEmpty(z.enum(OFFER_STATUSES)),
  customerId: unlessEmpty(idSchema),
});

const escalation = { reason: z.enum(ESCALATION_REASONS), dueAt: time };

export const ticketSummarySchema = z
  .object({
    id: z.string(),
    customerId: z.string(),
    guest: z.boolean(),
    email: z.string().optional(),
    subject: z.string(),
    status,
    agent,
    operator: z.string().optional(),
    escalation: z.object(escalation).optional(),
    waitingSince: time.optional(),
    snoozedUntil: time.optional(),
    tags: z.array(z.string()),
    openedAt: time,
    updatedAt: time,
  })
  .meta({ id: "TicketSummary" });

export const handBackSchema = ticketSummarySchema.extend({
  notice: z.string().describe("What became of the ticket, and of the messages that were waiting."),
});

export const contactSchema = z
  .object({ name: z.string().optional(), email: z.string().optional() })
  .describe("As the shop last gave them.");

const ledgerRow = z.object({
  id: z.string(),
  ticketId: z.string(),
  customerId: z.string(),
  status: z.enum(OFFER_STATUSES),
  approvalRules: z.array(z.enum(APPROVAL_RULES)),
  refundedElsewhere: amount,
  offeredAt: time,
  decidedBy: z.string().optional(),
  cause: z.enum(OFFER_CAUSES).optional(),
});

export const refundSchema = ledgerRow
  .extend({
    ...offerSchema.pick({ amount: true, currency: true, lines: true, fee: true }).shape,
    chargeId: z.string(),
    orderId: z.string().optional(),
    basis: z.enum(REFUND_BASES),
    reason: z.enum(REFUND_REASONS),
  })
  .meta({ id: "Refund" });

export const refundPageSchema = z
  .object({ refunds: z.array(refundSchema), nextCursor })
  .meta({ id: "Refunds" });

export const descriptionSchema = offerSchema
  .omit({ id: true, status: true, needsApproval: true, expiresAt: true })
  .extend({
    lines: z.array(offerSchema.shape.lines.element.extend({ itemId: z.string().optional() })),
    subjectName: z.string().optional(),
    reason: z.string().optional(),
    facts: z.array(z.object({ label: z.string(), value: z.string() })),
    caution: z.string().optional().describe("What an approver must wait for."),
  }) satisfies z.ZodType<Description>;

/** An offer of any action, as staff see it. */
export const operatorOfferSchema = ledgerRow
  .extend({
    ...descriptionSchema.shape,
    worth: amount.describe("What counts against an operator's limit."),
    acceptedAt: time.optional(),
    settledBy: z.string().optional(),
    unconfirmed: z
      .boolean()
      .describe("The shop has not given its last word, so it may be settled."),
  })
  .meta({ id: "OperatorOffer" });

export const eventSchema = withMore<TicketEvent>(
  { seq: z.int(), at: time, type: z.string() },
  "An entry of the ticket's log. Its other fields depend on its `type`.",
);

export const operatorTicketSchema = ticketSummarySchema
  .extend({
    traceId: z.string(),
    customer: contactSchema.optional(),
    owed: z.int().describe("How many of the customer's messages have had no answer."),
    escalation: withMore<Escalation>(
      {
        ...escalation,
        detail: z.string(),
        refs: z.array(z.string()),
        actions: z.array(z.string()),
      },
      "Why a person has the ticket, and what was done before.",
    ).optional(),
    messages: z.array(messageSchema),
    refunds: z.array(refundSchema),
    offers: z.array(operatorOfferSchema),
    drafts: z.array(
      withMore<Draft & { offers: Description[] }>(
        {
          id: z.string(),
          passages: z.array(z.looseObject({ author: z.string(), text: z.string() })),
          offers: z.array(descriptionSchema),
        },
        "A reply that waits for an operator, with the offers that sending it would make.",
      ),
    ),
    events: z.array(eventSchema),
  })
  .meta({ id: "OperatorTicket" });

export const briefingResultSchema = z
  .object({ text: z.string(), refs: z.array(z.string()) })
  .meta({ id: "Briefing" });

export type OperatorRefund = z.infer<typeof operatorRefundSchema>;
export type SettleRequest = z.input<typeof settleSchema>;
export type RefundQuery = z.infer<typeof refundQuerySchema>;
export type TicketSummary = z.infer<typeof ticketSummarySchema>;
export type RefundView = z.infer<typeof refundSchema>;
export type OperatorOffer = z.infer<typeof operatorOfferSchema>;
export type OperatorTicket = z.infer<typeof operatorTicketSchema>;
export type Contact = z.infer<typeof contactSchema>;
export type HandBack = z.infer<typeof handBackSchema>;
export type Seen = Pick<z.infer<typeof moveSchema>, "seen">;
export type TextOptions = Omit<z.infer<typeof operatorTextSchema>, "operator" | "text">;
export type TagChange = Omit<z.input<typeof tagsSchema>, "operator">;
