import { describe, expect, test } from "vitest";
import { z } from "zod";
import { forget } from "../../actions/list.ts";
import { HOUR_MS } from "../../domain/clock.ts";
import { addAgent, defaultRoster, defineAction } from "../../index.ts";
import { replayRecording } from "../../lab/replay/exact/replay.ts";
import { exportTicket } from "../../lab/replay/export.ts";
import { script } from "../../lab/trial/faulty-model.ts";
import { move } from "../../lab/trial/moves.ts";
import { faultyDesk } from "../support/faults.ts";
import { down } from "./money-desk.ts";

const QUOTE = { subject: "order:ORD-3304", terms: { colour: "red" }, text: "I can gift-wrap it." };
const DONE = { text: "It will be gift-wrapped." };

function rosterWith(...tools) {
  const topics = { gift: { about: "gifts", examples: ["Please gift-wrap my order", "wrap it"] } };
  return addAgent(defaultRoster, { name: "gifts", instructions: "Wrap.", tools, topics });
}

function giftWrap(own = {}, keys = []) {
  return defineAction({
    name: "gift_wrap",
    description: "Wraps an order.",
    parameters: z.object({ orderId: z.string() }),
    quote: () => QUOTE,
    ...own,
    perform(terms, write) {
      keys.push(write.key);
      return own.perform ? own.perform(terms, write) : DONE;
    },
    lookUp: (terms, write) => own.lookUp?.(terms, write),
  });
}

async function offered(own = {}, moves = {}) {
  const keys = [];
  const roster = rosterWith(giftWrap(own, keys));
  const desk = await faultyDesk(script(moves), { roster });
  const chat = desk.conversation();
  const answer = await chat.say("Please gift-wrap my order ORD-3304");
  return { desk, roster, chat, answer, keys, state: () => desk.store.ledger.get(answer.offer.id) };
}

describe("an action of the shop's own", () => {
  test("is performed once, on its terms, however often the model slips or the customer agrees", async () => {
    const seen = [];
    const ask = move.call("offer_gift_wrap", { orderId: "ORD-3304" });
    const perform = (...input) => seen.push(input) && DONE;
    const { desk, chat, answer } = await offered({ perform }, { gifts: [move.say(""), ask, ask] });
    expect(answer.offer).toMatchObject({ kind: "gift_wrap", title: "Gift wrap", text: QUOTE.text });
    expect(seen).toEqual([]);
    expect((await chat.say("yes")).reply).toBe(DONE.text);
    await desk.customers.accept(chat.caller, chat.ticketId, answer.offer.id);
    expect(seen).toEqual([[QUOTE.terms, { key: answer.offer.id, customerId: "cus_demo" }]]);
  });

  test("is quoted from the customer's own records, and can refuse", async () => {
    const quote = async (_, { account }) => ({
      refused: `${account.customer.id} ${(await account()).customer.id}.`,
    });
    const { answer } = await offered({ quote });
    expect(answer).toMatchObject({
      offers: [],
      reply: expect.stringMatching(/^cus_demo cus_demo\./),
    });
  });

  test("is not performed if its quote refuses after the yes", async () => {
    const quotes = [QUOTE, { refused: "It has shipped." }];
    const { chat, keys } = await offered({ quote: () => quotes.shift() });
    expect(await chat.say("yes")).toMatchObject({
      status: "with_human",
      reply: expect.stringContaining("It has shipped."),
    });
    expect(keys).toEqual([]);
  });

  test.each([
    ["approve", 1, "succeeded"],
    ["reject", 0, "rejected"],
  ])("can wait for an operator to %s it", async (verdict, performed, status) => {
    const { desk, chat, answer, keys } = await offered({
      quote: () => ({ ...QUOTE, needsApproval: true }),
    });
    expect((await chat.say("yes")).status).toBe("awaiting_approval");
    const { reports, offers } = desk.operators;
    expect((await reports.waiting({ limit: 5 })).waiting).toMatchObject([
      { offer: { text: QUOTE.text } },
    ]);
    expect((await reports.approvals({ limit: 5 })).approvals).toEqual([]);
    expect(keys).toEqual([]);
    expect(await offers[verdict](answer.offer.id, "Ana")).toMatchObject({ status });
    expect(keys).toHaveLength(performed);
  });

  test("is not performed again, or offered again, while its outcome is unknown", async () => {
    const own = { perform: down, lookUp: down };
    const { desk, chat, keys, state } = await offered(own);
    expect((await chat.say("yes")).status).toBe("with_human");
    expect((await desk.conversation().say("Please gift-wrap my order ORD-3304")).offers).toEqual(
      [],
    );
    own.lookUp = () => DONE;
    desk.clock.advance(HOUR_MS);
    await desk.recover();
    expect([keys.length, (await state()).status]).toEqual([1, "succeeded"]);
  });

  test("backs a true reply about it, and no other", async () => {
    const said = ["I have sent you a voucher.", "I have gift-wrapped your order."];
    const ask = move.call("offer_gift_wrap", { orderId: "ORD-3304" });
    const { chat } = await offered({}, { gifts: [ask, ...said.map(move.say)] });
    await chat.say("yes");
    expect((await chat.say("So what did you do?")).reply).toBe(said[1]);
  });

  test("replays exactly, with no call to perform", async () => {
    const { desk, roster, chat, keys } = await offered();
    await chat.say("yes");
    const recording = await exportTicket(desk, chat.ticketId);
    expect(recording.inexact).toBeUndefined();
    expect((await replayRecording(recording, { roster })).difference).toBeUndefined();
    expect(keys).toHaveLength(1);
  });

  test("keeps none of its words or terms when the customer is erased", async () => {
    const { state } = await offered();
    expect(JSON.stringify(forget((await state()).terms))).not.toMatch(/red|I can/);
  });
});

test("a definition that cannot work is refused, with the reason", async () => {
  expect(() => giftWrap({ name: "Gift wrap" })).toThrow(/lower-case/);
  expect(() => giftWrap({ quote: undefined })).toThrow(/needs a quote function/);
  await expect(
    faultyDesk(undefined, { roster: rosterWith(giftWrap(), giftWrap()) }),
  ).rejects.toThrow(/Rename/);
});
