import { z } from "zod";
import type { Desk } from "../../app/desk.ts";
import { INTEGRATIONS } from "../../integrations/index.ts";
import { customerOf, type Keys } from "../auth.ts";
import { type Route, route } from "../route.ts";

/** Each answers 200 only once the event has had its effect, so that its sender tries again if not. */
export function webhookRoutes(receive: Desk["receiveWebhook"], keys: Keys): Route[] {
  return Object.entries(INTEGRATIONS).flatMap(([name, { webhook }]) =>
    webhook
      ? route({
          at: `POST /webhooks/${name}`,
          access: "open",
          summary: webhook.summary,
          body: webhook.streams ? undefined : "raw",
          gives: z.object({ received: z.boolean() }),
          async handle({ request }) {
            const rawBody: Buffer = request.body ?? Buffer.alloc(0);
            await receive(name, {
              rawBody,
              body: request,
              header: (it) => request.get(it),
              customerOf: (token) => customerOf(token, keys),
            });
            return { received: true };
          },
        })
      : [],
  );
}
