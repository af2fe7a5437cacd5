import { type Response, Router } from "express";
import type { Desk } from "../app/desk.ts";
import type { Caller } from "../domain/wire.ts";
import { type Identity, identify, type Keys, signGuestToken } from "./auth.ts";
import { jsonBody } from "./body.ts";
import type { Feeds } from "./feeds.ts";
import { idParam } from "./params.ts";
import { limitKey, perMinute } from "./rate-limits.ts";

/** How many reads and offer answers a caller may make for each message that they may send. */
const REQUESTS_PER_MESSAGE = 30;

function identityOf(response: Response): Identity {
  return response.locals.identity;
}

function callerOf(response: Response): Caller {
  return identityOf(response).caller;
}

export function customerRoutes({ customers, settings }: Desk, keys: Keys, feeds: Feeds): Router {
  const { messagesPerMinute, messageChars } = settings.limits;
  const router = Router();

  router.use(["/chat", "/tickets"], async (request, response, next) => {
    response.locals.identity = await identify(request, keys);
    next();
  });
  router.use("/tickets", perMinute(messagesPerMinute * REQUESTS_PER_MESSAGE, "requests", callerOf));

  const limitMessages = perMinute(messagesPerMinute, "messages", callerOf);
  router.post("/chat", limitMessages, ...jsonBody(messageChars), async (request, response) => {
    const { caller, isNew } = identityOf(response);
    const answer = await customers.chat(caller, request.body);
    response.json(isNew ? { ...answer, guestToken: await signGuestToken(caller, keys) } : answer);
  });

  router.get("/tickets/:id", async (request, response) => {
    response.json(await customers.ticket(callerOf(response), idParam(request, "id")));
  });

  router.get("/tickets/:id/events", async (request, response) => {
    const caller = callerOf(response);
    await feeds.serve(limitKey(request, caller), request, response, (after, send) =>
      customers.follow(caller, idParam(request, "id"), after, send),
    );
  });

  for (const action of ["accept", "decline"] as const) {
    router.post(`/tickets/:id/offers/:offerId/${action}`, async (request, response) => {
      const [ticketId, offerId] = [idParam(request, "id"), idParam(request, "offerId")];
      response.json(await customers[action](callerOf(response), ticketId, offerId));
    });
  }
  return router;
}
