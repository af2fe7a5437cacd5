import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { client, OPERATOR_TOKEN, refusal, SECRET, testServer, tokenFor } from "../support/http.ts";

const JSON_TYPE = { "content-type": "application/json" };

describe("bad input", () => {
  it.each([
    ["broken JSON", '{"message":', 400, "invalid_json", /JSON/],
    ["a raw NUL", '{"message":"a\0"}', 400, "invalid_json", /JSON/],
    ["no body", "", 400, "invalid_request", /message/],
    ["a list", "[]", 400, "invalid_request", /object/],
    ["a number for a message", '{"message":1}', 400, "invalid_request", /message: must be text/],
    ["an object for an id", '{"message":"Hi","ticketId":{}}', 400, "invalid_request", /ticketId/],
    [
      "a NUL in an id",
      '{"message":"Hi","messageId":"a\\u0000"}',
      400,
      "invalid_request",
      /messageId/,
    ],
    ["a blank message", '{"message":" \\n\\u0000"}', 400, "empty_message", /empty/],
    ["an unknown ticket", '{"message":"Hi","ticketId":"x"}', 404, "ticket_not_found", /ticket/],
    ["a long message", `{"message":"${"a".repeat(8001)}"}`, 413, "message_too_long", /8,?000/],
    ["a huge body", `{"message":"${"a".repeat(120_000)}"}`, 413, "body_too_large", /100096 bytes/],
  ])(
    "refuses %s, names the cause, and stores nothing",
    async (_name, body, status, code, cause) => {
      const { customer, operator } = await testServer();
      const response = await customer.send("/api/chat", {
        method: "POST",
        headers: JSON_TYPE,
        body,
      });
      expect(refusal(response)).toEqual([status, code]);
      expect(response.body.error.message).toMatch(cause);
      expect((await operator.get("/api/operator/tickets")).body.tickets).toEqual([]);
    },
  );

  it.each([
    { "content-type": "text/plain" },
    { "content-type": "application/json; charset=latin1" },
    { "content-encoding": "gzip" },
  ])("refuses a body sent with %j", async (headers) => {
    const { customer } = await testServer();
    const response = await customer.post("/api/chat", { message: "Hello" }, headers);
    expect(refusal(response)).toEqual([415, "unsupported_media_type"]);
  });

  it("takes a NUL out of a message, and keeps what follows it", async () => {
    const { customer } = await testServer();
    const { body } = await customer.chat("I want a refund\0 for #ord 3300", { ticketId: null });
    expect(body.offer.amount).toBe(4900);
    const { messages } = (await customer.get(`/api/tickets/${body.ticketId}`)).body;
    expect(messages[0].text).toBe("I want a refund for #ord 3300");
  });

  it.each([
    ["/%", 404],
    ["/%00", 404],
    ["/..%2fpackage.json", 404],
    ["/api/chat", 404],
    ["/api/tickets/%00", 404],
    ["/api/tickets/a%2fb", 404],
    ["/api/tickets/%ff", 400],
    ["/api/tickets/x/events?after=1&after=2", 400],
  ])("answers GET %s with %i", async (path, status) => {
    const { customer } = await testServer();
    expect(refusal(await customer.get(path))).toEqual([status, expect.any(String)]);
  });

  it.each([
    ["entries", `{"messages":[${"1,".repeat(480_000)}1]}`, /more than 2000 entries/],
    ["keys", JSON.stringify({ ...Array(3_000).fill(1) }), /more than 2000 entries/],
    ["levels", `{"messages":${"[".repeat(9_000)}${"]".repeat(9_000)}}`, /nested more than 32 deep/],
  ])("refuses a body with too many %s before a schema sees it", async (_, body, cause) => {
    const { nobody, operator } = await testServer();
    const post = { method: "POST", headers: { "content-type": "application/json" }, body };
    const responses = [await nobody.send("/api/chat/stream", post)];
    if (body.length < 50_000) responses.push(await operator.send("/api/operator/drills/run", post));
    for (const { status, body } of responses) {
      expect([status, body.error.message]).toEqual([400, expect.stringMatching(cause)]);
    }
  });

  it("gives an error about a static file as JSON", async () => {
    const { nobody } = await testServer();
    const response = await nobody.get("/", { headers: { range: "bytes=99999999-" } });
    expect(refusal(response)).toEqual([400, "invalid_request"]);
  });

  it("gives no 5xx for any JSON in any field", async () => {
    const { customer, operator } = await testServer({
      settings: { limits: { messagesPerMinute: 999 } },
    });
    const ticket = `/api/operator/tickets/${(await customer.chat("Hello")).body.ticketId}`;
    const value = fc.oneof(fc.string({ unit: "binary" }), fc.constant("a\ud800"), fc.jsonValue());
    const names = "message messageId ticketId text operator chargeId amount requestId".split(" ");
    const body = fc.record(Object.fromEntries(names.map((name) => [name, value])), {
      requiredKeys: [],
    });
    const property = fc.asyncProperty(body, async (given) => {
      const responses = await Promise.all([
        customer.post("/api/chat", given),
        customer.chat(given.message),
        operator.post(`${ticket}/reply`, given),
        operator.post(`${ticket}/refund`, given),
      ]);
      for (const { status } of responses) expect(status).toBeLessThan(500);
    });
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });

  it("says nothing of a fault of its own, and logs it", async () => {
    const { customer, desk, logs } = await testServer();
    desk.store.tickets.get = () => Promise.reject(new Error("disk on fire"));
    const response = await customer.get("/api/tickets/x");
    expect(refusal(response)).toEqual([500, "internal_error"]);
    expect(response.body.error.message).not.toContain("disk");
    expect(JSON.stringify(logs)).toContain("disk on fire");
  });
});

describe("the rate limit", () => {
  const settings = { limits: { messagesPerMinute: 2 } };
  async function statuses(caller, addresses) {
    const seen = [];
    for (const address of addresses) {
      const headers = { "x-forwarded-for": address };
      seen.push((await caller.post("/api/chat", { message: "Hello" }, headers)).status);
    }
    return seen;
  }

  it("counts each customer's messages apart, and still lets them read and accept", async () => {
    const { customer, stranger } = await testServer({ settings });
    await customer.chat("Hello");
    const { ticketId, offer } = (await customer.chat("I want a refund for ORD-3300")).body;
    const refused = await customer.chat("Hello");
    expect(refusal(refused)).toEqual([429, "rate_limited"]);
    expect(Number(refused.headers.get("retry-after"))).toBeGreaterThan(0);
    expect((await stranger.chat("Hello")).status).toBe(200);
    expect((await customer.post(`/api/tickets/${ticketId}/offers/${offer.id}/accept`)).status).toBe(
      200,
    );
  });

  it("allows 30 other requests for each message", async () => {
    const { customer } = await testServer({ settings: { limits: { messagesPerMinute: 1 } } });
    const reads = await Promise.all(
      Array.from({ length: 31 }, () => customer.get("/api/tickets/x")),
    );
    expect(reads.filter(({ status }) => status === 429)).toHaveLength(1);
  });

  it("counts guests by address, whatever address they claim", async () => {
    const { nobody } = await testServer({ settings });
    expect(await statuses(nobody, ["192.0.2.1", "192.0.2.2", "192.0.2.3"])).toEqual([
      200, 200, 429,
    ]);
  });

  it("counts guests by the address that a trusted proxy adds", async () => {
    const { nobody } = await testServer({ settings, access: { proxies: 1 } });
    const addresses = ["192.0.2.1", "192.0.2.1", "192.0.2.9, 192.0.2.1", "192.0.2.2"];
    expect(await statuses(nobody, addresses)).toEqual([200, 200, 429, 200]);
  });
});

describe("the log", () => {
  it("names each route, and holds no card number, password, token or key", async () => {
    const { url, nobody, operator, desk, logs } = await testServer();
    const [card, password, token] = ["4242424242424242", "hunter2!x", await tokenFor("cus_demo")];
    const customer = client(url, token);
    const message = `My card is ${card} and my password is ${password}`;
    const { ticketId } = (await customer.chat(message)).body;
    const { guestToken } = (await nobody.chat(message)).body;
    await customer.send("/api/chat", { method: "POST", headers: JSON_TYPE, body: `{"${message}` });
    await customer.get(`/api/tickets/${card}?token=${token}`);
    await customer.get(`/${card}`);
    const ticket = await operator.get(`/api/operator/tickets/${ticketId}`);
    await operator.get("/healthz");

    expect(logs.slice(0, 6).map(({ route, status }) => [route, status])).toEqual([
      ["/api/chat", 200],
      ["/api/chat", 200],
      ["/api/chat", 400],
      ["/api/tickets/:id", 404],
      [undefined, 404],
      ["/api/operator/tickets/:id", 200],
    ]);
    const { guestKey } = desk.store;
    for (const secret of [card, password, token, guestToken, guestKey, SECRET, OPERATOR_TOKEN]) {
      expect(JSON.stringify([logs, ticket.body])).not.toContain(secret);
    }
  });
});
