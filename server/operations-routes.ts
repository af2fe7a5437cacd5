import { type RequestHandler, Router } from "express";
import type { Desk } from "../app/desk.ts";
import { DeskError } from "../domain/errors.ts";

/** What a load balancer, a scraper and a client generator ask for. */
export function operationsRoutes({ internals }: Desk, requireOperator: RequestHandler): Router {
  const { store, metrics, turnsInFlight, logger } = internals;
  const router = Router();

  router.get("/healthz", (_request, response) => {
    response.json({ status: "ok" });
  });

  router.get("/readyz", async (_request, response) => {
    await store.ping().catch((err: unknown) => {
      logger.error({ err }, "the database cannot be written");
      throw new DeskError("store_unavailable", "The database cannot be written.");
    });
    response.json({ status: "ready" });
  });

  router.get("/metrics", requireOperator, async (_request, response) => {
    const text = await metrics.render({ store, turnsInFlight: turnsInFlight() });
    response.type("text/plain; version=0.0.4").send(text);
  });

  router.get("/openapi.json", async (_request, response) => {
    response.json((await import("./openapi/document.ts")).openApiDocument());
  });
  return router;
}
