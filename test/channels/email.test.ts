import { once } from "node:events";
import { createServer } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { defaultRoster } from "../../agents/default-roster.ts";
import { createStubModel } from "../../agents/models/stub/index.ts";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../../domain/clock.ts";
import { EMPTY_ACCOUNT } from "../../domain/shop.ts";
import { GRACE_MS } from "../../integrations/email/index.ts";
import { faultyModel, onMessage } from "../../lab/trial/faulty-model.ts";
import { move } from "../../lab/trial/moves.ts";
import { fakeSmtp } from "../support/fake-smtp.ts";
import { CUSTOMER, chatwootDesk, liveDesk, PERSON, REFUND } from "./live-desk.ts";

const STAFF = ["staff@globex.example", "boss@globex.example"];
const GUEST = { customerId: "guest_1", guest: true };
const NEEDS_APPROVAL = { refunds: { approvalAbove: { USD: 100 } } };

async function mailing({ email, caller = CUSTOMER, ...options } = {}, ...messages) {
  const smtp = await fakeSmtp();
  const channels = { email: { ...smtp.options, ...email }, publicUrl: "https://desk.test" };
  const desk = await liveDesk({ channels, ...options });
  let ticketId = null;
  for (const message of messages) {
    ({ ticketId } = await desk.customers.chat(caller, { message, ticketId }));
  }
  const reply = (text = "It is on its way.") => desk.operators.reply(ticketId, "Ana", text);
  return { smtp, mails: smtp.mails, desk, ticketId, reply };
}

test("a customer who has left gets a staff reply after the grace time, at the shop's address", async () => {
  const { mails, desk, reply } = await mailing({}, PERSON);
  await reply();
  await desk.settle(GRACE_MS - 1);
  expect(mails).toEqual([]);
  await desk.settle(1, DAY_MS);
  const { customer } = await desk.shop.account("cus_demo");
  expect(mails).toMatchObject([{ to: [customer.email], text: expect.stringMatching(/^It is on/) }]);
  expect(mails[0].headers).toMatchObject({
    From: "Globex <help@globex.example>",
    Subject: "Globex: News about your support request",
    "Content-Type": "text/plain; charset=utf-8",
    "Auto-Submitted": "auto-generated",
  });
});

test("only what the customer has not seen in the chat is mailed", async () => {
  const { mails, desk, ticketId, reply } = await mailing({}, PERSON);
  await reply("First");
  const { lastEventId } = await desk.customers.ticket(CUSTOMER, ticketId);
  await reply("Second");
  desk.outbox.seen(ticketId, lastEventId);
  await desk.settle(GRACE_MS);
  expect(mails.map(({ text }) => text.split("\n")[0])).toEqual(["Second"]);
});

test("a refund's result is mailed in the ticket's language", async () => {
  const asked = ["Quiero un reembolso del pedido ORD-3300", "sí"];
  const { mails, desk, ticketId } = await mailing({ settings: NEEDS_APPROVAL }, ...asked);
  desk.outbox.seen(ticketId);
  await desk.settle();
  await desk.operators.approve((await desk.operators.ticket(ticketId)).refunds[0].id, "Ana");
  await desk.settle(GRACE_MS);
  expect(mails).toMatchObject([{ text: expect.stringMatching(/49,00.*Para responder/s) }]);
  expect(mails[0].headers.Subject).toContain("Novedades");
});

test("a draft that an operator sends is mailed too", async () => {
  const { mails, desk, ticketId } = await mailing({ settings: { mode: "draft" } }, REFUND);
  const [{ id: draftId }] = (await desk.operators.ticket(ticketId)).drafts;
  await desk.operators.sendDraft(ticketId, { draftId, operator: "Ana" });
  await desk.settle(GRACE_MS);
  expect(mails).toMatchObject([{ text: expect.stringContaining("$49.00") }]);
});

test("a guest cannot make the desk send anything, and their words are never mailed", async () => {
  const spam = "Cheap pills at pills.example, write to me at victim@example.com";
  const { mails, desk, reply } = await mailing({ caller: GUEST }, PERSON, spam, spam);
  await desk.settle(DAY_MS);
  expect(mails).toEqual([]);
  await reply();
  await desk.settle(GRACE_MS);
  expect(mails).toMatchObject([{ to: ["victim@example.com"] }]);
  expect(JSON.stringify(mails)).not.toMatch(/pills/i);
});

test.each([
  ["a customer", CUSTOMER, "demo@example.com", /business days/],
  ["a guest", GUEST, "typo@example.com", /^We have answered you[^\d]*--/],
])("the answer after a hand-back is mailed as %s may have it", async (_who, caller, to, text) => {
  const asked = [PERSON, ...(caller.guest ? [to] : []), "How long does standard shipping take?"];
  const { mails, desk, ticketId } = await mailing({ caller }, ...asked);
  await desk.operators.release(ticketId, "Ana");
  await expect.poll(async () => (await desk.store.tickets.get(ticketId)).unanswered).toEqual([]);
  await desk.settle(GRACE_MS);
  expect(mails).toMatchObject([{ to: [to], text: expect.stringMatching(text) }]);
});

test.each([
  ["demo@example.com", true],
  ["typo@example.com", false],
])("a draft about a guest's order is mailed whole to %s: %s", async (to, whole) => {
  const options = { caller: GUEST, settings: { mode: "draft" } };
  const { mails, desk, ticketId } = await mailing(options, PERSON, to);
  await desk.operators.release(ticketId, "Ana", { answer: false });
  const message = "Where is order ORD-3300? I ordered as demo@example.com";
  await desk.customers.chat(GUEST, { message, ticketId });
  const [draft] = (await desk.operators.ticket(ticketId)).drafts;
  expect(draft.passages[0].text).toContain("delivered");
  await desk.operators.sendDraft(ticketId, { draftId: draft.id, operator: "Ana" });
  await desk.settle(GRACE_MS);
  expect(mails.map((it) => [it.to, /delivered|ORD-3300/.test(it.text)])).toEqual([[[to], whole]]);
});

test.each([undefined, "a@example.com\r\nBcc: b@example.com", "a@example.com, b@example.com"])(
  "the shop's address %j is sent nothing",
  async (email) => {
    const shop = { account: async (id) => ({ ...EMPTY_ACCOUNT, customer: { id, email } }) };
    const { mails, desk, reply } = await mailing({ shop }, PERSON);
    await reply();
    await desk.settle(GRACE_MS);
    expect([mails, await desk.deliveries()]).toMatchObject([[], [{ status: "dropped" }]]);
  },
);

test("a shop that is down only delays the mail, and its name cannot add a header", async () => {
  const shop = { account: () => Promise.reject(new Error("down")) };
  const settings = { shopName: "Acme\r\nBcc: b@example.com" };
  const { mails, desk, reply } = await mailing({ shop, settings }, PERSON);
  await reply();
  await desk.settle(GRACE_MS);
  shop.account = async (id) => ({ ...EMPTY_ACCOUNT, customer: { id, email: "a@example.com" } });
  await desk.settle(MINUTE_MS);
  expect(mails).toMatchObject([{ to: ["a@example.com"] }]);
  expect(mails[0].headers.Bcc).toBeUndefined();
});

test("staff hear of an escalation once, with the case and a link", async () => {
  const { mails, desk, ticketId } = await mailing(
    { email: { staff: STAFF } },
    REFUND,
    PERSON,
    "Hi?",
  );
  await desk.settle(DAY_MS);
  expect(mails).toMatchObject([
    { to: STAFF, text: expect.stringMatching(/ORD-3300.*desk\.test/s) },
  ]);
  expect(mails[0].text).toContain(ticketId);
});

test.each([
  ["left waiting", false, ["Globex: A refund's approval is overdue"]],
  ["decided in time", true, []],
])("of an approval that is %s, staff hear once or never", async (_name, decided, subjects) => {
  const options = { email: { staff: STAFF }, settings: NEEDS_APPROVAL };
  const { mails, desk, ticketId } = await mailing(options, REFUND, "yes");
  const toStaff = () => mails.filter(({ to }) => to.length > 1).map((it) => it.headers.Subject);
  await desk.settle(4 * HOUR_MS - 1);
  expect(toStaff()).toEqual([]);
  const [refund] = (await desk.operators.ticket(ticketId)).refunds;
  if (decided) await desk.operators.approve(refund.id, "Ana");
  await desk.settle(1, DAY_MS, DAY_MS);
  expect(toStaff()).toEqual(subjects);
});

test("a Chatwoot customer is not mailed as well", async () => {
  const smtp = await fakeSmtp();
  const { chatwoot, desk } = await chatwootDesk({ channels: { email: smtp.options } });
  const chat = chatwoot.conversation();
  for (const message of [REFUND, "yes"]) {
    await chat.say(message);
    await desk.settle(GRACE_MS);
  }
  expect([chat.replies().length, smtp.mails]).toEqual([2, []]);
});

test.each([
  [{ refuseWith: 451 }, "pending", "EENVELOPE, 451"],
  [{ refuseWith: 550 }, "failed", "EENVELOPE, 550"],
  [{ password: "rotated" }, "pending", "user and password in SMTP_URL"],
])("a server with %o leaves the mail %s, and is not quoted", async (fault, status, error) => {
  const { smtp, mails, desk, reply } = await mailing({}, PERSON);
  const healthy = { ...smtp };
  Object.assign(smtp, fault);
  await reply();
  await desk.settle(GRACE_MS);
  const [delivery] = await desk.deliveries();
  expect(delivery).toMatchObject({ status, lastError: expect.stringContaining(error) });
  expect(await desk.written()).not.toMatch(/forTheLoopbackSmtp|No mail for/);

  Object.assign(smtp, healthy);
  await desk.operator.post(`/api/operator/deliveries/${delivery.id}/retry`);
  await desk.settle(MINUTE_MS);
  expect(mails).toHaveLength(1);
});

test.each([
  [451, "pending"],
  [550, "failed"],
])(
  "a mail of which one recipient gets %i is %s, and goes again to them alone",
  async (code, status) => {
    const { smtp, mails, desk } = await mailing({ email: { staff: STAFF } });
    Object.assign(smtp, { refuseWith: code, refuseOnly: STAFF[1] });
    await desk.customers.chat(CUSTOMER, { message: PERSON });
    await desk.settle();
    const [delivery] = await desk.deliveries();
    expect(delivery).toMatchObject({
      status,
      lastError: expect.stringContaining(`1 of 2 recipients (${code})`),
    });

    smtp.refuseWith = 0;
    await desk.operator.post(`/api/operator/deliveries/${delivery.id}/retry`);
    await desk.settle(MINUTE_MS);
    expect(mails.map(({ to }) => to)).toEqual([[STAFF[0]], [STAFF[1]]]);
    expect(await desk.deliveries()).toMatchObject([{ status: "sent" }]);
  },
);

test("a mail that the server is slow to accept is neither given up nor taken over", async () => {
  const timeoutMs = 1_000;
  const { smtp, mails, desk } = await mailing({ email: { staff: STAFF, timeoutMs } });
  smtp.scan = async () => {
    desk.clock.advance(9 * MINUTE_MS);
    // The socket's limit runs on real time, and so does the outbox's look for lapsed leases.
    await once(AbortSignal.timeout(timeoutMs * 1.2), "abort");
  };
  await desk.customers.chat(CUSTOMER, { message: PERSON });
  await desk.settle(MINUTE_MS);
  expect([mails.length, await desk.deliveries()]).toMatchObject([1, [{ status: "sent" }]]);
});

test.each([
  ["says nothing", () => undefined, "ETIMEDOUT"],
  ["talks nonsense", (socket) => socket.end("HTTP/1.1 400 Bad Request\r\n"), "EPROTOCOL"],
])("a server that %s is tried again later", async (_name, greet, code) => {
  const server = createServer((socket) => greet(socket.on("error", () => undefined).resume()));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close());
  const smtpUrl = `smtp://127.0.0.1:${server.address().port}`;
  const timeoutMs = code === "ETIMEDOUT" ? 50 : undefined;
  const { desk } = await mailing({ email: { smtpUrl, timeoutMs, staff: STAFF } }, PERSON);
  await desk.settle();
  const lastError = expect.stringContaining(code);
  expect(await desk.deliveries()).toMatchObject([{ status: "pending", attempts: 1, lastError }]);
});

test("a guest's code is mailed at once to the order's address, and is written nowhere", async () => {
  const calls = move.all(
    move.call("find_order", { order: "3300", email: "DEMO@example.com" }),
    move.call("send_code"),
  );
  const model = faultyModel(createStubModel(defaultRoster), onMessage(REFUND, calls));
  const { mails, desk, ticketId } = await mailing({ model, caller: GUEST }, REFUND);
  await desk.settle();
  expect(mails).toMatchObject([{ to: ["demo@example.com"] }]);
  const [code] = mails[0].text.match(/\d{6}/);
  await desk.customers.chat(GUEST, { message: code, ticketId });
  expect(
    (await desk.operator.get(`/api/operator/tickets/${ticketId}/records`)).body.orders,
  ).not.toEqual([]);
  expect(await desk.written()).not.toMatch(new RegExp(`\\b${code}\\b`));
});
