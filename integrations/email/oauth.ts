import { z } from "zod";
import { SetupError } from "../../domain/errors.ts";
import { callHttp } from "../../outbox/http.ts";
import type { OAuthOptions } from "./options.ts";

const grantSchema = z.object({
  access_token: z.string().min(1),
  refresh_token: z.string().optional(),
});

/** Returns the way to get a fresh access token. */
export function accessTokens(options: OAuthOptions, timeoutMs: number): () => Promise<string> {
  let { refreshToken } = options;
  return async () => {
    const fields = {
      grant_type: refreshToken ? "refresh_token" : "client_credentials",
      refresh_token: refreshToken,
      client_id: options.clientId,
      client_secret: options.clientSecret,
      scope: options.scope,
    };
    const form = new URLSearchParams();
    for (const [name, value] of Object.entries(fields)) if (value) form.set(name, value);
    const { status, json } = await callHttp({
      service: "IMAP_OAUTH_TOKEN_URL",
      url: options.tokenUrl,
      body: form,
      timeoutMs,
    });
    const { data } = grantSchema.safeParse(json);
    if (!data) {
      const code = /^[a-z_]{1,40}$/.exec(String(json?.error ?? ""))?.[0];
      const answer = [status, code].filter(Boolean).join(", ");
      throw new SetupError(
        `IMAP_OAUTH_TOKEN_URL gave no token (${answer}). Check the IMAP_OAUTH variables.`,
      );
    }
    refreshToken &&= data.refresh_token ?? refreshToken;
    return data.access_token;
  };
}
