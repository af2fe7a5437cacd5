import { z } from "zod";
import { messageOf } from "../../domain/errors.ts";
import { ShopifyFailure } from "./failure.ts";
import { originOf, type ShopifyOptions } from "./options.ts";

/** A token is renewed once this much of its life has passed. */
const USED_UP = 0.95;

export const TOKEN_REFUSED = "TOKEN_REFUSED";

const grantSchema = z.object({
  access_token: z.string().regex(/^[!-~]+$/),
  expires_in: z.number().positive(),
});

/** The permanent token, or a new one by the client credentials grant. */
export async function fetchToken(
  options: ShopifyOptions,
  timeoutMs: number,
): Promise<{ value: string; forMs: number }> {
  const { accessToken, clientId = "", clientSecret = "" } = options;
  if (accessToken) return { value: accessToken, forMs: Infinity };
  const grant = {
    grant_type: "client_credentials",
    client_id: clientId,
    client_secret: clientSecret,
  };
  const response = await fetch(`${originOf(options)}/admin/oauth/access_token`, {
    method: "POST",
    headers: { Accept: "application/json" },
    body: new URLSearchParams(grant),
    redirect: "error",
    signal: AbortSignal.timeout(timeoutMs),
  }).catch((error: unknown) => {
    throw new ShopifyFailure(0, messageOf(error));
  });
  const { data } = grantSchema.safeParse(await response.json().catch(() => undefined));
  if (data) return { value: data.access_token, forMs: data.expires_in * 1000 * USED_UP };
  const refused = [400, 401, 403].includes(response.status);
  throw new ShopifyFailure(response.status, "no access token", refused ? TOKEN_REFUSED : undefined);
}
