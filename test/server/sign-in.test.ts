import { decodeJwt } from "jose";
import { expect, onTestFinished, test } from "vitest";
import { createDesk } from "../../app/desk.ts";
import { MINUTE_MS } from "../../domain/clock.ts";
import { serve } from "../../server/serve.ts";
import { fakeClock, NOW } from "../support/desk.ts";
import { fakeShopify, proxyQuery } from "../support/fake-shopify.ts";
import { client, refusal, SECRET, testServer } from "../support/http.ts";
import { acme } from "../support/shopify/acme.ts";

const now = new Date(NOW);
const signed = (customerId, more) => proxyQuery(customerId, { now, ...more });

async function shopifyDesk(access = { customerTokenSecret: SECRET }) {
  const clock = fakeClock();
  const fake = await fakeShopify(acme(now), clock);
  const desk = await createDesk({
    databaseUrl: ":memory:",
    clock,
    integrations: { shopify: fake.options },
  });
  const server = await serve(desk, { port: 0, ...access });
  onTestFinished(async () => {
    await server.close();
    await desk.close();
  });
  const { send } = client(server.url);
  return {
    fake,
    clock,
    url: server.url,
    send,
    signIn: (query, init) => send(`/sign-in/shopify?${query}`, init),
  };
}

test("the app proxy's customer gets a token for the chat, which no other site can read", async () => {
  const { url, signIn } = await shopifyDesk();
  const { body, headers } = await signIn(signed("7"), {
    headers: { origin: "https://acme.example" },
  });
  expect([headers.get("cache-control"), headers.get("access-control-allow-origin")]).toEqual([
    "no-store",
    null,
  ]);
  expect(decodeJwt(body.token).sub).toBe("7");
  const answer = await client(url, body.token).chat("Hello");
  expect([answer.status, answer.body.guestToken]).toEqual([200, undefined]);
  expect((await signIn(signed(""))).body).toEqual({ token: null });
});

test("a request that is unsigned, altered, old or from another shop is refused", async () => {
  const { signIn } = await shopifyDesk();
  const queries = {
    "no query": "",
    unsigned: String(signed("7")).replace(/&signature=.*/, ""),
    "an empty signature": String(signed("7")).replace(/signature=.*/, "signature="),
    "another secret": signed("7", { secret: "another" }),
    "another customer": String(signed("8")).replace("customer_id=8", "customer_id=7"),
    "two customers": `${signed("8")}&logged_in_customer_id=7`,
    "a parameter of the visitor's": signed("", { a: "logged_in_customer_id=7" }),
    "an address for an id": signed("ann@example.com"),
    old: signed("7", { now: new Date(now.getTime() - 2 * MINUTE_MS) }),
    "from the future": signed("7", { now: new Date(now.getTime() + 2 * MINUTE_MS) }),
    "no time": signed("7", { timestamp: "soon" }),
    "another shop": signed("7", { shop: "other.myshopify.com" }),
  };
  for (const [name, query] of Object.entries(queries)) {
    expect(refusal(await signIn(query)), name).toEqual([401, "unauthorized"]);
  }
});

test("a desk that cannot sign anyone in names what it lacks", async () => {
  const { signIn } = await shopifyDesk({});
  expect((await signIn(signed("7"))).body.error.message).toContain("CUSTOMER_TOKEN_SECRET");
  const { nobody } = await testServer();
  expect((await nobody.get("/sign-in/shopify")).body.error.message).toContain("SHOPIFY_SHOP");
});

test("the shop's two domains may embed the widget, also while Shopify is down", async () => {
  const { fake, clock, send } = await shopifyDesk();
  const origins = [
    "https://acme.myshopify.com",
    "https://acme.example",
    "https://other.myshopify.com",
  ];
  const allowed = async (origin) =>
    (await send("/api/chat/config", { headers: { origin } })).headers.get(
      "access-control-allow-origin",
    );
  const expected = [origins[0], origins[1], null];
  expect(await Promise.all(origins.map(allowed))).toEqual(expected);
  expect(fake.calls).toEqual(["token", "shop"]);
  fake.down = true;
  clock.advance(60 * MINUTE_MS);
  expect(await Promise.all(origins.map(allowed))).toEqual(expected);
});
