import { expect, it } from "vitest";
import { labFor } from "../../cli/lab.ts";
import { Feeds } from "../../server/feeds.ts";
import { routeTable } from "../../server/routes/table.ts";
import { down } from "../actions/money-desk.ts";
import { fakeReceiver, liveDesk } from "../channels/live-desk.ts";
import { PDF } from "../support/files.ts";
import { client, OPERATOR_TOKEN, refusal, testServer } from "../support/http.ts";

const tableOf = (desk) => routeTable(desk, { keys: { demo: true }, feeds: new Feeds() });

it("describes every route, with a schema that names its fields", async () => {
  const { nobody, desk } = await testServer({
    access: { customerTokenSecret: undefined, defaultCustomer: "cus_demo" },
  });
  const { paths, components } = (await nobody.get("/openapi.json")).body;
  const operations = Object.values(paths).flatMap(Object.values);
  expect(operations).toHaveLength(tableOf(desk).length);
  expect(paths["/api/chat"].post.requestBody.content["application/json"].schema.required).toEqual([
    "message",
  ]);
  for (const { responses, summary } of operations) {
    const { $ref, ...inline } = responses["2XX"].content["application/json"]?.schema ?? {};
    const schema = $ref ? components.schemas[$ref.split("/").at(-1)] : inline;
    if (schema.type) expect(Object.keys(schema.properties), summary).not.toEqual([]);
  }
  for (const [, name] of JSON.stringify([paths, components]).matchAll(/"\$ref":"([^"]+)"/g)) {
    expect(components.schemas).toHaveProperty(name.replace("#/components/schemas/", ""));
  }
});

it("refuses every operator route without the token", async () => {
  const { customer, desk } = await testServer();
  const guarded = tableOf(desk).filter(({ at }) => /operator|metrics/.test(at));
  expect(guarded.length).toBeGreaterThan(25);
  for (const { at } of guarded) {
    const [method, path] = at.split(" ");
    expect(refusal(await customer.send(path, { method })), at).toEqual([401, "unauthorized"]);
  }
});

it("gets from every route the very fields that its schema has", async () => {
  const shop = { fails: false };
  const wrapShop = (real) => ({ ...real, refund: (it) => (shop.fails ? down() : real.refund(it)) });
  const lab = { runDrills: async () => {} };
  const access = { lab, customerTokenSecret: undefined, defaultCustomer: "cus_demo" };
  const { url, desk } = await testServer({ wrapShop, access });
  Object.assign(lab, { ...labFor(desk), ...lab });
  const drafting = await testServer({ settings: { mode: "draft" }, access });
  const hook = await fakeReceiver();
  hook.answer = () => 400;
  const live = await liveDesk({ channels: { webhook: hook.options } });

  const unseen = new Map(tableOf(desk).map((it) => [it.at, it.gives]));
  const schemas = new Map(unseen);
  async function ask(at, { on = url, ids = [], body = {}, query = "" } = {}) {
    const [method, pattern] = at.split(" ");
    const path = pattern.replace(/:\w+/g, () => encodeURIComponent(ids.shift())) + query;
    const caller = client(on, at.includes("/operator/") ? OPERATOR_TOKEN : undefined);
    const response = await (method === "GET" || body === PDF
      ? caller.send(path, { method, body: body === PDF ? body : undefined })
      : caller.post(path, body));
    expect(schemas.get(at).parse(response.body), at).toEqual(response.body);
    unseen.delete(at);
    return response.body;
  }
  const say = (message, on) => ask("POST /api/chat", { body: { message }, on });
  async function offered(order, answer = "accept") {
    const { ticketId, offer } = await say(`I want a refund for ${order}`);
    await ask(`POST /api/tickets/:id/offers/:offerId/${answer}`, { ids: [ticketId, offer.id] });
    return { ticketId, id: offer.id };
  }

  await offered("ORD-3306", "decline");
  for (const decide of ["offers/:id/reject", "refunds/:id/reject", "offers/:id/approve"]) {
    const { id } = await offered("ORD-3306");
    await ask("GET /api/operator/offers/waiting");
    await ask("GET /api/operator/approvals");
    await ask(`POST /api/operator/${decide}`, { ids: [id] });
    if (decide.endsWith("approve"))
      await ask("POST /api/operator/refunds/:id/approve", { ids: [id] });
  }
  shop.fails = true;
  const { ticketId, id } = await offered("ORD-3300");
  shop.fails = false;
  const onTicket = (at, body) => ask(at, { ids: [ticketId], body });
  await onTicket("GET /api/operator/tickets/:id");
  await ask("GET /api/operator/tickets");
  const body = { outcome: "failed", acceptRisk: true };
  await ask("POST /api/operator/offers/:id/settle", { ids: [id], body });
  await onTicket("POST /api/operator/tickets/:id/refund", {
    chargeId: "ch_3300",
    amount: 5,
    requestId: "a",
  });
  const cancel = { input: { ref: "ORD-3304", reason: "cancel_order" }, how: "now", requestId: "b" };
  for (const step of ["/quote", ""]) {
    const at = `POST /api/operator/tickets/:id/actions/:name${step}`;
    await ask(at, { ids: [ticketId, "refund"], body: cancel });
  }
  await ask("GET /api/operator/products", { query: "?q=shirt" });
  await onTicket("POST /api/operator/tickets/:id/assign", { to: "Ben" });
  await onTicket("POST /api/operator/tickets/:id/snooze", { until: "2026-06-12T09:00:00Z" });
  const saved = { title: "Hello", text: "Hello there" };
  const reply = await ask("POST /api/operator/saved-replies", { body: saved });
  await ask("POST /api/operator/saved-replies/:id", { ids: [reply.id], body: saved });
  for (const name of ["briefing", "take", "reply", "note", "release", "resolve"]) {
    await onTicket(`POST /api/operator/tickets/:id/${name}`, { text: "Hello" });
  }
  await onTicket("POST /api/tickets/:id/rating", { score: 4, comment: "Fine" });
  await onTicket("POST /api/attachments", PDF);
  await onTicket("POST /api/operator/tickets/:id/attachments", PDF);
  await onTicket("POST /api/tickets/claim", await ask("POST /api/chat/guest"));
  const { citations } = await say("What is your return policy?");
  await ask("GET /api/articles/:ref", { ids: [citations[0].ref] });

  for (const verdict of ["send", "discard"]) {
    const on = drafting.url;
    const draftedOn = (await say("I want a refund for ORD-3300", on)).ticketId;
    const { drafts } = await ask("GET /api/operator/tickets/:id", { ids: [draftedOn], on });
    const ids = [draftedOn, drafts[0].id];
    await ask(`POST /api/operator/tickets/:id/drafts/:draftId/${verdict}`, { ids, on });
  }
  await say("I want to talk to a person", live.url);
  await live.settle(...Array(20).fill(86_400_000));
  const { deliveries } = await ask("GET /api/operator/deliveries", { on: live.url });
  await ask("POST /api/operator/deliveries/:id/retry", { ids: [deliveries[0].id], on: live.url });

  await say("Do you offer gift wrapping?", live.url);
  const { groups } = await ask("GET /api/operator/questions", { on: live.url });
  await ask("GET /api/operator/questions/:id", { ids: [groups[0].id], on: live.url });
  const article = { title: "Gift wrapping", body: "Yes.", question: groups[0].text, version: 1 };
  for (const at of ["questions/try", "articles", "articles/:id"]) {
    await ask(`POST /api/operator/${at}`, { ids: ["gift-wrapping"], body: article, on: live.url });
  }

  const newAccount = { email: "maya@staff.example", name: "Maya", withPassword: false };
  const { account } = await ask("POST /api/operator/staff", { body: newAccount });
  for (const path of ["", "/password", "/sign-out"]) {
    await ask(`POST /api/operator/staff/:id${path}`, { ids: [account.id] });
  }

  // These need a signed request or a session, and have tests of their own.
  for (const [at, gives] of unseen) {
    if (typeof gives !== "string" && !/webhooks|\/me\/|sign-in/.test(at))
      await onTicket(at, { paused: false });
  }
});
