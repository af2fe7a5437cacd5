import { expect, it } from "vitest";
import { examine } from "../../app/doctor.ts";
import { parseEnvironment } from "../../app/environment.ts";
import { fakeProvider } from "../support/fake-provider.ts";
import { client, refusal, testServer } from "../support/http.ts";

const publicUrl = "https://help.example.com";
const MAYA = { sub: "u-1", email: "Maya@staff.example", email_verified: true };

async function setUp(options) {
  const provider = await fakeProvider();
  const server = await testServer({
    access: { oidc: { ...provider.options, publicUrl, ...options } },
  });
  const request = { email: MAYA.email, name: "Maya", role: "lead", withPassword: false };
  const { account } = await server.desk.staff.accounts.add(request, "Test");
  const start = () => server.nobody.post("/api/staff/sign-in/start");
  /** As a browser would, up to the moment that it is sent back. */
  async function visit(claims) {
    provider.claims = claims;
    const { url, verifier } = (await start()).body;
    const back = new URL((await fetch(url, { redirect: "manual" })).headers.get("location"));
    expect(back.origin + back.pathname).toBe(`${publicUrl}/console`);
    return { query: back.search, verifier };
  }
  const finish = (answer) => server.nobody.post("/api/staff/sign-in/finish", answer);
  const signIn = async (claims) => (await finish(await visit(claims))).body;
  return { ...server, provider, account, start, visit, finish, signIn };
}

it("signs in by address at first, and by the provider's own id from then on", async () => {
  const { url, signIn, operator, account } = await setUp();
  const { token } = await signIn(MAYA);
  expect((await client(url, token).get("/api/operator/me")).body).toMatchObject({
    name: "Maya",
    role: "lead",
  });
  expect((await signIn({ ...MAYA, email: "married@staff.example" })).operator.name).toBe("Maya");
  const successor = { ...MAYA, sub: "u-2" };
  expect((await signIn(successor)).error.message).toContain("linked to someone else");

  const disable = (disabled) => operator.post(`/api/operator/staff/${account.id}`, { disabled });
  await disable(true);
  expect((await signIn(MAYA)).error.message).toContain("disabled");
  await disable(false);
  expect((await signIn(successor)).operator.name).toBe("Maya");
});

it("asks for the address if the ID token has none", async () => {
  const { provider, signIn } = await setUp();
  provider.userInfo = MAYA;
  expect((await signIn({ sub: MAYA.sub })).operator.name).toBe("Maya");
});

it("refuses whoever it cannot be sure of, and says why", async () => {
  const { signIn, visit, finish } = await setUp();
  for (const [claims, cause] of [
    [{ ...MAYA, email: "kim@staff.example" }, "kim@staff.example has no account"],
    [{ ...MAYA, email_verified: false }, "no verified e-mail"],
    [{ ...MAYA, aud: "another-app" }, "aud"],
    [{ ...MAYA, iss: "https://other.example" }, "iss"],
    [{ ...MAYA, nonce: "another" }, "nonce"],
    [{ ...MAYA, exp: 1 }, "exp"],
    [null, "access_denied"],
  ]) {
    expect((await signIn(claims)).error.message).toContain(cause);
  }
  const [mine, another] = [await visit(MAYA), await visit(MAYA)];
  expect((await finish({ ...mine, query: another.query })).body.error.message).toContain("state");
  expect((await finish(mine)).status).toBe(200);
  expect((await finish(mine)).body.error.message).toContain("invalid_grant");
});

it("names a wrong secret, and recovers from a provider that was down", async () => {
  const { provider, start, signIn } = await setUp({ clientSecret: "stale" });
  provider.down = true;
  expect(refusal(await start())).toEqual([503, "provider_unavailable"]);
  provider.down = false;
  expect((await signIn(MAYA)).error.message).toContain("invalid_client");
});

it("is checked at the start, and by doctor", async () => {
  const provider = await fakeProvider();
  const OIDC_ISSUER = provider.options.issuer;
  expect(() => parseEnvironment({ OIDC_ISSUER })).toThrow(
    /OIDC_CLIENT_ID.*OIDC_CLIENT_SECRET.*PUBLIC_URL/s,
  );
  expect(() => parseEnvironment({ OIDC_ISSUER: "http://id.example" })).toThrow(
    "must start with https://",
  );
  const variables = {
    OIDC_ISSUER,
    OIDC_CLIENT_ID: "a",
    OIDC_CLIENT_SECRET: "b",
    PUBLIC_URL: publicUrl,
  };
  const findings = async () => {
    const all = await examine(() =>
      parseEnvironment({ ...variables, DATABASE_URL: "none/desk.db" }),
    );
    return all.filter(({ name }) => name.startsWith("staff"));
  };
  expect(await findings()).toMatchObject([
    { status: "warning", message: expect.stringContaining("handoff-desk staff add") },
    { status: "ok", message: expect.stringContaining(`${publicUrl}/console`) },
  ]);
  provider.down = true;
  expect((await findings())[1].status).toBe("failed");
});
