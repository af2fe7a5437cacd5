import { z } from "zod";
import { amountSchema } from "../../domain/money.ts";
import { OFFER_STATUSES, REFUND_REASONS } from "../../domain/offer.ts";
import { TICKET_STATUSES } from "../../domain/ticket.ts";
import { TRANSFER_REASONS } from "../../domain/transfer.ts";

// What the routes answer. Fields and codes may be added, so a client must ignore those that it does
// not know. A test holds real answers against these schemas.

const time = z.iso.datetime();
const status = z.enum(TICKET_STATUSES);
const agent = z.string().describe("The ticket's owner: an agent's name, or `human`.");
const amount = amountSchema.describe("In the currency's minor unit.");
const lines = z.array(z.object({ name: z.string(), quantity: z.int(), amount }));
const citations = z.array(z.object({ ref: z.string(), title: z.string(), heading: z.string() }));
const nextCursor = z.string().optional().describe("Pass it as `cursor` for the next page.");

const offer = z.object({
  id: z.string(),
  kind: z.enum(["refund", "subscription_cancellation"]),
  status: z.enum(OFFER_STATUSES),
  amount,
  currency: z.string(),
  lines,
  shipping: amount,
  fee: amount,
  needsApproval: z.boolean(),
  expiresAt: time,
});

const messages = z.array(
  z.object({
    number: z.int(),
    at: time,
    role: z.enum(["customer", "agent", "system", "operator"]),
    author: z.string().optional(),
    text: z.string(),
    citations: citations.optional(),
    offerId: z.string().optional(),
  }),
);

const ticketSummary = z.object({
  id: z.string(),
  customerId: z.string(),
  guest: z.boolean(),
  email: z.string().optional(),
  subject: z.string(),
  status,
  agent,
  operator: z.string().optional(),
  escalation: z.looseObject({ reason: z.string(), dueAt: time }).optional(),
  waitingSince: time.optional(),
  openedAt: time,
  updatedAt: time,
});

const refund = z.object({
  id: z.string(),
  ticketId: z.string(),
  customerId: z.string(),
  chargeId: z.string(),
  orderId: z.string().optional(),
  amount,
  currency: z.string(),
  status: z.enum(OFFER_STATUSES),
  basis: z.enum(["return", "cancellation", "duplicate", "charge", "operator"]),
  reason: z.enum(REFUND_REASONS),
  lines,
  fee: amount,
  approvalRules: z.array(z.string()),
  refundedElsewhere: amount,
  decidedBy: z.string().optional(),
  cause: z.string().optional(),
  offeredAt: time,
});

export const RESPONSES = {
  Answer: z.object({
    ticketId: z.string(),
    reply: z.string(),
    agent,
    status,
    transfers: z.array(
      z.object({ from: z.string(), to: z.string(), reason: z.enum(TRANSFER_REASONS) }),
    ),
    citations,
    offer: offer.optional(),
    guestToken: z
      .string()
      .optional()
      .describe("Only for a new guest. Send it as the bearer token."),
  }),
  CustomerTicket: z.object({
    id: z.string(),
    status,
    agent,
    messages,
    offers: z.array(offer),
    lastEventId: z.int(),
  }),
  TicketSummary: ticketSummary,
  Queue: z.object({
    tickets: z.array(ticketSummary.extend({ overdue: z.boolean(), drafts: z.int() })),
    nextCursor,
  }),
  OperatorTicket: ticketSummary.extend({
    traceId: z.string(),
    messages,
    refunds: z.array(refund),
    drafts: z.array(z.looseObject({ id: z.string() })),
    events: z.array(z.looseObject({ seq: z.int(), at: time, type: z.string() })),
  }),
  Refund: refund,
  Refunds: z.object({ refunds: z.array(refund), nextCursor }),
  Briefing: z.object({ text: z.string(), refs: z.array(z.string()) }),
  Error: z.object({ error: z.object({ code: z.string(), message: z.string() }) }),
};
