import express, { type Request, Router } from "express";
import type { Desk } from "../app/desk.ts";
import { INTEGRATIONS } from "../integrations/index.ts";

/** Signatures are made over the bytes, whatever type they are said to be. */
const rawBody = express.raw({ type: () => true, limit: "2mb", inflate: false });

function bodyOf({ body }: Request): Buffer {
  return body ?? Buffer.alloc(0);
}

/** Each answers 200 only once the event has had its effect, so that its sender tries again if not. */
export function webhookRoutes({ internals: { receiveWebhook } }: Desk): Router {
  const router = Router();
  for (const [name, { webhook }] of Object.entries(INTEGRATIONS)) {
    if (!webhook) continue;
    router.post(`/${name}`, rawBody, async (request, response) => {
      await receiveWebhook(name, { rawBody: bodyOf(request), header: (it) => request.get(it) });
      response.json({ received: true });
    });
  }
  return router;
}
