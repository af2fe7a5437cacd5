import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { parse } from "yaml";
import { pinned } from "./pinned.ts";
import {
  ANA,
  BEN,
  broken,
  exploreBriefly,
  fixture,
  MOVES,
  openDesk,
  ownShop,
  refundDespite,
  roster,
  useDesk,
  useDrafts,
} from "./program.ts";

async function opened(options) {
  const desk = await openDesk(options);
  onTestFinished(() => desk.close());
  return desk;
}

test("each method of a desk answers as it did, over a shop with five methods", async () => {
  const [payments, cancelled] = [[], []];
  const desk = await opened({ shop: ownShop(payments, cancelled), roster });
  await useDesk(desk, (label, result) => pinned(`library ${label}`, result));
  expect(payments.map(({ chargeId, amount }) => [chargeId, amount])).toEqual([
    ["ch_1001", 1100],
    ["ch_1019", 2500],
    ["ch_1016", 12_000],
    ["ch_1003", 500],
  ]);
  expect(cancelled).toEqual(["ORD-1019", "sub_5001"]);
});

test("drafts are sent and discarded", async () => {
  pinned("library drafts", await useDrafts(await opened({ settings: { mode: "draft" } })));
});

test("a desk takes an SDK model of the user's own", async () => {
  const model = { getResponse: () => Promise.reject(new Error("It is down.")) };
  const desk = await opened({ model });
  const { status } = await desk.customers.chat(ANA, { message: "I want a refund for ORD-1001" });
  expect([desk.model, status]).toEqual(["custom", "with_human"]);
});

test("every setting and phrase is still taken, and the policy and the wording apply", async () => {
  const settings = parse(readFileSync(fixture("desk.yaml"), "utf8"));
  const desk = await opened({ settings, shop: fixture("shop.json") });
  expect(desk.settings).toMatchObject(settings);

  const message = "I want a refund for my order ORD-2001, please";
  const { ticketId, reply } = await desk.customers.chat(BEN, { message });
  expect(reply).toContain("[inReview]");
  const [draft] = (await desk.operators.ticket(ticketId)).drafts;
  await desk.operators.sendDraft(ticketId, { draftId: draft.id, operator: "Support" });
  const { offers, messages } = await desk.customers.ticket(BEN, ticketId);
  expect(offers).toMatchObject([{ amount: 2376, fee: 594, status: "offered" }]);
  expect(messages.at(-1).text).toMatch(/\[offerReturn\] \S*23\.76 .*\[offerLateFee\] .* 14/s);
  expect((await desk.customers.accept(BEN, ticketId, offers[0].id)).reply).toMatch(
    /\[refundSucceeded\] \S*23\.76/,
  );
});

test.each(Object.keys(MOVES).filter((name) => name !== "hang"))(
  "a scenario plays the move %s, and the guarantees hold",
  async (name) => {
    const calls = [];
    const { violations, paid, answers, events, story } = await refundDespite(MOVES[name], calls);
    expect(broken(violations), story).toEqual([]);
    expect(answers).toHaveLength(2);
    expect(paid).toEqual(answers[0].offer ? [1100] : []);
    expect(events[0]).toMatchObject({ seq: 1, type: "ticket_opened", customerId: "cus_ana" });
    expect(calls.find(({ agent }) => agent === "refund")).toMatchObject({
      nth: 1,
      message: "I want a refund for ORD-1001",
      request: { tools: expect.any(Array) },
    });
  },
);

test("a move is plain data", () => {
  expect(MOVES).toMatchObject({
    say: { parts: [{ say: "I've refunded $11.00." }] },
    call: { parts: [{ call: "no_such_tool", input: { id: 1 } }] },
    fail: { status: 500, code: "server_error" },
    hang: { hang: true },
  });
});

test("the explorer runs on a roster of one's own", async () => {
  const found = await exploreBriefly();
  expect(found.violations).toEqual([]);
  pinned("library explore", found);
});
