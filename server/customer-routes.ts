import { type Response, Router } from "express";
import type { Desk } from "../app/desk.ts";
import type { ChatConfig } from "../domain/chat-stream.ts";
import { chooseLocale } from "../domain/chat-words.ts";
import type { Caller } from "../domain/wire.ts";
import { articleView } from "./article-view.ts";
import { type Identity, identify, type Keys, newGuest, signGuestToken } from "./auth.ts";
import { jsonBody } from "./body.ts";
import { streamTurn } from "./chat-stream.ts";
import { allowOrigins } from "./cors.ts";
import { demoSetup, demoTrace } from "./demo.ts";
import type { Feeds } from "./feeds.ts";
import { idParam } from "./params.ts";
import { limitKey, perMinute } from "./rate-limits.ts";
import { isStockBody, readStockBody } from "./stock-chat.ts";

/** How many reads and offer answers a caller may make for each message that they may send. */
const REQUESTS_PER_MESSAGE = 30;

/** Room for the history that the stock AI SDK client sends with each message: about a megabyte. */
const HISTORY_CHARS = 80_000;

function identityOf(response: Response): Identity {
  return response.locals.identity;
}

function callerOf(response: Response): Caller {
  return identityOf(response).caller;
}

function chatConfig(
  { settings, model, internals }: Desk,
  { defaultCustomer, demo = false }: Keys,
  wanted: string[],
): ChatConfig {
  const { shopName, widget } = settings;
  const spoken = internals.languages;
  const languages = spoken.map(({ code }) => code);
  const chosen = chooseLocale(wanted, languages);
  const { chat, code } = spoken.find((it) => it.code === chosen?.code) ?? spoken[0];
  const words = { ...chat, locale: chosen?.locale ?? code };
  const { messageChars } = settings.limits;
  const stub = model === "stub";
  return {
    shopName,
    color: widget.color,
    languages,
    words,
    messageChars,
    stub,
    defaultCustomer,
    demo,
  };
}

export function customerRoutes(desk: Desk, keys: Keys, feeds: Feeds): Router {
  const { customers, settings } = desk;
  const { articles, outbox, store } = desk.internals;
  const { messagesPerMinute, messageChars } = settings.limits;
  const router = Router();

  /** What a client that is still there has been given need not be mailed as well. */
  const seen = (response: Response, ticketId: string, seq?: number): void => {
    if (!response.closed) outbox.seen(ticketId, seq);
  };

  router.use(["/chat", "/tickets", "/articles"], allowOrigins(settings.widget.origins));
  router.get("/chat/config", ({ query }, response) => {
    response.json(chatConfig(desk, keys, String(query.languages ?? "").split(",")));
  });

  router.use(["/chat", "/tickets", "/articles"], async (request, response, next) => {
    response.locals.identity = await identify(request, keys);
    next();
  });
  router.use(
    ["/chat/guest", "/tickets", "/articles"],
    perMinute(messagesPerMinute * REQUESTS_PER_MESSAGE, "requests", callerOf, store.hits),
  );

  // With a token in hand before it, even a guest's first message is safe to send twice.
  router.post("/chat/guest", async (_request, response) => {
    response.json({ guestToken: await signGuestToken(newGuest(), keys) });
  });

  const limitMessages = perMinute(messagesPerMinute, "messages", callerOf, store.hits);
  router.post("/chat", limitMessages, ...jsonBody(messageChars), async (request, response) => {
    const { caller, isNew } = identityOf(response);
    const answer = await customers.chat(caller, request.body);
    seen(response, answer.ticketId);
    response.json(isNew ? { ...answer, guestToken: await signGuestToken(caller, keys) } : answer);
  });

  const streamBody = jsonBody(messageChars + HISTORY_CHARS);
  router.post("/chat/stream", limitMessages, ...streamBody, async ({ body }, response) => {
    const identity = identityOf(response);
    const turn = isStockBody(body)
      ? await readStockBody(desk, keys, identity, body)
      : { caller: identity.caller, request: body };
    const guestToken = identity.isNew ? await signGuestToken(turn.caller, keys) : undefined;
    const answer = await streamTurn(desk, { ...turn, guestToken }, response);
    if (answer) seen(response, answer.ticketId);
    response.end();
  });

  router.get("/articles/:ref", (request, response) => {
    response.json(articleView(articles, request.params.ref));
  });

  router.get("/tickets/:id", async (request, response) => {
    const ticket = await customers.ticket(callerOf(response), idParam(request, "id"));
    seen(response, ticket.id, ticket.lastEventId);
    response.json(ticket);
  });

  router.get("/tickets/:id/events", async (request, response) => {
    const [caller, ticketId] = [callerOf(response), idParam(request, "id")];
    await feeds.serve(limitKey(request, caller), request, response, (after, send) =>
      customers.follow(caller, ticketId, after, (event) => {
        send(event);
        if (event.type === "message") seen(response, ticketId, event.id);
      }),
    );
  });

  for (const action of ["accept", "decline"] as const) {
    router.post(`/tickets/:id/offers/:offerId/${action}`, async (request, response) => {
      const [ticketId, offerId] = [idParam(request, "id"), idParam(request, "offerId")];
      const answer = await customers[action](callerOf(response), ticketId, offerId);
      seen(response, ticketId);
      response.json(answer);
    });
  }

  if (keys.demo) {
    router.get("/demo", (_request, response) => {
      response.json(demoSetup(desk));
    });
    router.get("/demo/tickets/:id", async (request, response) => {
      const { caller } = await identify(request, keys);
      response.json(await demoTrace(desk, caller, idParam(request, "id")));
    });
  }
  return router;
}
