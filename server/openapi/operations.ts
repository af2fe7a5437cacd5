import type { z } from "zod";
import {
  approvalQuerySchema,
  briefingSchema,
  countsQuerySchema,
  draftSchema,
  drillRunSchema,
  overviewQuerySchema,
  pauseSchema,
  queueQuerySchema,
} from "../../domain/console.ts";
import { deliveryQuerySchema } from "../../domain/deliveries.ts";
import {
  chatRequestSchema,
  operatorRefundSchema,
  operatorRequestSchema,
  operatorTextSchema,
  refundQuerySchema,
} from "../../domain/wire.ts";
import { INTEGRATIONS } from "../../integrations/index.ts";
import type { RESPONSES } from "./responses.ts";

export interface Operation {
  summary: string;
  /** The very schema that the route parses: a GET's query, or a POST's body. */
  takes?: z.ZodObject;
  /** A named response or a media type. The default is a JSON object that the docs describe. */
  gives?: keyof typeof RESPONSES | `text/${string}`;
}

function operation(
  summary: string,
  takes?: Operation["takes"],
  gives?: Operation["gives"],
): Operation {
  return { summary, takes, gives };
}

const EVENTS = "text/event-stream";
const TICKET = "/api/operator/tickets/{id}";

/** By who may call them, and then by method and path. */
export const OPERATIONS: Record<"customer" | "operator" | "open", Record<string, Operation>> = {
  customer: {
    "post /api/chat": operation("Send a message", chatRequestSchema, "Answer"),
    "post /api/chat/stream": operation(
      "Send a message, as an AI SDK UI message stream",
      chatRequestSchema,
      EVENTS,
    ),
    "post /api/chat/guest": operation("Get a guest token before the first message"),
    "get /api/articles/{ref}": operation("Read a cited article"),
    "get /api/tickets/{id}": operation("Read a ticket", undefined, "CustomerTicket"),
    "get /api/tickets/{id}/events": operation(
      "Follow a ticket, from Last-Event-ID",
      undefined,
      EVENTS,
    ),
    "post /api/tickets/{id}/offers/{offerId}/accept": operation(
      "Accept an offer",
      undefined,
      "Answer",
    ),
    "post /api/tickets/{id}/offers/{offerId}/decline": operation(
      "Decline an offer",
      undefined,
      "Answer",
    ),
  },
  operator: {
    "get /api/operator/tickets": operation(
      "The queue, longest wait first",
      queueQuerySchema,
      "Queue",
    ),
    [`get ${TICKET}`]: operation("A ticket with its log", undefined, "OperatorTicket"),
    [`get ${TICKET}/records`]: operation("The customer's records in the shop"),
    [`get ${TICKET}/export`]: operation("The ticket as a recording"),
    [`post ${TICKET}/take`]: operation("Take the ticket", operatorRequestSchema, "TicketSummary"),
    [`post ${TICKET}/reply`]: operation(
      "Write to the customer",
      operatorTextSchema,
      "TicketSummary",
    ),
    [`post ${TICKET}/note`]: operation("Add a private note", operatorTextSchema, "TicketSummary"),
    [`post ${TICKET}/release`]: operation(
      "Hand the ticket back",
      operatorRequestSchema,
      "TicketSummary",
    ),
    [`post ${TICKET}/resolve`]: operation(
      "Resolve the ticket",
      operatorRequestSchema,
      "TicketSummary",
    ),
    [`post ${TICKET}/refund`]: operation("Issue a refund", operatorRefundSchema, "Refund"),
    [`post ${TICKET}/briefing`]: operation(
      "Ask the supervisor for a briefing",
      briefingSchema,
      "Briefing",
    ),
    [`post ${TICKET}/drafts/{draftId}/send`]: operation(
      "Send a draft",
      draftSchema,
      "TicketSummary",
    ),
    [`post ${TICKET}/drafts/{draftId}/discard`]: operation(
      "Discard a draft",
      draftSchema,
      "TicketSummary",
    ),
    "get /api/operator/refunds": operation(
      "The ledger, latest first",
      refundQuerySchema,
      "Refunds",
    ),
    "post /api/operator/refunds/{id}/approve": operation(
      "Approve a refund",
      operatorRequestSchema,
      "Refund",
    ),
    "post /api/operator/refunds/{id}/reject": operation(
      "Reject a refund",
      operatorRequestSchema,
      "Refund",
    ),
    "get /api/operator/approvals": operation(
      "Waiting refunds, with their evidence",
      approvalQuerySchema,
    ),
    "get /api/operator/overview": operation("Outcomes, flow, money and cost", overviewQuerySchema),
    "get /api/operator/status": operation(
      "The queue's counts, and the pause switch",
      countsQuerySchema,
    ),
    "post /api/operator/pause": operation("Pause or resume the agents", pauseSchema),
    "get /api/operator/events": operation("Follow which tickets change", undefined, EVENTS),
    "get /api/operator/deliveries": operation("The outbox", deliveryQuerySchema),
    "post /api/operator/deliveries/{id}/retry": operation("Send a failed delivery again"),
    "get /api/operator/drills": operation("The drills, and their last results"),
    "post /api/operator/drills/run": operation("Run drills in a sandbox", drillRunSchema),
    "get /metrics": operation("Prometheus metrics", undefined, "text/plain"),
  },
  open: {
    "get /api/chat/config": operation("The shop's name, colour and limits, for a chat page"),
    "get /api/desk": operation("The shop's name, and the model that answers"),
    ...Object.fromEntries(
      Object.entries(INTEGRATIONS).flatMap(([name, { webhook }]) =>
        webhook ? [[`post /webhooks/${name}`, operation(webhook.summary)]] : [],
      ),
    ),
    "get /healthz": operation("Whether the process is up"),
    "get /readyz": operation("Whether it can take a message"),
    "get /openapi.json": operation("This document"),
  },
};
