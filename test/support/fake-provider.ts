import { createHash, randomUUID } from "node:crypto";
import { once } from "node:events";
import express from "express";
import { exportJWK, generateKeyPair, SignJWT } from "jose";
import { onTestFinished } from "vitest";

const CLIENT = { clientId: "the-desk", clientSecret: "the-provider-knows-this" };

/**
 * An OpenID Connect provider on loopback. It signs in whoever `claims` describes, with no questions,
 * and holds the desk to its secret, its redirect address, PKCE and one use of each code.
 */
export async function fakeProvider() {
  const { privateKey, publicKey } = await generateKeyPair("ES256");
  const app = express().use(express.urlencoded());
  const server = app.listen(0, "127.0.0.1");
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, "listening");
  const issuer = `http://127.0.0.1:${server.address().port}`;
  const provider = { options: { issuer, ...CLIENT }, claims: {}, userInfo: {}, down: false };
  const grants = new Map();

  app.get("/.well-known/openid-configuration", (_, response) => {
    if (provider.down) return response.sendStatus(503);
    response.json({
      issuer,
      authorization_endpoint: `${issuer}/authorize`,
      token_endpoint: `${issuer}/token`,
      userinfo_endpoint: `${issuer}/userinfo`,
      jwks_uri: `${issuer}/keys`,
      response_types_supported: ["code"],
      id_token_signing_alg_values_supported: ["ES256"],
    });
  });
  app.get("/keys", async (_, response) => response.json({ keys: [await exportJWK(publicKey)] }));
  app.get("/userinfo", (_, response) => response.json(provider.userInfo));
  app.get("/authorize", ({ query }, response) => {
    const code = randomUUID();
    grants.set(code, query);
    const answer = provider.claims ? { code } : { error: "access_denied" };
    response.redirect(
      `${query.redirect_uri}?${new URLSearchParams({ ...answer, state: query.state })}`,
    );
  });
  app.post("/token", async ({ body }, response) => {
    const grant = grants.get(body.code);
    grants.delete(body.code);
    const challenge = createHash("sha256").update(body.code_verifier).digest("base64url");
    if (body.client_id !== CLIENT.clientId || body.client_secret !== CLIENT.clientSecret) {
      return response.status(401).json({ error: "invalid_client" });
    }
    if (grant?.code_challenge !== challenge || grant.redirect_uri !== body.redirect_uri) {
      return response.status(400).json({ error: "invalid_grant" });
    }
    const iat = Math.floor(Date.now() / 1000);
    const standard = { iss: issuer, aud: CLIENT.clientId, nonce: grant.nonce, iat, exp: iat + 60 };
    const id_token = await new SignJWT({ ...standard, ...provider.claims })
      .setProtectedHeader({ alg: "ES256" })
      .sign(privateKey);
    response.json({ id_token, access_token: randomUUID(), token_type: "Bearer" });
  });
  return provider;
}
