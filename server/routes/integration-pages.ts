import type { Desk } from "../../app/desk.ts";
import { INTEGRATIONS } from "../../integrations/index.ts";
import { type Keys, signGuestToken } from "../auth.ts";
import { type Call, type Route, route } from "../route.ts";

const HEADERS = {
  "Cache-Control": "no-store",
  "Content-Security-Policy":
    "default-src 'none'; style-src 'unsafe-inline'; form-action 'self'; frame-ancestors 'none'",
  "X-Robots-Tag": "noindex",
};

/** The pages that an integration sends customers to. The token in the path is their only key. */
export function integrationPageRoutes(open: Desk["openPage"], keys: Keys): Route[] {
  return Object.entries(INTEGRATIONS).flatMap(([name, { pages }]) => {
    async function handle({ request, response }: Call): Promise<void> {
      const token = String(request.params.token);
      const posted = request.method === "POST";
      const form = posted ? new URLSearchParams(String(request.body ?? "")) : undefined;
      const page = await open(name, { token, form });
      response.set(HEADERS);
      if ("html" in page) return void response.status(page.status).type("html").send(page.html);
      if ("reload" in page) return response.redirect(303, `./${token}`);
      if ("redirect" in page) return response.redirect(303, page.redirect);
      const guest = await signGuestToken({ customerId: page.chat.guestId }, keys);
      response.redirect(303, `../../#token=${guest}&ticket=${page.chat.ticketId}`);
    }
    if (!pages) return [];
    const path = `/pages/${name}/:token` as const;
    const both = { access: "open", gives: "text/html", handle } as const;
    return [
      route({ at: `GET ${path}`, summary: pages.summary, ...both }),
      route({ at: `POST ${path}`, summary: `${pages.summary}: its form`, body: "raw", ...both }),
    ];
  });
}
