import { z } from "zod";
import type { Desk } from "../../app/desk.ts";
import { ABOUT } from "../../app/paths.ts";
import { cardOf } from "../../integrations/a2a/card.ts";
import { type Keys, signGuestToken } from "../auth.ts";
import { type Route, route } from "../route.ts";
import { markSeen } from "../seen.ts";

const rpcSchema = z.looseObject({ jsonrpc: z.unknown(), id: z.unknown() }).partial();

/** The desk as an A2A agent, for a customer's own assistant. */
export function a2aRoutes(desk: Desk, keys: Keys): Route[] {
  const { settings, roster, customers, store, outbox, logger } = desk;
  if (!settings.a2a.enabled) return [];
  return [
    route({
      at: "GET /.well-known/agent-card.json",
      access: "storefront",
      summary: "The desk's A2A agent card",
      gives: z.looseObject({ name: z.string(), supportedInterfaces: z.array(z.unknown()) }),
      handle({ request: { protocol, host, baseUrl } }) {
        const { url = `${protocol}://${host}${baseUrl}/a2a` } = settings.a2a;
        return cardOf({ settings, topics: roster.topics, url, version: ABOUT.version });
      },
    }),
    route({
      at: "POST /a2a",
      access: "customer",
      summary: "A2A over JSON-RPC: SendMessage and GetTask",
      isMessage: (body) => Object(body).method === "SendMessage",
      takes: rpcSchema.extend({ method: z.string(), params: z.unknown() }),
      body: "history",
      gives: rpcSchema,
      async handle({ identity: { caller, isNew }, request, response }) {
        const { answerRpc } = await import("../../integrations/a2a/server.ts");
        const guestToken = isNew ? await signGuestToken(caller, keys) : undefined;
        const shown = (ticketId: string, seq: number): void =>
          markSeen(outbox, response, ticketId, seq);
        const sent = { body: Object(request.body), version: request.get("A2A-Version") };
        response.set("Cache-Control", "no-store");
        return {
          ...(await answerRpc({ caller, guestToken, customers, store, shown }, sent, logger)),
        };
      },
    }),
  ];
}
