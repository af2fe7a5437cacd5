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
      summary: `${verb} an offer`,
      takes: operatorRequestSchema,
      gives: operatorOfferSchema,
      handle: ({ id, input }) => operators.offers[verdict](id(), input.operator),
    }),
    route({
      at: `POST /api/operator/refunds/:id/${verdict}`,
      access: "operator",
      summary: `${verb} a refund`,
      takes: operatorRequestSchema,
      gives: refundSchema,
      handle: ({ id, input }) => operators[verdict](id(), input.operator),
    }),
  ];

  return [
    route({
      at: "GET /api/operator/offers/waiting",
      access: "operator",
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
      summary: "End an offer that the shop has not confirmed",
      takes: settleSchema,
      gives: operatorOfferSchema,
      handle: ({ id, input }) => operators.offers.settle(id(), input),
    }),
    route({
      at: "GET /api/operator/approvals",
      access: "operator",
      summary: "Refunds that wait for approval, with their evidence",
      takes: pageSchema,
      gives: approvalPageSchema,
      handle: ({ input }) => operators.reports.approvals(input),
    }),
    route({
      at: "GET /api/operator/refunds",
      access: "operator",
      summary: "The ledger's refunds, latest first",
      takes: refundQuerySchema,
      gives: refundPageSchema,
      handle: ({ input }) => operators.refunds(input),
    }),
    route({
      at: "POST /api/operator/tickets/:id/refund",
      access: "operator",
      summary: "Issue a refund",
      takes: operatorRefundSchema,
      gives: refundSchema,
      handle: ({ id, input }) => operators.refund(id(), input),
    }),
  ];
}
