import { Webhook } from "standardwebhooks";
import { expect, test } from "vitest";
import { DAY_MS, HOUR_MS, later, MINUTE_MS } from "../../domain/clock.ts";
import { Deliveries } from "../../store/deliveries.ts";
import { fakeClock } from "../support/desk.ts";
import { fakeSmtp } from "../support/fake-smtp.ts";
import { client, refusal } from "../support/http.ts";
import { describePostgres } from "../support/postgres.ts";
import {
  CUSTOMER,
  chatwootDesk,
  fakeReceiver,
  HOOK_SECRET,
  liveDesk,
  PERSON,
  REFUND,
} from "./live-desk.ts";

async function hooked({ channels, ...options } = {}) {
  const receiver = await fakeReceiver();
  const start = (more) =>
    liveDesk({ channels: { webhook: receiver.options, ...channels }, ...options, ...more });
  const desk = await start();
  const escalate = async () => (await desk.customers.chat(CUSTOMER, { message: PERSON })).ticketId;
  return { receiver, requests: receiver.requests, desk, escalate, start };
}

test("each notice is a webhook that the reference library verifies", async () => {
  const settings = { refunds: { approvalAbove: { USD: 100 } } };
  const { requests, desk } = await hooked({ clock: fakeClock(new Date().toISOString()), settings });
  const { ticketId } = await desk.customers.chat(CUSTOMER, { message: REFUND });
  for (const message of ["yes", PERSON]) await desk.customers.chat(CUSTOMER, { message, ticketId });
  await desk.operators.reply(ticketId, "Ana", "Olá");
  await desk.settle();

  const verified = requests.map(({ body, headers }) =>
    new Webhook(HOOK_SECRET).verify(body, headers),
  );
  expect(verified).toMatchObject([
    { type: "offer.updated", data: { offers: [{ status: "awaiting_approval" }] } },
    { type: "ticket.escalated", data: { escalation: { reason: "customer_request" } } },
    { type: "operator.replied", data: { ticket: { id: ticketId }, message: { text: "Olá" } } },
  ]);
  await desk.settle(7 * DAY_MS, 7 * DAY_MS);
  expect(requests.slice(3)).toMatchObject([
    { type: "approval.overdue", data: { offer: { amount: 4900 } } },
  ]);
});

test("retries back off under one id, end, and can be begun again", async () => {
  const { receiver, requests, desk, escalate } = await hooked();
  receiver.answer = () => 500;
  const ticketId = await escalate();
  await desk.settle(1_999);
  expect(requests).toHaveLength(1);
  await desk.settle(1, 9_999);
  expect(requests).toHaveLength(2);
  await desk.settle(...Array(10).fill(DAY_MS));

  const id = requests[0].headers["webhook-id"];
  expect(requests.map(({ headers }) => headers["webhook-id"])).toEqual(Array(8).fill(id));
  expect(await desk.deliveries("failed")).toEqual([
    {
      id,
      ticketId,
      channel: "webhook",
      kind: "ticket.escalated",
      status: "failed",
      attempts: 8,
      lastError: "The webhook's receiver answered 500.",
      createdAt: requests[0].timestamp,
    },
  ]);

  receiver.answer = () => 200;
  for (const status of ["pending", "sent"]) {
    const { body } = await desk.operator.post(`/api/operator/deliveries/${id}/retry`);
    expect(body.status).toBe(status);
    await desk.settle();
  }
  expect(requests).toHaveLength(9);
});

test("Retry-After is kept to, a redirect is not followed, and a 410 is final", async () => {
  const { receiver, requests, desk, escalate } = await hooked();
  Object.assign(receiver, {
    answer: () => 307,
    headers: { location: "/x", "retry-after": "3600" },
  });
  await escalate();
  await desk.settle(HOUR_MS - 1);
  receiver.answer = () => 410;
  expect(requests).toHaveLength(1);
  await desk.settle(1);
  expect(await desk.deliveries()).toMatchObject([{ status: "failed", attempts: 2 }]);
});

test("a slow ticket holds up its own later notices, and no other ticket's or channel's", async () => {
  const smtp = await fakeSmtp();
  const email = { ...smtp.options, staff: ["staff@globex.example"] };
  const { receiver, requests, desk, escalate } = await hooked({ channels: { email } });
  let release = null;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  receiver.answer = () => (requests.length === 1 ? held : 200);
  const slow = await escalate();
  await expect.poll(() => requests.length).toBe(1);
  await desk.operators.reply(slow, "Ana", "Hello");
  const other = await escalate();
  await expect.poll(() => [requests.length, smtp.mails.length], { timeout: 8_000 }).toEqual([2, 2]);
  release(200);
  await desk.settle();
  expect(requests.map(({ data }) => data.ticket.id)).toEqual([slow, other, slow]);
});

test("a dead instance's delivery is taken over when its lease ends, and it cannot answer late", async () => {
  const { receiver, requests, desk, escalate } = await hooked();
  receiver.answer = () => 500;
  await escalate();
  await desk.settle();
  const outbox = new Deliveries(desk.store.db);
  const waiting = await outbox.get(requests[0].headers["webhook-id"]);
  const claimed = await outbox.claim(waiting, later(desk.clock.now(), MINUTE_MS));
  expect(await outbox.claim(waiting, later(desk.clock.now(), MINUTE_MS))).toBeUndefined();

  await desk.settle(MINUTE_MS - 1);
  expect(requests).toHaveLength(1);
  await desk.settle(1);
  expect(requests).toHaveLength(2);
  expect(await outbox.record(claimed, { status: "failed", lastError: "late" })).toBe(false);
});

test("a password in the URL is sent as basic auth, and no part of the URL is kept", async () => {
  const receiver = await fakeReceiver();
  const url = `${receiver.options.url.replace("//", "//desk:hunter%402@")}/hunter3?key=hunter4`;
  const failWith = async (answer, error, timeoutMs) => {
    const desk = await liveDesk({ channels: { webhook: { url, secret: HOOK_SECRET, timeoutMs } } });
    receiver.answer = () => answer;
    await desk.customers.chat(CUSTOMER, { message: PERSON });
    await desk.settle();
    expect(await desk.deliveries()).toMatchObject([{ lastError: expect.stringContaining(error) }]);
    expect(await desk.written()).not.toMatch(/hunter|whsec/);
  };

  await failWith(500, "500");
  expect(receiver.requests).toMatchObject([
    {
      url: "/hook/hunter3?key=hunter4",
      headers: { authorization: `Basic ${btoa("desk:hunter@2")}` },
    },
  ]);
  await failWith(new Promise(() => undefined), "no answer", 50);
});

test("deliveries are paged, for operators only, and forgotten once they are old and sent", async () => {
  const { receiver, desk, escalate } = await hooked();
  receiver.answer = () => (receiver.requests.length === 1 ? 410 : 200);
  await Promise.all([escalate(), escalate(), escalate()]);
  await desk.settle();
  const list = (query) => desk.operator.get(`/api/operator/deliveries?${query}`);
  const first = (await list("limit=2")).body;
  const second = (await list(`limit=2&cursor=${first.nextCursor}`)).body;
  expect([...first.deliveries, ...second.deliveries]).toEqual(await desk.deliveries());
  expect([second.deliveries.length, second.nextCursor]).toEqual([1, undefined]);

  expect(refusal(await list("status=lost"))).toEqual([400, "invalid_request"]);
  expect((await desk.operator.post("/api/operator/deliveries/dlv_0/retry")).status).toBe(404);
  expect((await client(desk.url).get("/api/operator/deliveries")).status).toBe(401);
  await new Deliveries(desk.store.db).prune(later(desk.clock.now(), 1));
  expect(await desk.deliveries()).toMatchObject([{ status: "failed" }]);
});

test("with no channel, nothing is queued", async () => {
  const desk = await liveDesk();
  await desk.customers.chat(CUSTOMER, { message: PERSON });
  expect(await desk.deliveries()).toEqual([]);
});

describePostgres("two instances", (postgres) => {
  test("share the deliveries, and send each once", async () => {
    const options = { databaseUrl: await postgres.newDatabase(), clock: fakeClock() };
    const { requests, desk, escalate, start } = await hooked(options);
    const other = await start();
    const tickets = await Promise.all(Array.from({ length: 12 }, escalate));
    await Promise.all([desk.settle(), other.settle()]);
    await expect.poll(() => desk.deliveries("pending")).toEqual([]);
    expect(requests.map(({ data }) => data.ticket.id).sort()).toEqual(tickets.sort());
  });

  test("give a conversation one ticket, though each gets a first message", async () => {
    const { chatwoot, desk, start } = await chatwootDesk({
      databaseUrl: await postgres.newDatabase(),
    });
    const other = await start();
    const chat = chatwoot.conversation();
    const sending = [desk, other].map(({ url }) => {
      chatwoot.botUrl = url;
      return chat.say("Hello");
    });
    expect(await Promise.all(sending)).toEqual([200, 200]);
    await expect.poll(() => chat.replies().length).toBeGreaterThan(0);
    await Promise.all([desk.settle(), other.settle()]);
    expect(await desk.tickets()).toHaveLength(1);
  });
});
