import { expect, test } from "vitest";
import { MINUTE_MS } from "../../domain/clock.ts";
import { exportTicket } from "../../lab/replay/export.ts";
import { fakeChatwoot } from "../support/fake-chatwoot.ts";
import { PDF, png } from "../support/files.ts";
import { client, heldModel, OPERATOR_TOKEN, refusal, tokenFor } from "../support/http.ts";
import { chatwootDesk, liveDesk, PERSON, REFUND } from "./live-desk.ts";

const WHERE = "Where is my order ORD-3304?";

async function opened({ contact, ...options } = {}) {
  const { chatwoot, desk } = await chatwootDesk(options);
  const chat = chatwoot.conversation(contact);
  return {
    chatwoot,
    desk,
    chat,
    ticket: async () => desk.operators.ticket((await desk.tickets())[0].id),
    /** Says something, and gives the bot's replies to it. */
    async ask(content, fields) {
      const before = chat.replies().length;
      expect(await chat.say(content, fields)).toBe(200);
      await desk.settle();
      return chat.replies().slice(before).join("\n");
    },
  };
}

test("a conversation runs from first message to refund to staff takeover, and back", async () => {
  const { desk, chat, ask, ticket } = await opened({
    channels: { publicUrl: "https://desk.test" },
  });
  expect(await ask(REFUND)).toMatch(/\$49\.00.*yes or no/s);
  expect(await ask("yes")).toContain("$49.00");
  expect((await ticket()).refunds).toMatchObject([{ amount: 4900, status: "succeeded" }]);

  expect(await ask(PERSON)).toContain("passed this to a person");
  const { id } = await ticket();
  expect(chat.notes()).toEqual([expect.stringMatching(/customer_request.*ORD-3300.*succeeded/s)]);
  expect(chat.notes()[0]).toContain(`https://desk.test/console`);
  expect(chat.notes()[0]).toContain(id);
  expect(chat.status).toBe("open");

  const posted = chat.posts.length;
  await ask("Hello?");
  await chat.staffSays("Ana here. How can I help?");
  await ask(WHERE);
  expect(chat.posts).toHaveLength(posted);
  expect(await ticket()).toMatchObject({ status: "with_human", operator: "Ana (Chatwoot)" });
  const said = (await ticket()).messages.filter(({ role }) => role !== "system").slice(-3);
  expect(said.map(({ text }) => text)).toEqual(["Hello?", "Ana here. How can I help?", WHERE]);

  await chat.setStatus("pending");
  expect(await ask(WHERE)).toContain("ORD-3304");
  expect(await desk.tickets()).toHaveLength(1);
});

test("an escalation goes as the message, then the note, and then the status", async () => {
  const { chatwoot, chat, ask } = await opened();
  await ask(PERSON);
  expect(chat.posts.map((post) => post.private)).toEqual([false, true]);
  expect(chatwoot.requests.at(-1)).toMatch(/toggle_status$/);
});

test("a wrong, stale or missing signature is a 401, and nothing is kept", async () => {
  const { chatwoot, desk, chat } = await opened();
  const at = (minutes) => new Date(desk.clock.now().getTime() + minutes * MINUTE_MS);
  for (const signing of [{ secret: "other" }, { at: at(-6) }, { at: at(6) }]) {
    expect(await chatwoot.emit(chat.message("hi"), signing)).toBe(401);
  }
  expect((await client(desk.url).post("/webhooks/chatwoot", chat.message("hi"))).status).toBe(401);
  expect((await client(desk.url).send("/webhooks/chatwoot", { method: "POST" })).status).toBe(401);
  expect(await desk.tickets()).toEqual([]);
});

test("with no Chatwoot the route is a 404", async () => {
  const { url } = await liveDesk();
  expect(refusal(await client(url).post("/webhooks/chatwoot", {}))).toEqual([404, "not_found"]);
});

test("what is not a customer's message on a pending conversation starts nothing", async () => {
  const { chatwoot, desk, chat } = await opened();
  for (const payload of [
    "null",
    { event: "webwidget_triggered" },
    chat.message("hi", { event: "message_updated" }),
    chat.message("hi", { private: true }),
    chat.message("hi", { message_type: "template" }),
    chat.staffMessage("A note", { private: true }),
    chat.staffMessage("A sale", { additional_attributes: { campaign_id: 3 } }),
    chat.staffMessage("Another bot", { sender: { id: 2, type: "agent_bot" } }),
    chatwoot.conversation({ status: "open" }).message("hi"),
  ]) {
    expect(await chatwoot.emit(payload)).toBe(200);
  }
  expect(await chatwoot.emit("{")).toBe(400);
  expect(await chatwoot.emit(chat.message("hi", { account: { id: "../2" } }))).toBe(400);
  expect(await desk.tickets()).toEqual([]);
});

test("a message is acknowledged once it is committed, before its turn ends", async () => {
  const model = heldModel();
  const { desk, chat, ticket } = await opened({ model });
  expect(await chat.say(WHERE)).toBe(200);
  expect((await ticket()).messages).toMatchObject([{ role: "customer", text: WHERE }]);
  model.release();
  await desk.settle();
  expect(chat.replies()).toHaveLength(1);
});

test("first messages and their repeats, all at once, give one ticket and one answer each", async () => {
  const { chatwoot, desk, chat } = await opened();
  const events = [chat.message("Hello"), chat.message(WHERE)];
  await Promise.all([...events, ...events].map((event) => chatwoot.emit(event)));
  await desk.settle();
  expect([(await desk.tickets()).length, chat.replies().length]).toEqual([1, 2]);
});

test("an unverified identifier is a guest, who gets a ticket of their own on signing in", async () => {
  const { desk, chat, ask } = await opened({ contact: { verified: false } });
  expect(await ask(REFUND)).toMatch(/sign in/i);
  expect(await desk.tickets()).toMatchObject([{ guest: true }]);
  chat.verified = true;
  expect(await ask(REFUND)).toContain("$49.00");
  chat.verified = false;
  await ask("yes");
  expect(await desk.store.shopBook.entries("cus_demo")).toEqual([]);
  expect(await desk.tickets()).toHaveLength(2);
});

const SECRET = "the shop's secret for signing its customers in";
const ORDERS = "What orders do I have?";

async function customersOf(desk) {
  return (await desk.tickets())
    .map(({ guest, customerId }) => (guest ? "guest" : customerId))
    .sort();
}

test("the shop's token signs a customer in, whatever the contact has been merged into", async () => {
  const token = await tokenFor("cus_demo", { secret: SECRET });
  const contact = { token, verified: false };
  const { desk, chat, ask } = await opened({
    contact,
    customerTokenSecret: SECRET,
    requireToken: true,
  });
  expect(await ask(REFUND)).toContain("$49.00");
  chat.verified = true;
  chat.mergeInto("cus_empty");
  await ask("yes");
  expect(await desk.store.shopBook.entries("cus_demo")).toMatchObject([{ amount: 4900 }]);
  expect(await customersOf(desk)).toEqual(["cus_demo"]);
  expect(await desk.written()).not.toContain(token);
});

test.each([
  ["an identifier, where a token is required", () => null, true],
  [
    "a token that another secret signed",
    () => tokenFor("cus_demo", { secret: "x".repeat(32) }),
    false,
  ],
  ["what is no token", () => "demo:cus_demo", false],
])("%s leaves a guest", async (_name, sign, requireToken) => {
  const contact = { token: await sign() };
  const { desk, ask } = await opened({ contact, customerTokenSecret: SECRET, requireToken });
  expect(await ask(ORDERS)).not.toContain("ORD-");
  expect(await customersOf(desk)).toEqual(["guest"]);
});

test.each(["conversation", "session"])(
  "an identifier that changes within a %s reaches no record, and goes to a person each time",
  async (within) => {
    const {
      chatwoot,
      desk,
      chat: first,
      ask,
    } = await opened({ contact: { identifier: "cus_empty" } });
    await ask("Hello");
    const chat = within === "session" ? chatwoot.conversation({ session: first.session }) : first;
    chat.mergeInto("cus_demo");
    for (const round of [1, 2]) {
      await chat.say(WHERE);
      await desk.settle();
      expect(chat.notes()).toEqual(Array(round).fill(expect.stringContaining("identity_changed")));
      expect(chat.status).toBe("open");
      await chat.setStatus("pending");
    }
    expect(chat.replies().join()).not.toContain("ORD-");
    expect(await customersOf(desk)).toEqual(["cus_empty", "guest"]);

    const own = chatwoot.conversation();
    await own.say(WHERE);
    await desk.settle();
    expect(own.replies()).toEqual([expect.stringContaining("ORD-3304")]);
  },
);

test("a first mail is read with its subject, and a yes in the same thread is plain", async () => {
  const { desk, chat } = await opened();
  await chat.mail("I want a refund for this, please.", { subject: "Order ORD-3300" });
  await desk.settle();
  await chat.mail("yes", { subject: "Re: Order ORD-3300" });
  await desk.settle();
  expect(await desk.store.shopBook.entries("cus_demo")).toMatchObject([{ amount: 4900 }]);
});

test("an automatic reply is not answered, and accepts nothing", async () => {
  const { desk, chat, ask } = await opened();
  await ask(REFUND);
  expect(await chat.mail("Yes", { auto_reply: true })).toBe(200);
  await desk.settle();
  expect([chat.posts.length, await desk.store.shopBook.entries("cus_demo")]).toEqual([1, []]);
  expect(await ask("yes")).toContain("$49.00");
});

test("an automatic mail that starts a conversation is opened for staff, with no answer", async () => {
  const { desk, chat } = await opened();
  await chat.mail("A customer has filled in your contact form.", { auto_reply: true });
  await desk.settle();
  expect([chat.posts, chat.status]).toEqual([[], "open"]);
});

test.each([
  [REFUND, "$49.00"],
  ["Quiero un reembolso del pedido ORD-3300", "49,00"],
])("the caption %j is answered, and its attachment is on record", async (caption, amount) => {
  const { chatwoot, ask, ticket } = await opened();
  const attachments = [chatwoot.attachment("my earbuds.png", png())];
  expect(await ask(caption, { attachments })).toContain(amount);
  expect((await ticket()).messages[0]).toMatchObject({
    text: caption,
    attachments: [{ name: "my earbuds.png", type: "image/png", bytes: png().length }],
  });
});

test("files are fetched from Chatwoot alone, within bounds, and the words are answered", async () => {
  const { chatwoot, ask, ticket } = await opened();
  const elsewhere = await fakeChatwoot();
  const foreign = elsewhere.attachment("foreign.png", png());
  const attachments = [
    foreign,
    chatwoot.attachment("moved.png", (it) =>
      it.writeHead(302, { location: foreign.data_url }).end(),
    ),
    chatwoot.attachment("huge.png", Buffer.concat([png(), Buffer.alloc(10_000_000)])),
    chatwoot.attachment("page.png", "<html>"),
    { file_type: "audio" },
  ];
  expect(await ask(REFUND, { attachments })).toMatch(/could not take every file.*\$49\.00/s);
  expect((await ticket()).messages[0].refusedFiles.map(({ cause }) => cause)).toEqual([
    "unavailable",
    "unavailable",
    "too_large",
    "unsupported_type",
    "unsupported_type",
  ]);
  expect(elsewhere.requests).toEqual([]);
});

test("a reply from staff ends the turn in progress, and opens the conversation", async () => {
  const model = heldModel();
  const { desk, chat, ticket } = await opened({ model });
  await chat.say(REFUND);
  await model.asked;
  await chat.staffSays("I will take this one.");
  model.release();
  await desk.settle();
  expect([chat.posts, chat.status, (await ticket()).refunds]).toEqual([[], "open", []]);
});

test("once staff have written, even first or with a file, a pending conversation gets no answer", async () => {
  const { chatwoot, desk, chat, ask } = await opened();
  chatwoot.inject(503, Infinity);
  await chat.staffSays(null, { attachments: [{ file_type: "image" }] });
  await ask(WHERE);
  expect(chat.status).toBe("pending");
  expect(await desk.deliveries()).toMatchObject([{ kind: "status" }]);
});

test("a repeated or late event does not undo a hand-back, or an escalation", async () => {
  const { chatwoot, desk, chat, ask, ticket } = await opened();
  const early = chat.message("Are you there?");
  await ask(PERSON);
  await chatwoot.emit(early);
  expect((await ticket()).status).toBe("with_human");

  const reply = chat.staffMessage("Done.");
  await chatwoot.emit(reply);
  await desk.settle();
  await chat.setStatus("pending");
  await chatwoot.emit(reply);
  expect((await ticket()).status).toBe("open");
});

test("where Chatwoot announces no hand-back, the next pending message is one", async () => {
  const { chatwoot, chat, ask } = await opened();
  chatwoot.announcesPending = false;
  await ask(PERSON);
  await chat.setStatus("pending");
  expect(await ask(WHERE)).toContain("ORD-3304");
});

test("opening a conversation takes its ticket, and resolving it resolves the ticket", async () => {
  const { chat, ask, ticket } = await opened();
  await ask(WHERE);
  await chat.setStatus("open");
  expect((await ticket()).status).toBe("with_human");
  await chat.setStatus("resolved");
  expect((await ticket()).status).toBe("resolved");
  expect(await ask(WHERE)).toContain("ORD-3304");
  expect(chat.posts).toHaveLength(2);
});

test("what an operator does in the console reaches the conversation, as plain text", async () => {
  const { desk, chat, ask, ticket } = await opened();
  await ask(WHERE);
  const { id } = await ticket();
  await desk.operators.reply(id, "Bo", "Write {{contact.email}}");
  await desk.settle();
  expect([chat.replies().at(-1), chat.status]).toEqual(["Write {\u200b{contact.email}}", "open"]);
  await desk.operators.release(id, "Bo");
  await desk.settle();
  expect([chat.status, (await ticket()).status]).toEqual(["pending", "open"]);
});

test.each([
  ["empty", null],
  ["too long", "x".repeat(8_001)],
])("a message that is %s goes to a person, and the customer is told", async (_name, content) => {
  const { chat, ask } = await opened();
  expect(await ask(content)).toMatch(/cannot read.*a person/s);
  expect([chat.notes(), chat.status]).toEqual([[expect.stringContaining("Read message")], "open"]);
});

test("each customer has their own limit, past which Chatwoot is asked to wait", async () => {
  const { chatwoot, desk, chat } = await opened({ settings: { limits: { messagesPerMinute: 2 } } });
  const [first, second, third] = ["Hi", "Hello", "Hey"].map((it) => chat.message(it));
  for (const event of [first, first, second]) expect(await chatwoot.emit(event)).toBe(200);
  expect(await chatwoot.emit(third)).toBe(429);
  expect(await chatwoot.conversation({ identifier: "cus_empty" }).say("Hi")).toBe(200);
  await desk.settle(MINUTE_MS);
  expect(await chatwoot.emit(third)).toBe(200);
  await desk.settle();
});

test("in draft mode the offer reaches Chatwoot, and can be accepted, only once it is sent", async () => {
  const { desk, chat, ask, ticket } = await opened({ settings: { mode: "draft" } });
  expect(await ask(REFUND)).toMatch(/^Thank you\. Our team is checking[^$]*$/);
  expect([chat.notes(), chat.status]).toEqual([[expect.stringContaining("review")], "pending"]);

  const { id, drafts } = await ticket();
  await desk.operators.sendDraft(id, { draftId: drafts[0].id, operator: "Bo" });
  await desk.settle();
  expect([chat.replies().at(-1), chat.status]).toEqual([
    expect.stringContaining("$49.00"),
    "pending",
  ]);
  await ask("yes");
  expect((await ticket()).refunds).toMatchObject([{ status: "succeeded" }]);
});

test("an operator's file is posted once, as a form, and the ticket replays", async () => {
  const { desk, chat, ask, ticket } = await opened();
  await ask(PERSON);
  const { id } = await ticket();
  const operator = client(desk.url, OPERATOR_TOKEN);
  const path = `/api/operator/tickets/${id}`;
  const file = await operator.send(`${path}/attachments?name=label`, { method: "POST", body: PDF });
  const reply = { text: "", attachments: [file.body.id], requestId: "once" };
  expect((await operator.post(`${path}/note`, { ...reply, text: "x" })).status).toBe(400);
  for (const _ of [1, 2]) expect((await operator.post(`${path}/reply`, reply)).status).toBe(200);
  await desk.settle();
  const [sent, ...more] = chat.posts.flatMap(({ attachments = [] }) => attachments);
  expect([sent.name, await sent.text(), more]).toEqual(["label.pdf", PDF.toString(), []]);
  expect(chat.echoes.at(-1).content_attributes.handoff_desk_delivery).toMatch(/^dlv_/);
  expect((await operator.get(`${path}/attachments`)).body.attachments).toEqual([]);
  expect((await exportTicket(desk, id)).inexact).toBeUndefined();
});
