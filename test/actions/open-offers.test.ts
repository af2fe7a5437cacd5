import { describe, expect, test } from "vitest";
import { findDuplicates } from "../../actions/rules/payments.ts";
import { script } from "../../lab/trial/faulty-model.ts";
import { move } from "../../lab/trial/moves.ts";
import { faultyDesk } from "../support/faults.ts";
import { moneyDesk } from "./money-desk.ts";

const EARBUDS = "I want a refund for ORD-3300";
const PLAN = "Cancel my subscription";

describe("an open offer", () => {
  test("stays open while the customer moves on to another record", async () => {
    const desk = await moneyDesk();
    const refund = await desk.offer(EARBUDS);
    await refund.chat.say(PLAN);
    await refund.chat.say("yes");
    expect([await desk.paid(), (await desk.subscription()).cancelAtPeriodEnd]).toEqual([[], true]);
    await refund.accept();
    expect(await desk.paid()).toEqual([4900]);
  });

  test("stays open while an operator refunds another charge", async () => {
    const desk = await moneyDesk();
    const offer = await desk.offer(EARBUDS);
    await desk.operators.refund(offer.ticketId, {
      chargeId: "ch_3303",
      amount: 500,
      requestId: "a",
    });
    await offer.accept();
    expect(await desk.paid()).toEqual([500, 4900]);
  });

  test.each([
    [
      "refunds its charge",
      (it, id) => it.refund(id, { chargeId: "ch_3300", amount: 5, requestId: "a" }),
    ],
    ["takes the ticket", (it, id) => it.take(id, "Ana")],
    ["resolves the ticket", (it, id) => it.resolve(id, "Ana")],
  ])("is withdrawn aloud when an operator %s", async (_, act) => {
    const desk = await moneyDesk();
    const offer = await desk.offer(EARBUDS);
    await act(desk.operators, offer.ticketId);
    expect(await offer.state()).toMatchObject({ status: "expired" });
    const [, notice] = await offer.chat.events("message_sent");
    expect(notice.text).toMatch(/withdrawn/);
    expect(notice.text).toContain(offer.lines[0].name);
  });

  test("is replaced aloud by other terms for the same record", async () => {
    const desk = await moneyDesk();
    const first = await desk.offer("Refund one mug from ORD-3303");
    expect((await first.chat.say("Refund two mugs from ORD-3303")).reply).toMatch(/^This replaces/);
    expect(await first.state()).toMatchObject({ status: "expired", cause: "replaced" });
  });
});

describe("several offers in one reply", () => {
  const ask = (ref, items = null, reason = "other") =>
    move.call("offer_refund", { ref, items, reason });
  const mugs = (quantity) => ask("ORD-3303", [{ itemId: "ceramic-mug", quantity }]);
  async function offered(calls, ...later) {
    const desk = await faultyDesk(script({ refund: [move.all(...calls), ...later] }));
    const chat = desk.conversation();
    return { desk, chat, answer: await chat.say("I want to return some things") };
  }

  test("have a total, and one yes accepts them all", async () => {
    const { desk, chat, answer } = await offered([mugs(2), ask("ORD-3300")]);
    expect(answer.offers.map(({ amount }) => amount)).toEqual([1944, 4900]);
    expect(answer.offer).toEqual(answer.offers[0]);
    expect(answer.reply).toContain("$68.44");
    await chat.say("yes");
    expect(await desk.paid()).toEqual([1944, 4900]);
  });

  test("can be accepted in part, and the rest stay open", async () => {
    const only = move.call("confirm_offer", { only: ["order:ORD-3300"] });
    const { desk, chat, answer } = await offered([mugs(2), ask("ORD-3300")], only);
    await chat.say("Yes please. The earbuds are the ones that I meant.");
    expect(await desk.paid()).toEqual([4900]);
    expect(await desk.store.ledger.get(answer.offer.id)).toMatchObject({ status: "offered" });
  });

  test("never hold the same goods twice", async () => {
    const { answer } = await offered([ask("ORD-3303"), mugs(2), ask("order:ORD-3303")]);
    expect(answer.offers).toHaveLength(1);
  });

  test("come before the news that the rest needs a person, and a yes still counts", async () => {
    const { desk, chat, answer } = await offered([
      ask("ORD-3303", null, "not_received"),
      ask("ORD-3300"),
    ]);
    expect(answer).toMatchObject({ status: "with_human", offers: [{ amount: 4900 }] });
    expect(answer.reply).toMatch(/\$49\.00.*person/s);
    expect(await chat.say("yes")).toMatchObject({ status: "with_human" });
    expect(await desk.paid()).toEqual([4900]);
  });
});

test("a subscription that renews before the yes is said to end on its new date", async () => {
  const desk = await moneyDesk();
  const offer = await desk.offer(PLAN);
  desk.faults.account = async (id, real) => {
    const account = await real(id);
    account.subscriptions[0].currentPeriodEnd = "2031-03-04T12:00:00.000Z";
    return account;
  };
  expect((await offer.accept()).reply).toContain("March 4, 2031");
});

test("the search for duplicates reads each record a fixed number of times", () => {
  const readsOf = (count) => {
    let reads = 0;
    const counted = (record) => new Proxy(record, { get: (it, key) => ++reads && it[key] });
    const make = (fields) => Array.from({ length: count }, (_, n) => counted(fields(n)));
    const items = [{ id: "a", quantity: 1, unitAmount: 5 }];
    const paid = { status: "succeeded", amount: 5, refundedAmount: 0, createdAt: "" };
    const orders = make((n) => ({ id: `o${n}`, currency: "USD", items }));
    const charges = make((n) => ({ id: `c${n}`, orderId: `o${n}`, currency: "USD", ...paid }));
    expect(findDuplicates({ orders, charges, invoices: [] }, [])).toEqual([]);
    return reads;
  };
  expect(readsOf(1000)).toBe(10 * readsOf(100));
});
