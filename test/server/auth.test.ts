import { UnsecuredJWT } from "jose";
import { describe, expect, it } from "vitest";
import { scratchFile } from "../shop/scratch.ts";
import { client, OPERATOR_TOKEN, refusal, testServer, tokenFor } from "../support/http.ts";

const REFUND = "I want a refund for ORD-3300";

describe("a customer's token", () => {
  const signed = (options) => () => tokenFor("cus_demo", options);

  it.each([
    ["is no JWT", () => "nonsense", "invalid_token", /HS256/],
    ["is the operator's", () => OPERATOR_TOKEN, "invalid_token", /HS256/],
    ["has a space in it", () => "two words", "invalid_token", /Bearer/],
    ["has another secret", signed({ secret: "another" }), "invalid_token", /secret/],
    ["has another algorithm", signed({ header: { alg: "HS512" } }), "invalid_token", /HS256/],
    [
      "is unsigned",
      () => new UnsecuredJWT({ sub: "cus_demo" }).setExpirationTime("1h").encode(),
      "invalid_token",
      /HS256/,
    ],
    ["has expired", signed({ exp: 1 }), "token_expired", /expired/],
    ["has no exp", signed({ exp: undefined }), "invalid_token", /exp/],
    ["has no sub", () => tokenFor(undefined), "invalid_token", /sub/],
    ["has a NUL in its sub", () => tokenFor("cus_demo\0x"), "invalid_token", /sub/],
    [
      "poses as a guest's",
      signed({ header: { kid: "handoff-desk-guest" } }),
      "invalid_token",
      /secret/,
    ],
  ])("is refused if it %s", async (_name, token, code, cause) => {
    const { url } = await testServer({ access: { defaultCustomer: "cus_demo" } });
    const response = await client(url, await token()).chat("Hello");
    expect(refusal(response)).toEqual([401, code]);
    expect(response.body.error.message).toMatch(cause);
    expect(response.headers.get("www-authenticate")).toBe("Bearer");
  });

  it("is refused by a desk that has no secret", async () => {
    const { customer } = await testServer({ access: { customerTokenSecret: undefined } });
    expect((await customer.chat("Hello")).body.error.message).toContain("CUSTOMER_TOKEN_SECRET");
  });

  it("may give a numeric id as a number", async () => {
    const { url, operator } = await testServer();
    await client(url, await tokenFor(42)).chat("Hello");
    expect((await operator.get("/api/operator/tickets")).body.tickets).toMatchObject([
      { customerId: "42" },
    ]);
  });

  it("finds another's ticket exactly like one that does not exist", async () => {
    const { customer, stranger, nobody, desk } = await testServer();
    const { ticketId, offer } = (await customer.chat(REFUND)).body;
    const missing = await customer.get("/api/tickets/tkt_none");
    expect(refusal(missing)).toEqual([404, "ticket_not_found"]);
    const ticket = `/api/tickets/${ticketId}`;
    for (const other of [stranger, nobody]) {
      const responses = await Promise.all([
        other.get(ticket),
        other.get(`${ticket}/events`),
        other.chat("yes", { ticketId }),
        other.post(`${ticket}/offers/${offer.id}/accept`),
        other.post(`${ticket}/offers/${offer.id}/decline`),
      ]);
      for (const { status, body } of responses) expect([status, body]).toEqual([404, missing.body]);
    }
    const own = (await stranger.chat("Hello")).body.ticketId;
    const borrowed = await stranger.post(`/api/tickets/${own}/offers/${offer.id}/accept`);
    expect(refusal(borrowed)).toEqual([404, "offer_not_found"]);
    expect(await desk.paid()).toEqual([]);
  });
});

describe("a guest", () => {
  it("gets articles and a token, and must sign in for a record", async () => {
    const { nobody, url } = await testServer();
    const { reply, ticketId, guestToken } = (await nobody.chat("How long does shipping take?"))
      .body;
    expect(reply).toContain("3 to 5");
    const { body } = await client(url, guestToken).chat(REFUND, { ticketId });
    expect(body).toMatchObject({ ticketId, reply: expect.stringMatching(/sign in/i) });
    expect([body.offer, body.guestToken]).toEqual([undefined, undefined]);
  });

  it("keeps their ticket across a restart, and from other guests and desks", async () => {
    const database = { url: scratchFile("desk.db", "") };
    const before = await testServer(database);
    const { ticketId, guestToken } = (await before.nobody.chat("Hello")).body;
    await before.server.close();
    await before.desk.store.close();

    const { url, nobody } = await testServer(database);
    const statusAt = async (at, token) =>
      (await client(at, token).get(`/api/tickets/${ticketId}`)).status;
    expect(await statusAt(url, guestToken)).toBe(200);
    expect(await statusAt(url, (await nobody.chat("Hello")).body.guestToken)).toBe(404);
    expect(await statusAt((await testServer()).url, guestToken)).toBe(401);
  });

  it("is the default customer, where there is one", async () => {
    const { nobody } = await testServer({ access: { defaultCustomer: "cus_demo" } });
    const { offer, guestToken } = (await nobody.chat(REFUND)).body;
    expect([offer.amount, guestToken]).toEqual([4900, undefined]);
  });
});

describe("the operator routes", () => {
  it("refuse everyone but the operator", async () => {
    const { customer, nobody, url } = await testServer();
    for (const other of [customer, nobody, client(url, `${OPERATOR_TOKEN}x`)]) {
      expect(refusal(await other.get("/api/operator/tickets"))).toEqual([401, "unauthorized"]);
      expect(refusal(await other.post("/api/operator/refunds/x/approve"))).toEqual([
        401,
        "unauthorized",
      ]);
    }
  });

  it("refuse everyone if no token is set", async () => {
    const { nobody, operator } = await testServer({ access: { operatorToken: undefined } });
    for (const anyone of [nobody, operator]) {
      expect((await anyone.get("/api/operator/tickets")).status).toBe(401);
    }
  });
});
