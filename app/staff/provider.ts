import { createHash, randomBytes } from "node:crypto";
import type { Configuration } from "openid-client";
import { DeskError, messageOf } from "../../domain/errors.ts";

const TIMEOUT_SECONDS = 10;

export interface ProviderOptions {
  /** Its address, under which `/.well-known/openid-configuration` is served. */
  issuer: string;
  clientId: string;
  clientSecret: string;
  /** Where staff reach the desk. The provider sends them back to its `/console`. */
  publicUrl: string;
}

/** Who the provider says has signed in. */
export interface ProvenPerson {
  issuer: string;
  subject: string;
  /** Absent if the provider gives none, or says that it has not verified it. */
  email?: string;
}

/**
 * The company's OpenID Connect provider, by the code flow with PKCE. The browser keeps the verifier,
 * and the state and nonce are derived from it, so any instance can finish what another began.
 */
export class Provider {
  readonly redirectUri: string;
  readonly #options: ProviderOptions;
  #configuration?: Configuration;

  constructor(options: ProviderOptions) {
    this.redirectUri = `${options.publicUrl.replace(/\/$/, "")}/console`;
    this.#options = options;
  }

  async start(): Promise<{ url: string; verifier: string }> {
    const client = await import("openid-client");
    const verifier = randomBytes(32).toString("base64url");
    const url = client.buildAuthorizationUrl(await this.#discover(), {
      redirect_uri: this.redirectUri,
      scope: "openid email",
      state: derive("state", verifier),
      nonce: derive("nonce", verifier),
      code_challenge: await client.calculatePKCECodeChallenge(verifier),
      code_challenge_method: "S256",
    });
    return { url: url.href, verifier };
  }

  /** `query` is what the provider sent the browser back with. */
  async finish(query: string, verifier: string): Promise<ProvenPerson> {
    const client = await import("openid-client");
    const configuration = await this.#discover();
    const returnedTo = Object.assign(new URL(this.redirectUri), { search: query });
    try {
      const tokens = await client.authorizationCodeGrant(configuration, returnedTo, {
        pkceCodeVerifier: verifier,
        expectedState: derive("state", verifier),
        expectedNonce: derive("nonce", verifier),
      });
      const claims = tokens.claims();
      if (!claims) throw new Error("it gave no ID token");
      const { email, email_verified } = claims.email
        ? claims
        : await client.fetchUserInfo(configuration, tokens.access_token, claims.sub);
      const isVouchedFor = typeof email === "string" && String(email_verified) !== "false";
      const address = isVouchedFor ? email.toLowerCase() : undefined;
      return { issuer: claims.iss, subject: claims.sub, email: address };
    } catch (error) {
      const problem = `The provider did not sign you in (${causeOf(error)}). Try again.`;
      throw new DeskError("unauthorized", problem, { cause: error });
    }
  }

  /** A failure is not kept, so a provider that was down is asked again. */
  async #discover(): Promise<Configuration> {
    const client = await import("openid-client");
    const { issuer, clientId, clientSecret } = this.#options;
    const execute = isPlainLoopback(issuer) ? [client.allowInsecureRequests] : [];
    const options = { execute, timeout: TIMEOUT_SECONDS };
    this.#configuration ??= await client
      .discovery(new URL(issuer), clientId, clientSecret, undefined, options)
      .catch((error: unknown) => {
        const problem = `The sign-in provider cannot be used (${causeOf(error)}).`;
        throw new DeskError("provider_unavailable", `${problem} Check OIDC_ISSUER.`);
      });
    return this.#configuration;
  }
}

/** The one kind of issuer that may go without TLS. */
export function isPlainLoopback(url: string): boolean {
  const { protocol, hostname } = new URL(url);
  return protocol === "http:" && ["localhost", "127.0.0.1", "[::1]"].includes(hostname);
}

function derive(purpose: string, verifier: string): string {
  return createHash("sha256").update(`${purpose} ${verifier}`).digest("base64url");
}

/** OAuth's own error code if there is one, or else the innermost message, which is the exact one. */
function causeOf(thrown: unknown): string {
  const { error, cause } = Object(thrown) as { error?: unknown; cause?: unknown };
  if (typeof error === "string") return error.slice(0, 60);
  return cause instanceof Error ? causeOf(cause) : messageOf(thrown);
}
