import { Router } from "express";
import type { Desk } from "../app/desk.ts";
import {
  approvalQuerySchema,
  countsQuerySchema,
  overviewQuerySchema,
  pauseSchema,
  queueQuerySchema,
} from "../domain/console.ts";
import { parseRequest } from "../domain/request.ts";
import { DeskChanges } from "./desk-changes.ts";
import { type Feeds, OPERATORS } from "./feeds.ts";
import { idParam } from "./params.ts";

/** The desk as a whole: its queue, its reports, its feed and its pause switch. */
export function consoleRoutes({ operators, internals }: Desk, feeds: Feeds): Router {
  const { reports } = operators;
  const changes = new DeskChanges(internals.store.subscribeAll);
  const router = Router();

  router.get("/tickets", async (request, response) => {
    response.json(await reports.queue(parseRequest(queueQuerySchema, request.query)));
  });

  router.get("/tickets/:id/records", async (request, response) => {
    response.json(await reports.records(idParam(request, "id")));
  });

  router.get("/approvals", async (request, response) => {
    response.json(await reports.approvals(parseRequest(approvalQuerySchema, request.query)));
  });

  router.get("/overview", async (request, response) => {
    response.json(await reports.overview(parseRequest(overviewQuerySchema, request.query).days));
  });

  router.get("/status", async (request, response) => {
    response.json(await reports.status(parseRequest(countsQuerySchema, request.query).operator));
  });

  router.post("/pause", async (request, response) => {
    const { paused, operator } = parseRequest(pauseSchema, request.body);
    await operators.setPaused(paused, operator);
    changes.announce();
    response.json(await reports.status(operator));
  });

  router.get("/events", (request, response) =>
    feeds.serve(OPERATORS, request, response, async (_after, send) => changes.follow(send)),
  );
  return router;
}
