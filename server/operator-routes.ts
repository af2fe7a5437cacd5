import { Router } from "express";
import type { Desk } from "../app/desk.ts";
import { parseRequest } from "../domain/request.ts";
import {
  operatorRefundSchema,
  operatorRequestSchema,
  operatorTextSchema,
  refundQuerySchema,
  ticketQuerySchema,
} from "../domain/wire.ts";
import { jsonBody } from "./body.ts";
import type { Feeds } from "./feeds.ts";
import type { Lab } from "./lab.ts";
import { idParam } from "./params.ts";

export function operatorRoutes({ operators, settings }: Desk, _feeds: Feeds, _lab?: Lab): Router {
  const router = Router();
  router.use(jsonBody(settings.limits.messageChars));

  router.get("/tickets", async (request, response) => {
    response.json(await operators.tickets(parseRequest(ticketQuerySchema, request.query)));
  });

  router.get("/tickets/:id", async (request, response) => {
    response.json(await operators.ticket(idParam(request, "id")));
  });

  for (const action of ["take", "release", "resolve"] as const) {
    router.post(`/tickets/:id/${action}`, async (request, response) => {
      const { operator } = parseRequest(operatorRequestSchema, request.body);
      response.json(await operators[action](idParam(request, "id"), operator));
    });
  }

  for (const action of ["reply", "note"] as const) {
    router.post(`/tickets/:id/${action}`, async (request, response) => {
      const { operator, text } = parseRequest(operatorTextSchema, request.body);
      response.json(await operators[action](idParam(request, "id"), operator, text));
    });
  }

  router.post("/tickets/:id/refund", async (request, response) => {
    const refund = parseRequest(operatorRefundSchema, request.body);
    response.json(await operators.refund(idParam(request, "id"), refund));
  });

  router.get("/refunds", async (request, response) => {
    response.json(await operators.refunds(parseRequest(refundQuerySchema, request.query)));
  });

  for (const action of ["approve", "reject"] as const) {
    router.post(`/refunds/:id/${action}`, async (request, response) => {
      const { operator } = parseRequest(operatorRequestSchema, request.body);
      response.json(await operators[action](idParam(request, "id"), operator));
    });
  }
  return router;
}
