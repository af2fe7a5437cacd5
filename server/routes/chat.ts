import { z } from "zod";
import type { Desk } from "../../app/desk.ts";
import { articleSchema, type ChatConfig, chatConfigSchema } from "../../domain/chat-page.ts";
import { chooseLocale } from "../../domain/chat-words.ts";
import { linksIn } from "../../domain/links.ts";
import { COMMENT_CHARS } from "../../domain/rating.ts";
import { parseRequest } from "../../domain/request.ts";
import { answerSchema, chatRequestSchema } from "../../domain/wire.ts";
import { articleView } from "../article-view.ts";
import { type Keys, newGuest, signGuestToken } from "../auth.ts";
import { streamTurn } from "../chat-stream.ts";
import { type Route, route } from "../route.ts";
import { markSeen } from "../seen.ts";
import { isStockBody, readStockBody } from "../stock-chat.ts";

const guestToken = z.string().describe("A new guest's. Send it as the bearer token.");

/** Sending a message, and what a chat page needs around that. */
export function chatRoutes(desk: Desk, keys: Keys): Route[] {
  const { customers, outbox } = desk;
  return [
    route({
      at: "POST /api/chat",
      access: "customer",
      summary: "Send a message",
      isMessage: true,
      takes: chatRequestSchema,
      gives: answerSchema.extend({ guestToken: guestToken.optional() }).meta({ id: "Answer" }),
      async handle({ input, identity: { caller, isNew }, response }) {
        const answer = await customers.chat(caller, input);
        markSeen(outbox, response, answer.ticketId);
        return isNew ? { ...answer, guestToken: await signGuestToken(caller, keys) } : answer;
      },
    }),
    route({
      at: "POST /api/chat/stream",
      access: "customer",
      summary:
        "Send a message, and get an AI SDK UI message stream. It takes that client's body too",
      isMessage: true,
      takes: chatRequestSchema,
      body: "history",
      gives: "text/event-stream",
      async handle({ identity, request: { body }, response }) {
        const turn = isStockBody(body)
          ? await readStockBody(desk.store, keys, identity, body)
          : { caller: identity.caller, request: parseRequest(chatRequestSchema, body) };
        const guestToken = identity.isNew ? await signGuestToken(turn.caller, keys) : undefined;
        const answer = await streamTurn(desk, { ...turn, guestToken }, response);
        if (answer) markSeen(outbox, response, answer.ticketId);
        response.end();
      },
    }),
    route({
      at: "POST /api/chat/guest",
      access: "customer",
      summary: "Get a guest token first, so that even the first message is safe to send twice",
      gives: z.object({ guestToken }),
      handle: async () => ({ guestToken: await signGuestToken(newGuest(), keys) }),
    }),
    route({
      at: "GET /api/chat/config",
      access: "storefront",
      summary: "The shop's name, colour, words and limits, for a chat page",
      takes: z.object({ languages: z.coerce.string().default("") }),
      gives: chatConfigSchema,
      handle: ({ input }) => chatConfig(desk, keys, input.languages.split(",")),
    }),
    route({
      at: "GET /api/articles/:ref",
      access: "customer",
      summary: "Read a cited article",
      gives: articleSchema,
      handle: ({ request }) => articleView(desk.articles, String(request.params.ref)),
    }),
  ];
}

function chatConfig(
  { settings, model, languages: spoken }: Pick<Desk, "settings" | "model" | "languages">,
  { defaultCustomer, demo = false }: Keys,
  wanted: string[],
): ChatConfig {
  const languages = spoken.map(({ code }) => code);
  const chosen = chooseLocale(wanted, languages);
  const { chat, code } = spoken.find((it) => it.code === chosen?.code) ?? spoken[0];
  return {
    shopName: settings.shopName,
    color: settings.widget.color,
    languages,
    words: { ...chat, locale: chosen?.locale ?? code },
    messageChars: settings.limits.messageChars,
    commentChars: COMMENT_CHARS,
    links: linksIn(settings.returns.instructions ?? ""),
    stub: model === "stub",
    defaultCustomer,
    demo,
  };
}
