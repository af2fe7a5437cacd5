import type { Desk } from "../../app/desk.ts";
import { customerRecordsSchema } from "../../domain/console.ts";
import {
  briefingResultSchema,
  briefingSchema,
  draftSchema,
  operatorRequestSchema,
  operatorTextSchema,
  operatorTicketSchema,
  ticketSummarySchema,
} from "../../domain/operator.ts";
import { type Route, route } from "../route.ts";

/** An operator's work on one ticket. */
export function operatorRoutes(operators: Desk["operators"]): Route[] {
  const move = (name: "take" | "release" | "resolve", summary: string): Route =>
    route({
      at: `POST /api/operator/tickets/:id/${name}`,
      access: "operator",
      role: "agent",
      summary,
      takes: operatorRequestSchema,
      gives: ticketSummarySchema,
      handle: ({ id, input }) => operators[name](id(), input.operator),
    });
  const write = (name: "reply" | "note", summary: string): Route =>
    route({
      at: `POST /api/operator/tickets/:id/${name}`,
      access: "operator",
      role: "agent",
      summary,
      takes: operatorTextSchema,
      gives: ticketSummarySchema,
      handle: ({ id, input }) => operators[name](id(), input.operator, input.text),
    });
  const decideDraft = (name: "send" | "discard", summary: string): Route =>
    route({
      at: `POST /api/operator/tickets/:id/drafts/:draftId/${name}`,
      access: "operator",
      role: "agent",
      summary,
      takes: draftSchema,
      gives: ticketSummarySchema,
      handle: ({ id, input }) =>
        operators[`${name}Draft`](id(), { ...input, draftId: id("draftId") }),
    });

  return [
    route({
      at: "GET /api/operator/tickets/:id",
      access: "operator",
      role: "agent",
      summary: "A ticket with its log",
      gives: operatorTicketSchema,
      handle: ({ id }) => operators.ticket(id()),
    }),
    route({
      at: "GET /api/operator/tickets/:id/records",
      access: "operator",
      role: "agent",
      summary: "The customer's records in the shop",
      gives: customerRecordsSchema,
      handle: ({ id }) => operators.reports.records(id()),
    }),
    move("take", "Take the ticket"),
    move("release", "Hand the ticket back"),
    move("resolve", "Resolve the ticket"),
    write("reply", "Write to the customer"),
    write("note", "Add a private note"),
    decideDraft("send", "Send a draft"),
    decideDraft("discard", "Discard a draft"),
    route({
      at: "POST /api/operator/tickets/:id/briefing",
      access: "operator",
      role: "agent",
      summary: "Ask the supervisor for a briefing",
      takes: briefingSchema,
      gives: briefingResultSchema,
      handle: ({ id, input }) => operators.briefing(id(), input.operator, input.question),
    }),
  ];
}
