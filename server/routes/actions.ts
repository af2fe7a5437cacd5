import type { Desk } from "../../app/desk.ts";
import { operatorOfferSchema } from "../../domain/operator.ts";
import {
  actionListSchema,
  actionQuoteSchema,
  actionRequestSchema,
  productListSchema,
  productQuerySchema,
  quoteRequestSchema,
} from "../../domain/operator-actions.ts";
import { type Route, route } from "../route.ts";

/** An operator's way to any action that the agents can offer. */
export function actionRoutes({ actions }: Desk["operators"]): Route[] {
  return [
    route({
      at: "GET /api/operator/actions",
      access: "operator",
      role: "agent",
      summary: "The actions, with their parameters",
      gives: actionListSchema,
      handle: () => actions.list(),
    }),
    route({
      at: "GET /api/operator/products",
      access: "operator",
      role: "agent",
      summary: "Search the shop's products",
      takes: productQuerySchema,
      gives: productListSchema,
      handle: ({ input }) => actions.products(input.q),
    }),
    route({
      at: "POST /api/operator/tickets/:id/actions/:name/quote",
      access: "operator",
      role: "agent",
      summary: "What an action would come to",
      takes: quoteRequestSchema,
      gives: actionQuoteSchema,
      handle: ({ id, input, operator }) =>
        actions.quote(id(), id("name"), input.input, operator.limit),
    }),
    route({
      at: "POST /api/operator/tickets/:id/actions/:name",
      access: "operator",
      role: "agent",
      summary: "Carry an action out, or offer it to the customer",
      takes: actionRequestSchema,
      gives: operatorOfferSchema,
      handle: ({ id, input, operator }) => actions.request(id(), id("name"), input, operator.limit),
    }),
  ];
}
