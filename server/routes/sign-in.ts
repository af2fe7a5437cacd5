import { z } from "zod";
import type { Desk } from "../../app/desk.ts";
import { INTEGRATIONS } from "../../integrations/index.ts";
import { type Keys, signCustomerToken } from "../auth.ts";
import { type Route, route } from "../route.ts";

/** The storefront's own server passes these requests on, so no other site's page may read the answer. */
export function signInRoutes({ whoIs }: Desk["storefronts"], keys: Keys): Route[] {
  return Object.entries(INTEGRATIONS).flatMap(([name, { signIn }]) =>
    signIn
      ? route({
          at: `GET /sign-in/${name}`,
          access: "open",
          summary: signIn.summary,
          gives: z.object({ token: z.string().nullable().describe("Null for a guest.") }),
          async handle({ request, response }) {
            const customerId = whoIs(name, new URLSearchParams(request.url.replace(/^[^?]*/, "")));
            response.set("Cache-Control", "no-store");
            return { token: customerId ? await signCustomerToken(customerId, keys) : null };
          },
        })
      : [],
  );
}
