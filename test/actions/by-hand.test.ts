import { describe, expect, test } from "vitest";
import { z } from "zod";
import { defaultRoster } from "../../agents/default-roster.ts";
import { defineAction } from "../../agents/tools/define-action.ts";
import { MINUTE_MS } from "../../domain/clock.ts";
import { testDesk } from "../support/desk.ts";
import { expectReplayed } from "../support/replayed.ts";

const ADDRESS = { line1: "9 Quarry Road", city: "Dover", postcode: "19901", country: "US" };

async function byHand(options, customerId) {
  const desk = await testDesk(options);
  const chat = desk.conversation(customerId);
  const { ticketId } = await chat.say("I want to talk to a person");
  const { actions } = desk.operators;
  let requests = 0;
  const fresh = () => ({ operator: "Ana", requestId: `r${++requests}` });
  return {
    ...{ desk, chat, ticketId },
    quote: (name, input) => actions.quote(ticketId, name, input),
    run: (name, input, fields, limit) =>
      actions.request(ticketId, name, { ...fresh(), how: "now", input, ...fields }, limit),
    refund: (fields) =>
      desk.operators.refund(ticketId, { ...fresh(), chargeId: "ch_3300", amount: 1000, ...fields }),
    order: async (id) =>
      (await desk.operators.reports.records(ticketId)).orders.find((it) => it.id === id),
    replayed: () => expectReplayed(desk, ticketId),
  };
}

describe("an operator's action", () => {
  test("is quoted, carried out once for one request, and told to the customer", async () => {
    const { chat, quote, run, order, replayed } = await byHand();
    const input = { ref: "ORD-3304", address: ADDRESS };
    const { quoteId, offer } = await quote("address_change", input);
    expect(offer.text).toContain("9 Quarry Road");
    const send = () => run("address_change", input, { quoteId, requestId: "once" });
    const done = [...(await Promise.all([send(), send()])), await send()];
    expect(done).toMatchObject(Array(3).fill({ status: "succeeded", decidedBy: "Ana" }));
    expect(await chat.events("offer_made")).toHaveLength(1);
    expect((await order("ORD-3304")).shippingAddress).toMatchObject(ADDRESS);
    expect((await chat.events("message_sent")).at(-1).text).toContain("9 Quarry Road");
    expect(await replayed()).not.toContain("Quarry");
  });

  test("can be offered, and outlasts the operator's reply until the customer accepts", async () => {
    const { desk, chat, ticketId, run, replayed } = await byHand();
    const input = { ref: "ORD-3300", reason: "changed_mind" };
    const offer = await run("refund", input, { how: "offer" });
    await desk.operators.reply(ticketId, "Ana", "Press the button if that suits you.");
    expect(await desk.paid()).toEqual([]);
    await desk.customers.accept(chat.caller, ticketId, offer.id);
    await run(
      "subscription_cancellation",
      { ref: (await desk.operators.reports.records(ticketId)).subscriptions[0].id },
      { how: "offer" },
    );
    await chat.say("yes");
    expect(await desk.paid()).toEqual([4900]);
    expect((await desk.operators.ticket(ticketId)).offers.map((it) => it.status)).toEqual([
      "succeeded",
      "succeeded",
    ]);
    await replayed();
  });

  test("can be carried out, and not offered, while the agents are paused", async () => {
    const { desk, run } = await byHand();
    await desk.operators.setPaused(true, "Ana");
    const input = { ref: "ORD-3300", reason: "changed_mind" };
    await expect(run("refund", input, { how: "offer" })).rejects.toThrow("paused");
    expect((await run("refund", input)).status).toBe("succeeded");
  });

  test("may go past the return window, says so, and keeps to the operator's limit", async () => {
    const { desk, quote, run, replayed } = await byHand();
    const input = { ref: "ORD-3302", reason: "changed_mind" };
    expect((await quote("refund", input)).exception).toMatch(/days/);
    for (const how of ["now", "offer"]) {
      await expect(run("refund", input, { how }, { USD: 100 })).rejects.toMatchObject({
        code: "over_limit",
      });
    }
    await run("refund", input, {}, { USD: 3500 });
    expect(await desk.paid()).toEqual([3500]);
    await replayed();
  });

  test("is refused if a colleague has acted on the record since its quote", async () => {
    const { quote, run } = await byHand();
    const input = { ref: "ORD-3304", address: ADDRESS };
    const { quoteId } = await quote("address_change", input);
    await run("address_change", { ...input, address: { ...ADDRESS, line1: "1 Mill Lane" } });
    await expect(run("address_change", input, { quoteId })).rejects.toMatchObject({
      code: "changed",
    });
  });

  test.each([
    ["refund", { ref: "ORD-3318", reason: "other" }, "no such record"],
    ["refund", { ref: "ORD-3300" }, "reason"],
    ["address_change", { ref: "ORD-3300", address: ADDRESS }, "shipped"],
    ["teleport", {}, "no such action"],
  ])("%s with %j is refused in words", async (name, input, words) => {
    const { run, chat } = await byHand();
    const before = await chat.events();
    await expect(run(name, input)).rejects.toThrow(words);
    expect(await chat.events()).toEqual(before);
  });

  test("may be one of the shop's own", async () => {
    const performed = [];
    const engrave = defineAction({
      name: "engrave",
      description: "Engraves an order.",
      parameters: z.object({ orderId: z.string(), words: z.string().nullable() }),
      quote: (terms) => ({
        subject: `order:${terms.orderId}`,
        terms,
        text: "I can engrave it.",
        needsApproval: true,
      }),
      perform: (terms) => performed.push(terms) && { text: "It will be engraved." },
      lookUp: () => undefined,
    });
    const [first, ...rest] = defaultRoster.agents;
    const roster = {
      ...defaultRoster,
      agents: [{ ...first, tools: [...first.tools, engrave] }, ...rest],
    };
    const { desk, run, replayed } = await byHand({ roster });
    expect(desk.operators.actions.list().actions.at(-1)).toMatchObject({
      name: "engrave",
      parameters: { properties: { orderId: { type: "string" } } },
    });
    expect((await run("engrave", { orderId: "ORD-3304" })).status).toBe("succeeded");
    expect(performed).toEqual([{ orderId: "ORD-3304", words: null }]);
    await replayed();
  });
});

describe("an operator's refund", () => {
  test("is refused if the charge is not as they saw it", async () => {
    const { desk, refund } = await byHand();
    await refund({ refundable: 4900 });
    await expect(refund({ operator: "Ben", refundable: 4900 })).rejects.toThrow(
      "Ana has just refunded $10.00 of this charge, and $39.00 is left",
    );
    await refund({ operator: "Ben", refundable: 3900, again: true });
    expect(await desk.paid()).toEqual([1000, 1000]);
  });

  test("does not repeat a colleague's of a moment ago, unless it is meant to", async () => {
    const { desk, refund, replayed } = await byHand();
    await refund();
    desk.clock.advance(2_500);
    await expect(refund({ operator: "Ben" })).rejects.toMatchObject({ code: "changed" });
    await refund({ operator: "Ben", again: true });
    desk.clock.advance(MINUTE_MS);
    await refund({ operator: "Cy" });
    expect(await desk.paid()).toEqual([1000, 1000, 1000]);
    await replayed();
  });

  test("can cancel an order that has not shipped, and no other", async () => {
    const { desk, ticketId, refund, order, replayed } = await byHand();
    await expect(refund({ cancelOrder: true })).rejects.toThrow("nothing to cancel");
    const { charges } = await desk.operators.reports.records(ticketId);
    const { id: chargeId, amount } = charges.find((it) => it.orderId === "ORD-3304");
    await refund({ chargeId, amount: 100 });
    desk.clock.advance(1);
    await refund({ chargeId, amount: amount - 100, cancelOrder: true });
    expect((await order("ORD-3304")).status).toBe("cancelled");
    expect(await desk.paid()).toEqual([100, amount - 100]);
    await replayed();
  });

  test.each([
    ["leaves no trace", false],
    ["was logged by an earlier version", true],
  ])("that is refused and %s replays with a briefing", async (_, logged) => {
    const { desk, chat, ticketId, refund, replayed } = await byHand();
    await refund();
    await refund({ amount: 1e6 }).catch(String);
    const read = (await chat.events("shop_answered")).findLast(({ call }) => call === "account");
    const stray = { type: read.type, call: read.call, digest: read.digest };
    if (logged) await desk.store.change(ticketId, (log) => log.append(stray));
    desk.clock.advance(MINUTE_MS);
    await desk.operators.briefing(ticketId, "Ana", "What happened to ORD-3300?");
    if (logged) await desk.store.change(ticketId, (log) => log.append(stray));
    await desk.operators.briefing(ticketId, "Ana", "How long is the warranty?");
    await replayed();
  });
});
