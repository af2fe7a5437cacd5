import { Router } from "express";
import type { Desk } from "../app/desk.ts";
import { deliveryQuerySchema } from "../domain/deliveries.ts";
import { parseRequest } from "../domain/request.ts";
import { idParam } from "./params.ts";

export function deliveryRoutes({ internals: { outbox } }: Desk): Router {
  const router = Router();

  router.get("/deliveries", async (request, response) => {
    response.json(await outbox.deliveries(parseRequest(deliveryQuerySchema, request.query)));
  });

  router.post("/deliveries/:id/retry", async (request, response) => {
    response.json(await outbox.retry(idParam(request, "id")));
  });
  return router;
}
