import { Router } from "express";
import type { Desk } from "../app/desk.ts";
import { deliveryQuerySchema } from "../domain/channels.ts";
import { parseRequest } from "../domain/request.ts";
import { idParam } from "./params.ts";

export function deliveryRoutes({ internals: { channels } }: Desk): Router {
  const router = Router();

  router.get("/deliveries", async (request, response) => {
    response.json(await channels.deliveries(parseRequest(deliveryQuerySchema, request.query)));
  });

  router.post("/deliveries/:id/retry", async (request, response) => {
    response.json(await channels.retry(idParam(request, "id")));
  });
  return router;
}
