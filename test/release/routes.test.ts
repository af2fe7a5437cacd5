import { createHmac } from "node:crypto";
import express from "express";
import { expect, onTestFinished, test } from "vitest";
import { listen as listenWith } from "../support/fake-stripe.ts";
import { client, tokenFor } from "../support/http.ts";
import { pinned } from "./pinned.ts";
import { KEYS, listen, NOW, openDesk, ownShop, router } from "./program.ts";

/** A client whose every answer is held against the one that 0.1.0 gave. */
function pinning(api, story) {
  const call = async (label, path, request) => {
    const { status, body } = await request;
    pinned(`${story} ${label ?? path.replace(/\b(tkt|off)_\w+/g, ":id")}`, { status, body });
    return body;
  };
  return {
    get: (path, label) => call(label, `GET ${path}`, api.get(path)),
    post: (path, body, label) => call(label, `POST ${path}`, api.post(path, body)),
  };
}

async function served(story, options, access) {
  const desk = await openDesk(options);
  const server = await listen(desk, access);
  onTestFinished(() => server.close().then(() => desk.close()));
  const { url } = server;
  const raw = {
    customer: client(url, await tokenFor("cus_ana", { secret: KEYS.customerTokenSecret })),
    operator: client(url, KEYS.operatorToken),
    nobody: client(url),
  };
  const [customer, operator, nobody] = Object.values(raw).map((api) => pinning(api, story));
  const ask = async (order) => {
    const { body } = await raw.customer.chat(`I want a refund for ${order}`);
    const ticket = `/tickets/${body.ticketId}`;
    return { ...body, ticket, offerPath: `/api${ticket}/offers/${body.offer?.id}` };
  };
  return { url, raw, customer, operator, nobody, ask };
}

const chunksOf = ({ body }) =>
  [...body.matchAll(/^data: (\{.*)$/gm)].map(([, it]) => JSON.parse(it));

test("the customer's routes", async () => {
  const payments = [];
  const { url, raw, customer, nobody, ask } = await served("customer", { shop: ownShop(payments) });
  await nobody.get("/api/chat/config");
  const request = { message: "I want a refund for ORD-1001", ticketId: null, messageId: "m1" };
  const first = await customer.post("/api/chat", request);
  expect((await raw.customer.post("/api/chat", request)).body).toEqual(first);
  const ticket = `/api/tickets/${first.ticketId}`;
  await customer.post(`${ticket}/offers/${first.offer.id}/accept`);
  await customer.post(`${ticket}/offers/${first.offer.id}/decline`, {}, "decline too late");
  await customer.post(`${(await ask("ORD-1002")).offerPath}/decline`);
  await customer.post(
    "/api/chat",
    { message: "yes", ticketId: (await ask("ORD-1003")).ticketId },
    "yes",
  );
  expect(payments.map(({ amount }) => amount)).toEqual([1100, 1300]);

  const { lastEventId } = await customer.get(ticket);
  const events = await (await raw.customer.feed(`${ticket}/events`)).until(/^: live/);
  pinned("customer feed", events);
  const resumed = await raw.customer.feed(`${ticket}/events?after=${events[0].id}`);
  expect(await resumed.until(/^: live/)).toEqual(events.slice(1));
  const caughtUp = await raw.customer.feed(`${ticket}/events`, { "last-event-id": lastEventId });
  expect(await caughtUp.until(/^: live/)).toEqual([]);

  const stream = (body) => raw.customer.post("/api/chat/stream", body).then(chunksOf);
  pinned("customer stream", await stream({ message: "I want a refund for ORD-1004" }));
  const parts = [{ type: "text", text: "How long does shipping take?" }];
  pinned(
    "customer stock stream",
    await stream({ id: "c1", messages: [{ id: "1", role: "user", parts }] }),
  );

  const answer = await nobody.post("/api/chat", { message: parts[0].text }, "guest");
  const guest = pinning(client(url, answer.guestToken), "guest");
  await guest.get(`/api/articles/${encodeURIComponent(answer.citations[0].ref)}`);
  await guest.get(`/api/tickets/${answer.ticketId}`);
  await guest.get(ticket, "another's ticket");
  await nobody.post("/api/chat/guest");
});

test("the operator's routes", async () => {
  const payments = [];
  const { raw, operator, ask } = await served("operator", { shop: ownShop(payments) });
  const get = (path, label) => operator.get(`/api/operator${path}`, label);
  const post = (path, body, label) => operator.post(`/api/operator${path}`, body, label);
  const [large, larger] = [await ask("ORD-1016"), await ask("ORD-1017")];
  for (const { offerPath } of [large, larger]) await raw.customer.post(`${offerPath}/accept`);
  const { ticket } = large;

  const { nextCursor } = await get("/tickets?limit=1&status=awaiting_approval&customerId=cus_ana");
  await get(`/tickets?status=awaiting_approval&cursor=${encodeURIComponent(nextCursor)}`, "page 2");
  await get("/tickets?q=refund&only=waiting&operator=");
  await get("/approvals?limit=5");
  await post(`${ticket}/resolve`, {}, "resolve too soon");
  await post(`/refunds/${large.offer.id}/approve`);
  await post(`/refunds/${larger.offer.id}/reject`, { operator: "Lead" });
  await post(`/refunds/${larger.offer.id}/approve`, {}, "approve too late");

  const changes = await raw.operator.feed("/api/operator/events");
  await post(`${ticket}/take`, { operator: "Lead" });
  pinned("operator feed", await changes.until(/"changed"/));
  await post(`${ticket}/reply`, { operator: "Lead", text: "Hello." });
  await post(`${ticket}/note`, { text: "A regular." });
  await post(`${ticket}/refund`, { chargeId: "ch_1001", amount: 500, requestId: "r1" });
  await post(`${ticket}/refund`, { chargeId: "ch_1001", amount: 601, requestId: "r2" }, "too much");
  await post(`${ticket}/briefing`, { question: "What happened to ORD-1016?" });
  await get("/status?operator=Lead");
  await post(`${ticket}/release`);
  await post(`${ticket}/resolve`);
  await get(ticket);
  await get(`${ticket}/records`);
  await get("/refunds?status=succeeded&customerId=cus_ana&limit=5");
  await get("/overview?days=7");
  await get("/drills");
  await post("/pause", { paused: true, operator: "Lead" });
  expect(payments.map(({ amount }) => amount)).toEqual([12_000, 500]);

  const { body: recording } = await raw.operator.get(`/api/operator${larger.ticket}/export`);
  expect(recording).toMatchObject({ format: "handoff-desk-recording", events: expect.any(Array) });
  const { body: metrics } = await raw.operator.get("/metrics");
  const names = [...metrics.matchAll(/^# TYPE (handoff_desk_\w+) (\w+)/gm)];
  pinned("operator metrics", Object.fromEntries(names.map(([, name, type]) => [name, { type }])));
});

test("the routes of drafts", async () => {
  const { operator, ask } = await served("drafts", { settings: { mode: "draft" } });
  for (const verdict of ["send", "discard"]) {
    const ticket = `/api/operator${(await ask("ORD-1001")).ticket}`;
    const [{ id }] = (await operator.get(ticket)).drafts;
    await operator.post(`${ticket}/drafts/${id}/${verdict}`, { text: "Here you are." }, verdict);
    await operator.get(ticket, `after ${verdict}`);
  }
});

test("the open routes, and the refusals", async () => {
  const { url, raw, customer, nobody } = await served("open");
  for (const path of ["/healthz", "/readyz", "/api/desk", "/api/demo", "/nothing", "/metrics"]) {
    await nobody.get(path);
  }
  await nobody.get("/api/operator/tickets");
  await nobody.post("/webhooks/stripe", {});
  await nobody.post("/webhooks/chatwoot", {});
  await pinning(client(url, "not-a-token"), "open").get("/api/tickets/tkt_1");
  await customer.post("/api/chat", {}, "no message");
  await customer.post("/api/chat", { message: " " }, "empty message");
  await customer.post("/api/chat", { message: "a".repeat(8_001) }, "long message");
  await customer.post("/api/chat", { message: "a".repeat(200_000) }, "large body");

  const { openapi, paths, components } = (await raw.nobody.get("/openapi.json")).body;
  const methods = Object.entries(paths).map(([path, it]) => [
    path,
    Object.keys(it).map((kind) => ({ kind })),
  ]);
  const schemas = Object.keys(components.schemas).map((kind) => ({ kind }));
  pinned("open openapi", { version: openapi, schemas, ...Object.fromEntries(methods) });
});

test("the demo's routes", async () => {
  const access = { customerTokenSecret: undefined, defaultCustomer: "cus_demo" };
  const { raw, nobody } = await served("demo", { shop: undefined }, access);
  const { ticketId } = (await raw.nobody.chat("I want a refund for ORD-3300")).body;
  await nobody.get("/api/demo");
  await nobody.get(`/api/demo/tickets/${ticketId}`);
});

test("the signed webhooks", async () => {
  const [secret, url] = [
    "whsec_forTheLoopback",
    await listenWith((_, response) => response.end("{}")),
  ];
  const { raw } = await served("webhooks", {
    stripe: { secretKey: "sk_test_key", webhookSecret: secret, apiUrl: url },
    channels: { chatwoot: { url, botToken: "token", webhookSecret: secret } },
  });
  const time = Date.parse(NOW) / 1000;
  const event = { id: "evt_1", object: "event", type: "ping", event: "ping", data: { object: {} } };
  const digest = createHmac("sha256", secret)
    .update(`${time}.${JSON.stringify(event)}`)
    .digest("hex");
  const headers = {
    "stripe-signature": `t=${time},v1=${digest}`,
    "x-chatwoot-signature": `sha256=${digest}`,
    "x-chatwoot-timestamp": time,
  };
  for (const path of ["/webhooks/stripe", "/webhooks/chatwoot"]) {
    const send = ({ status, body }) => ({ status, body });
    pinned(`signed ${path}`, send(await raw.nobody.post(path, event, headers)));
    pinned(`unsigned ${path}`, send(await raw.nobody.post(path, event)));
  }
});

test("the router and its pages work under a path of the user's own app, until the desk closes", async () => {
  const desk = await openDesk();
  const url = await listenWith(express().use("/support", router(desk)));
  const customer = client(
    `${url}/support`,
    await tokenFor("cus_ana", { secret: KEYS.customerTokenSecret }),
  );
  const { body } = await customer.chat("I want a refund for ORD-1001");
  expect(body.offer.amount).toBe(1100);
  for (const page of ["/", "/console", "/widget.js"]) {
    expect((await customer.get(page)).status, page).toBe(200);
  }
  const feed = await customer.feed(`/api/tickets/${body.ticketId}/events`);
  await feed.until(/^: live/);
  await desk.close();
  expect(await feed.until()).toEqual([]);
});
