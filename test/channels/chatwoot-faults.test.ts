import { join } from "node:path";
import { expect, test } from "vitest";
import { HOUR_MS, MINUTE_MS } from "../../domain/clock.ts";
import { move, play } from "../../lab/trial/moves.ts";
import { scratchFolder } from "../shop/scratch.ts";
import { BOT_SECRET, BOT_TOKEN } from "../support/fake-chatwoot.ts";
import { chatwootDesk, PERSON, REFUND } from "./live-desk.ts";

const WHERE = "Where is my order ORD-3304?";

test.each([500, 429, "html", "hang"])(
  "after %s, the replies arrive once and in order",
  async (fault) => {
    const { chatwoot, desk } = await chatwootDesk({
      timeoutMs: fault === "hang" ? 1_000 : undefined,
    });
    const chat = chatwoot.conversation();
    chatwoot.inject(fault);
    await chat.say(WHERE);
    await chat.say(PERSON);
    await desk.settle();
    expect(chat.posts).toEqual([]);
    await desk.settle(MINUTE_MS);
    expect(chat.replies()).toEqual([/ORD-3304/, /a person/].map((it) => expect.stringMatching(it)));
    expect(chat.status).toBe("open");
    expect(await desk.written()).not.toMatch(new RegExp(`${BOT_TOKEN}|${BOT_SECRET}`));
  },
);

test.each([
  ["is not posted again once its event comes back", true, 1],
  ["is posted again if no event comes", false, 2],
])("a message whose answer is lost %s", async (_name, echoed, posts) => {
  const { chatwoot, desk } = await chatwootDesk();
  const chat = chatwoot.conversation();
  chatwoot.inject("lose-response");
  await chat.say(WHERE);
  await desk.settle(10_000);
  expect(chat.posts).toHaveLength(1);
  if (echoed) await chatwoot.emit(chatwoot.heldEchoes[0]);
  await desk.settle(MINUTE_MS);
  expect(chat.posts).toHaveLength(posts);
  expect(await desk.deliveries()).toMatchObject([{ status: "sent" }]);
});

test("a message that is acknowledged with no body is not posted again", async () => {
  const { chatwoot, desk } = await chatwootDesk();
  const chat = chatwoot.conversation();
  chatwoot.inject("no-body");
  await chat.say(WHERE);
  await desk.settle(MINUTE_MS);
  expect(chat.posts).toHaveLength(1);
});

test("a reply that cannot be delivered gives the ticket to a person, who can send it again", async () => {
  const { chatwoot, desk } = await chatwootDesk();
  const chat = chatwoot.conversation();
  chatwoot.inject(502, 6);
  await chat.say(WHERE);
  await desk.settle(...Array(5).fill(HOUR_MS));
  expect(await desk.tickets()).toMatchObject([{ escalation: { reason: "undelivered" } }]);
  expect([chat.replies(), chat.status]).toEqual([[expect.stringContaining("a person")], "open"]);

  const failed = await desk.deliveries("failed");
  expect(failed).toMatchObject([
    { kind: "reply", attempts: 6, lastError: "Chatwoot answered 502." },
  ]);
  await desk.operator.post(`/api/operator/deliveries/${failed[0].id}/retry`);
  await desk.settle();
  expect(chat.replies().at(-1)).toContain("ORD-3304");
});

test("a token that Chatwoot refuses fails at once, and says which variable to check", async () => {
  const { chatwoot, desk } = await chatwootDesk();
  chatwoot.token = "rotated";
  await chatwoot.conversation().say(WHERE);
  await desk.settle();
  const lastError = "Chatwoot answered 401. Check CHATWOOT_BOT_TOKEN.";
  expect(await desk.deliveries()).toMatchObject(Array(4).fill({ attempts: 1, lastError }));
  expect(await desk.tickets()).toMatchObject([{ status: "with_human" }]);
});

test("a yes does not accept an offer that never reached the customer", async () => {
  const { chatwoot, desk } = await chatwootDesk();
  const chat = chatwoot.conversation();
  chatwoot.inject(500);
  await chat.say(REFUND);
  await desk.settle();
  await chat.say("ok");
  await desk.settle(MINUTE_MS);
  expect((await desk.operators.refunds({ limit: 5 })).refunds).toMatchObject([
    { status: "expired" },
  ]);
  expect(chat.replies().join()).not.toContain("yes or no");
  expect(chat.status).toBe("open");
});

test.each([
  ["alone", ["ORD-3300"], "pending"],
  ["beside an escalation", ["ORD-3300", "ORD-3305"], "open"],
])("an offer made %s, which fails after its 200, is withdrawn", async (_name, refs, status) => {
  const calls = refs.map((ref) => move.call("offer_refund", { ref, items: null, reason: "other" }));
  const moves = [move.transfer("refund"), move.all(...calls)];
  const model = { getResponse: () => play(moves.shift(), `m${moves.length}`, 100) };
  const { chatwoot, desk } = await chatwootDesk({ model });
  const chat = chatwoot.conversation();
  await chat.say(`Refund ${refs.join(" and ")}`);
  await desk.settle();
  const offers = async () => (await desk.operators.refunds({ limit: 5 })).refunds;
  expect(await offers()).toMatchObject([{ status: "offered" }]);
  expect(chat.status).toBe(status);

  const [offer] = chat.echoes;
  expect(await chat.bounce(offer)).toBe(200);
  await chatwoot.emit(offer);
  await chat.say("yes");
  await desk.settle();
  expect([await offers(), chat.status]).toMatchObject([[{ status: "expired" }], "open"]);
  expect(await desk.deliveries("failed")).toMatchObject([{ kind: "reply" }]);
});

test("failures start no loop, and the repeat of one does not undo a hand-back", async () => {
  const { chatwoot, desk } = await chatwootDesk();
  const chat = chatwoot.conversation();
  await chat.say(WHERE);
  await desk.settle();
  for (const index of [0, 1]) {
    await chat.bounce(chat.echoes[index]);
    await desk.settle();
  }
  expect([chat.replies().length, chat.notes()]).toEqual([
    2,
    [expect.stringContaining("undelivered")],
  ]);
  await chat.setStatus("pending");
  await chat.bounce(chat.echoes[0]);
  expect(await desk.tickets()).toMatchObject([{ status: "open" }]);
});

test("an agent's reply that is still waiting when staff step in is dropped", async () => {
  const { chatwoot, desk } = await chatwootDesk();
  const chat = chatwoot.conversation();
  chatwoot.inject(500);
  await chat.say(WHERE);
  await desk.settle();
  await chat.staffSays("Let me look.");
  await desk.settle(MINUTE_MS);
  expect(chat.posts).toEqual([]);
  expect(await desk.deliveries("dropped")).toMatchObject([{ kind: "reply" }]);
});

test("the link and a waiting reply outlive a restart", async () => {
  const databaseUrl = join(scratchFolder(), "desk.db");
  const { chatwoot, desk, start } = await chatwootDesk({ databaseUrl });
  const chat = chatwoot.conversation();
  chatwoot.inject(503);
  await chat.say(REFUND);
  await desk.settle();
  await desk.stop();

  const again = await start();
  await again.settle(MINUTE_MS);
  await chat.say("yes");
  await again.settle();
  expect(chat.replies()).toHaveLength(2);
  expect(await again.store.shopBook.entries("cus_demo")).toMatchObject([{ amount: 4900 }]);
});
