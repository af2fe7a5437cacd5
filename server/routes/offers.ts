import type { Desk } from "../../app/desk.ts";
import { approvalPageSchema, waitingPageSchema } from "../../domain/console.ts";
import {
  operatorOfferSchema,
  operatorRefundSchema,
  operatorRequestSchema,
  refundPageSchema,
  refundQuerySchema,
  refundSchema,
  settleSchema,
} from "../../domain/operator.ts";
import { pageSchema } from "../../domain/query.ts";
import { type Route, route } from "../route.ts";

/** An operator's work on offers of any action, and the same for refunds, with a refund's own fields. */
export function offerRoutes(operators: Desk["operators"]): Route[] {
  const decide = (verdict: "approve" | "reject", verb: string): Route[] => [
    route({
      at: `POST /api/operator/offers/:id/${verdict}`,
      access: "operator",
      role: "agent",
      summary: `${verb} an offer`,
      takes: operatorRequestSchema,
      gives: operatorOfferSchema,
      handle: ({ id, operator }) => operators.offers[verdict](id(), operator.name, operator.limit),
    }),
    route({
      at: `POST /api/operator/refunds/:id/${verdict}`,
      access: "operator",
      role: "agent",
      summary: `${verb} a refund`,
      takes: operatorRequestSchema,
      gives: refundSchema,
      handle: ({ id, operator }) => operators[verdict](id(), operator.name, operator.limit),
    }),
  ];

  return [
    route({
      at: "GET /api/operator/offers/waiting",
      access: "operator",
      role: "agent",
      summary: "Offers that wait for approval, with their evidence",
      takes: pageSchema,
      gives: waitingPageSchema,
      handle: ({ input }) => operators.reports.waiting(input),
    }),
    ...decide("approve", "Approve"),
    ...decide("reject", "Reject"),
    route({
      at: "POST /api/operator/offers/:id/settle",
      access: "operator",
      role: "lead",
      summary: "End an offer that the shop has not confirmed",
      takes: settleSchema,
      gives: operatorOfferSchema,
      handle: ({ id, input, operator }) => operators.offers.settle(id(), input, operator.limit),
    }),
    route({
      at: "GET /api/operator/approvals",
      access: "operator",
      role: "agent",
      summary: "Refunds that wait for approval, with their evidence",
      takes: pageSchema,
      gives: approvalPageSchema,
      handle: ({ input }) => operators.reports.approvals(input),
    }),
    route({
      at: "GET /api/operator/refunds",
      access: "operator",
      role: "agent",
      summary: "The ledger's refunds, latest first",
      takes: refundQuerySchema,
      gives: refundPageSchema,
      handle: ({ input }) => operators.refunds(input),
    }),
    route({
      at: "POST /api/operator/tickets/:id/refund",
      access: "operator",
      role: "agent",
      summary: "Issue a refund",
      takes: operatorRefundSchema,
      gives: refundSchema,
      handle: ({ id, input, operator }) => operators.refund(id(), input, operator.limit),
    }),
  ];
}
