import { Router } from "express";
import type { Desk } from "../app/desk.ts";
import { briefingSchema, draftSchema } from "../domain/console.ts";
import { parseRequest } from "../domain/request.ts";
import {
  operatorRefundSchema,
  operatorRequestSchema,
  operatorTextSchema,
  refundQuerySchema,
} from "../domain/wire.ts";
import { jsonBody } from "./body.ts";
import { consoleRoutes } from "./console-routes.ts";
import type { Feeds } from "./feeds.ts";
import { type Lab, labRoutes } from "./lab.ts";
import { idParam } from "./params.ts";

export function operatorRoutes(desk: Desk, feeds: Feeds, lab?: Lab): Router {
  const { operators, settings } = desk;
  const router = Router();
  router.use(jsonBody(settings.limits.messageChars));
  router.use(consoleRoutes(desk, feeds), labRoutes(lab, desk.internals.logger));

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

  for (const [action, decide] of [
    ["send", "sendDraft"],
    ["discard", "discardDraft"],
  ] as const) {
    router.post(`/tickets/:id/drafts/:draftId/${action}`, async (request, response) => {
      const verdict = parseRequest(draftSchema, request.body);
      const draftId = idParam(request, "draftId");
      response.json(await operators[decide](idParam(request, "id"), { ...verdict, draftId }));
    });
  }

  router.post("/tickets/:id/briefing", async (request, response) => {
    const { operator, question } = parseRequest(briefingSchema, request.body);
    response.json(await operators.briefing(idParam(request, "id"), operator, question));
  });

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
