import { describe, expect, test } from "vitest";
import { DAY_MS } from "../../domain/clock.ts";
import { daysAgo, order, shopOf } from "../support/records.ts";
import { down, loseResponse, moneyDesk, showing } from "./money-desk.ts";

const EARBUDS = "I want a refund for ORD-3300";
const MUG = "Refund one mug from ORD-3303";
const CLOSED = { code: "offer_closed" };

describe("answering an offer", () => {
  test.each([
    ["a plain yes", (offer) => offer.chat.say("yes")],
    ["a longer yes", (offer) => offer.chat.say("Yes, and where is ORD-3305?")],
    ["the button", (offer) => offer.accept()],
  ])("%s pays it before the answer, and nothing does earlier", async (_, accept) => {
    const desk = await moneyDesk();
    const offer = await desk.offer(EARBUDS);
    await desk.recover();
    expect(await desk.paid()).toEqual([]);
    expect((await accept(offer)).reply).toContain("$49.00 has been issued");
    expect(await desk.paid()).toEqual([4900]);
  });

  test("accepting many times at once pays once, and says so once", async () => {
    const desk = await moneyDesk();
    const offer = await desk.offer(MUG);
    await Promise.all([offer.accept(), offer.accept(), offer.accept()]);
    expect(await offer.told()).toEqual(["succeeded"]);
    await offer.chat.say("yes");
    expect(await desk.paid()).toEqual([972]);
  });

  test.each(["no", "yes, but only half", "yes?", "Is that the full price?"])(
    "%j moves no money",
    async (message) => {
      const desk = await moneyDesk();
      await (await desk.offer(EARBUDS)).chat.say(message);
      expect(await desk.paid()).toEqual([]);
    },
  );

  test("a yes to something else does not accept it", async () => {
    const desk = await moneyDesk();
    const { chat } = await desk.offer(EARBUDS);
    await chat.say("How long does shipping take?");
    await chat.say("yes");
    expect(await desk.paid()).toEqual([]);
  });

  test("another customer cannot accept it", async () => {
    const desk = await moneyDesk();
    const { ticketId, id } = await desk.offer(EARBUDS);
    const attempt = desk.customers.accept({ customerId: "cus_euro" }, ticketId, id);
    await expect(attempt).rejects.toMatchObject({ code: "ticket_not_found" });
    expect(await desk.paid()).toEqual([]);
  });

  test("asking again keeps the same offer", async () => {
    const offer = await (await moneyDesk()).offer(EARBUDS);
    expect((await offer.chat.say(EARBUDS)).offer.id).toBe(offer.id);
  });

  test.each([
    ["a no", (_, offer) => offer.decline(), "declined"],
    ["an escalation", (_, offer) => offer.chat.say("I want to talk to a human"), "expired"],
    ["a takeover", (desk, offer) => desk.operators.take(offer.ticketId, "Ana"), "expired"],
    ["resolving", (desk, offer) => desk.operators.resolve(offer.ticketId, "Ana"), "expired"],
    ["24 hours", (desk) => desk.clock.advance(DAY_MS), "expired"],
  ])("%s closes it", async (_, close, status) => {
    const desk = await moneyDesk();
    const offer = await desk.offer(EARBUDS);
    await close(desk, offer);
    await expect(offer.accept()).rejects.toMatchObject(CLOSED);
    expect((await offer.state()).status).toBe(status);
    expect(await desk.paid()).toEqual([]);
  });

  test("recovery expires it after 24 hours, and no sooner", async () => {
    const desk = await moneyDesk();
    const offer = await desk.offer(EARBUDS);
    desk.clock.advance(DAY_MS - 1);
    await desk.recover();
    expect((await offer.state()).status).toBe("offered");
    desk.clock.advance(1);
    await desk.recover();
    expect(await offer.state()).toMatchObject({ status: "expired", cause: "timed_out" });
    expect((await offer.chat.say("yes")).reply).toContain("no longer open");
  });

  test.each([
    [30.5, 4000],
    [60.5, 3600],
  ])("one made on day %d keeps its price past the window's end", async (days, amount) => {
    const shop = shopOf({ orders: [order({ deliveredAt: daysAgo(days) })] });
    const desk = await moneyDesk({ shop });
    const offer = await desk.offer("Refund ORD-100");
    desk.clock.advance(DAY_MS - 1);
    await offer.accept(await desk.restart({ settings: { refunds: { lateFeePercent: 50 } } }));
    expect(await desk.paid()).toEqual([amount]);
  });
});

describe("what changed since the offer", () => {
  const TWICE = "I was charged twice";

  test.each([
    [EARBUDS, "ch_3300", { disputed: true }, "disputed"],
    [EARBUDS, "ch_3300", { refundedAmount: 1 }, "balance_changed"],
    [EARBUDS, "ORD-3300", { status: "cancelled" }, "order_changed"],
    [TWICE, "ch_3307", { disputed: true }, "disputed"],
    [TWICE, "ch_3307", { refundedAmount: 2400 }, "balance_changed"],
    [TWICE, "ch_3307", { refundedAmount: 1000 }, "balance_changed"],
  ])("%j is not paid once %s has %o, and a person is called", async (message, id, now, cause) => {
    const desk = await moneyDesk();
    const offer = await desk.offer(message);
    desk.faults.account = showing(id, now);
    expect((await offer.accept()).status).toBe("with_human");
    expect(await offer.state()).toMatchObject({ status: "failed", cause });
    expect(await desk.paid()).toEqual([]);
  });

  test("a refund made elsewhere that leaves enough sends it for approval", async () => {
    const desk = await moneyDesk();
    const offer = await desk.offer(MUG);
    await desk.refundOutside("ch_3303", 500);
    expect((await offer.accept()).status).toBe("awaiting_approval");
    expect(await desk.paid()).toEqual([500]);
  });
});

describe("tickets that race", () => {
  const acceptAll = (offers) => Promise.allSettled(offers.map((offer) => offer.accept()));
  const statuses = async (offers) =>
    (await Promise.all(offers.map((offer) => offer.state()))).map(({ status }) => status).sort();

  test.each([
    ["Refund the cutting board from ORD-3303", 2916],
    ["Cancel ORD-3304", 2399],
    ["I was charged twice", 2400],
  ])("%j is paid once", async (message, amount) => {
    const desk = await moneyDesk();
    const offers = [await desk.offer(message), await desk.offer(message)];
    await acceptAll(offers);
    expect(await desk.paid()).toEqual([amount]);
    expect(await statuses(offers)).toEqual(["expired", "succeeded"]);
  });

  test("two pieces cannot slip under the threshold side by side", async () => {
    const desk = await moneyDesk();
    const board = await desk.offer("Refund the cutting board from ORD-3303");
    const towels = await desk.offer("Refund both towels from ORD-3303");
    expect([board.needsApproval, towels.needsApproval]).toEqual([false, false]);
    await acceptAll([board, towels]);
    expect(await statuses([board, towels])).toContain("awaiting_approval");
    expect((await desk.paid()).length).toBeLessThan(2);
  });

  test("only one customer gets the last of the daily cap, which frees up a day later", async () => {
    const desk = await moneyDesk({ settings: { refunds: { dailyCap: { USD: 2000 } } } });
    const offers = [
      await desk.offer("Refund ORD-3323", "cus_repeat"),
      await desk.offer("Refund ORD-3328", "cus_frequent"),
    ];
    await acceptAll(offers);
    expect(await statuses(offers)).toEqual(["awaiting_approval", "succeeded"]);
    expect([...(await desk.paid("cus_repeat")), ...(await desk.paid("cus_frequent"))]).toHaveLength(
      1,
    );

    desk.clock.advance(DAY_MS);
    await (await desk.offer(MUG)).accept();
    expect(await desk.paid()).toEqual([972]);
  });
});

describe("cancelling an order", () => {
  const CANCEL = "Cancel ORD-3304";

  test("happens on acceptance, with all of the money", async () => {
    const desk = await moneyDesk();
    const offer = await desk.offer(CANCEL);
    expect((await desk.order("ORD-3304")).status).toBe("placed");
    await offer.accept();
    expect((await desk.order("ORD-3304")).status).toBe("cancelled");
    expect(await desk.paid()).toEqual([2399]);
  });

  test("pays nothing if it has shipped since", async () => {
    const desk = await moneyDesk({ faults: { cancelOrder: () => "refused" } });
    const offer = await desk.offer(CANCEL);
    expect((await offer.accept()).reply).not.toContain("is cancelled");
    expect(await offer.escalations()).toEqual(["offer_failed"]);
    expect(await desk.paid()).toEqual([]);
  });

  test("pays only once the shop has confirmed it", async () => {
    const desk = await moneyDesk({ faults: { cancelOrder: loseResponse } });
    await (await desk.offer(CANCEL)).accept();
    expect(await desk.paid()).toEqual([]);
    await (await desk.restart()).recover();
    expect(await desk.paid()).toEqual([2399]);
  });

  test("goes to a person if its refund then fails", async () => {
    const desk = await moneyDesk({ faults: { refund: () => ({ status: "failed" }) } });
    const { reply, status } = await (await desk.offer(CANCEL)).accept();
    expect(reply).toMatch(/ORD-3304 is cancelled.*could not be made/);
    expect(status).toBe("with_human");
  });

  test("does not wait for approval, and goes to a person if that is refused", async () => {
    const desk = await moneyDesk({ settings: { refunds: { approvalAbove: { USD: 0 } } } });
    const offer = await desk.offer(CANCEL);
    await offer.accept();
    expect((await desk.order("ORD-3304")).status).toBe("cancelled");
    await desk.operators.reject(offer.id, "Ana");
    expect(await offer.escalations()).toEqual(["refund_rejected"]);
    expect(await desk.paid()).toEqual([]);
  });
});

describe("cancelling a subscription", () => {
  const CANCEL = "Please cancel my subscription";
  const noModel = { getResponse: down, getStreamedResponse: down };

  test.each([
    ["up", undefined],
    ["down", noModel],
  ])("takes a yes, with the model %s", async (_, model) => {
    const desk = await moneyDesk({ model });
    const { chat } = await desk.offer(CANCEL);
    expect((await desk.subscription()).cancelAtPeriodEnd).toBe(false);
    expect((await chat.say("yes")).reply).toContain("will not renew");
    expect(await desk.subscription()).toMatchObject({ status: "active", cancelAtPeriodEnd: true });
    expect(await desk.paid()).toEqual([]);
  });

  test("outlives an outage of the shop and a restart", async () => {
    const desk = await moneyDesk({ faults: { cancelSubscription: down } });
    const offer = await desk.offer(CANCEL);
    await offer.accept();
    await (await desk.restart()).recover();
    expect((await desk.subscription()).cancelAtPeriodEnd).toBe(true);
    expect(await offer.told()).toEqual(["paying", "succeeded"]);
  });

  test("goes to a person if the shop refuses", async () => {
    const desk = await moneyDesk({ faults: { cancelSubscription: () => "refused" } });
    const offer = await desk.offer(CANCEL);
    expect((await offer.accept()).reply).toContain("could not be cancelled");
    expect(await offer.escalations()).toEqual(["offer_failed"]);
  });
});
