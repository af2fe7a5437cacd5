import { describe, expect, test } from "vitest";
import { DAY_MS } from "../../domain/clock.ts";
import { down, moneyDesk, showing } from "./money-desk.ts";

const DECIDED = { code: "already_decided" };

async function waiting(message = "Refund ORD-3306", options = {}) {
  const desk = await moneyDesk(options);
  const offer = await desk.offer(message);
  const answer = await offer.accept();
  expect(answer.status).toBe("awaiting_approval");
  return { desk, offer, answer };
}

describe("approval", () => {
  test("goods above the threshold come back first, and nothing is paid meanwhile", async () => {
    const { desk, offer, answer } = await waiting();
    expect(answer.reply).toContain("send the items back");
    await offer.accept();
    await desk.recoverLater();
    expect(await desk.paid()).toEqual([]);
  });

  test("pays before it answers, and once however often it is given", async () => {
    const { desk, offer } = await waiting();
    const approve = () => desk.operators.approve(offer.id, "Ana");
    const views = [...(await Promise.all([approve(), approve()])), await approve()];
    expect(views).toMatchObject(Array(3).fill({ status: "succeeded", decidedBy: "Ana" }));
    expect(await desk.paid()).toEqual([24_900]);
    expect(await offer.told()).toEqual(["awaiting_approval", "succeeded"]);
    await expect(desk.operators.reject(offer.id, "Ben")).rejects.toMatchObject(DECIDED);
  });

  test("outlives a restart, a takeover and the window, and needs no model", async () => {
    const { desk, offer } = await waiting();
    await desk.operators.take(offer.ticketId, "Ana");
    desk.clock.advance(100 * DAY_MS);
    const restarted = await desk.restart({ model: { getResponse: down } });
    await restarted.recover();
    await restarted.operators.approve(offer.id, "Ana");
    expect(await desk.paid()).toEqual([24_900]);
  });

  test("a rejection is final, and can be repeated", async () => {
    const { desk, offer } = await waiting();
    await desk.operators.reject(offer.id, "Ana");
    expect((await desk.operators.reject(offer.id, "Ana")).status).toBe("rejected");
    await expect(desk.operators.approve(offer.id, "Ben")).rejects.toMatchObject(DECIDED);
    await offer.accept();
    expect(await desk.paid()).toEqual([]);
    expect(await offer.told()).toEqual(["awaiting_approval", "rejected"]);
  });

  test("a rejected refund cannot be had in pieces", async () => {
    const { desk, offer } = await waiting("Refund all of ORD-3303");
    await desk.operators.reject(offer.id, "Ana");
    await (await desk.offer("Refund one mug from ORD-3303")).accept();
    expect(await desk.paid()).toEqual([]);
  });

  test("does not stand in for the customer's yes", async () => {
    const desk = await moneyDesk();
    const offer = await desk.offer("Refund ORD-3306");
    await expect(desk.operators.approve(offer.id, "Ana")).rejects.toMatchObject(DECIDED);
    expect(await desk.paid()).toEqual([]);
  });

  test.each([100, 10_000])("does not cover %i refunded elsewhere since", async (amount) => {
    const { desk, offer } = await waiting("Refund all of ORD-3303");
    await desk.refundOutside("ch_3303", amount);
    const view = await desk.operators.approve(offer.id, "Ana");
    expect(view).toMatchObject({ status: "failed", cause: "balance_changed" });
    expect(await desk.paid()).toEqual([amount]);
    expect(await offer.escalations()).toEqual(["offer_failed"]);
  });

  test("does not cover a dispute opened since", async () => {
    const { desk, offer } = await waiting();
    desk.faults.account = showing("ch_3306", { disputed: true });
    expect((await desk.operators.approve(offer.id, "Ana")).cause).toBe("disputed");
    expect(await desk.paid()).toEqual([]);
  });

  test("is not bound by the daily cap, and uses none of it", async () => {
    const settings = { refunds: { dailyCap: { USD: 4900 } } };
    const { desk, offer } = await waiting("Refund ORD-3306", { settings });
    await desk.operators.approve(offer.id, "Ana");
    await (await desk.offer("Refund ORD-3300")).accept();
    expect((await desk.paid()).toSorted()).toEqual([24_900, 4900]);
  });
});

describe("an operator's own refund", () => {
  async function issuing() {
    const desk = await moneyDesk();
    const { ticketId } = await desk.conversation().say("I want to talk to a human");
    const request = { operator: "Ana", chargeId: "ch_3302", amount: 1000, requestId: "r1" };
    const issue = (fields = {}) => desk.operators.refund(ticketId, { ...request, ...fields });
    return { desk, issue };
  }

  test("ignores the window, is in the ledger, and is paid once for one request id", async () => {
    const { desk, issue } = await issuing();
    await Promise.all([issue(), issue()]);
    await expect(issue({ amount: 1001 })).rejects.toMatchObject({ code: "invalid_request" });
    expect(await desk.paid()).toEqual([1000]);
    expect((await desk.operators.refunds({ limit: 10 })).refunds).toMatchObject([
      { basis: "operator", status: "succeeded", decidedBy: "Ana", amount: 1000 },
    ]);
  });

  test("stops at the charge's balance", async () => {
    const { desk, issue } = await issuing();
    await issue();
    await expect(issue({ amount: 2501, requestId: "r2" })).rejects.toThrow("Only $25.00");
    await issue({ amount: 2500, requestId: "r3" });
    expect((await desk.paid()).toSorted()).toEqual([1000, 2500]);
  });

  test.each([
    ["a failed charge", "ch_7003"],
    ["a disputed charge", "ch_3302"],
    ["another customer's charge", "ch_3318"],
    ["money that a waiting refund holds", "ch_3306"],
  ])("is refused on %s", async (_, chargeId) => {
    const { desk, issue } = await issuing();
    await (await desk.offer("Refund ORD-3306")).accept();
    desk.faults.account = showing("ch_3302", { disputed: true });
    await expect(issue({ chargeId, amount: 1 })).rejects.toMatchObject({ code: "not_refundable" });
    expect(await desk.paid()).toEqual([]);
  });

  test("stops an open offer from paying the same duplicate again", async () => {
    const { desk, issue } = await issuing();
    const offer = await desk.offer("I was charged twice");
    await issue({ chargeId: "ch_3307", amount: 2400 });
    await offer.accept();
    expect(await desk.paid()).toEqual([2400]);
  });
});

describe("resolving", () => {
  test.each([
    ["waiting for approval", "Refund ORD-3306", {}],
    ["pending", "Refund ORD-3300", { refund: () => ({ status: "pending" }) }],
    ["being paid", "Refund ORD-3300", { refund: down }],
    ["accepted", "Cancel ORD-3304", { cancelOrder: down }],
  ])("is refused while a refund is %s", async (status, message, faults) => {
    const desk = await moneyDesk({ faults });
    const offer = await desk.offer(message);
    await offer.accept();
    await expect(desk.operators.resolve(offer.ticketId, "Ana")).rejects.toMatchObject({
      code: "unfinished_money",
      message: expect.stringContaining(status),
    });
    expect((await offer.chat.say("Goodbye")).status).not.toBe("resolved");
  });

  test("is allowed once it has ended, and a new message reopens the ticket", async () => {
    const { desk, offer } = await waiting();
    await desk.operators.approve(offer.id, "Ana");
    expect((await desk.operators.resolve(offer.ticketId, "Ana")).status).toBe("resolved");
    expect((await offer.chat.say("Hello")).status).toBe("open");
  });
});
