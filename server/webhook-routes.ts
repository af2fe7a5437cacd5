import express, { type Request, Router } from "express";
import type { Desk } from "../app/desk.ts";
import { DeskError } from "../domain/errors.ts";

/** Signatures are made over the bytes, whatever type they are said to be. */
const rawBody = express.raw({ type: () => true, limit: "2mb", inflate: false });

function bodyOf({ body }: Request): Buffer {
  return body ?? Buffer.alloc(0);
}

/** Each answers 200 only once the event has had its effect, so that its sender tries again if not. */
export function webhookRoutes({ internals: { channels, receiveStripe } }: Desk): Router {
  const router = Router();

  router.post("/stripe", rawBody, async (request, response) => {
    if (!receiveStripe) throw new DeskError("not_found", "This desk has no STRIPE_WEBHOOK_SECRET.");
    await receiveStripe(bodyOf(request), request.get("stripe-signature"));
    response.json({ received: true });
  });

  router.post("/chatwoot", rawBody, async (request, response) => {
    const signature = request.get("x-chatwoot-signature");
    const timestamp = request.get("x-chatwoot-timestamp");
    await channels
      .receiveChatwoot({ rawBody: bodyOf(request), signature, timestamp })
      .catch(inChatwootsTerms);
    response.json({ received: true });
  });
  return router;
}

/** Chatwoot sends an event again after a 429 or a 500, and never after a 503. */
function inChatwootsTerms(error: unknown): never {
  const busy = error instanceof DeskError && error.code === "overloaded";
  throw busy ? new DeskError("rate_limited", error.message) : error;
}
