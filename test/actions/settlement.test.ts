import { describe, expect, test } from "vitest";
import { down, forgetfulShop, loseResponse, moneyDesk } from "./money-desk.ts";

// One mug of four leaves room on the charge, so the shop would not stop a second payment.
const MUG = "Refund one mug from ORD-3303";

test("the intent is committed before the shop is asked, under the offer's id", async () => {
  const desk = await moneyDesk();
  const offer = await desk.offer(MUG);
  const seen = [];
  desk.faults.refund = async (write, real) => {
    seen.push([write.key, (await offer.state()).status]);
    return real(write);
  };
  await offer.accept();
  expect(seen).toEqual([[offer.id, "paying"]]);
});

describe("an unknown outcome", () => {
  function losingResponses() {
    const { refund, findRefund } = forgetfulShop();
    return { findRefund, refund: (write, real) => loseResponse(write, (it) => refund(it, real)) };
  }

  test("is looked up, so a shop that forgets its keys does not pay again", async () => {
    const desk = await moneyDesk({ faults: losingResponses() });
    const offer = await desk.offer(MUG);
    await offer.accept();
    await desk.recoverLater();
    expect(await desk.paid()).toEqual([972]);
    expect(await offer.told()).toEqual(["succeeded"]);
  });

  test("is never tried again while it cannot be looked up", async () => {
    const shop = losingResponses();
    const desk = await moneyDesk({ faults: { ...shop, findRefund: down } });
    const offer = await desk.offer(MUG);
    expect((await offer.accept()).reply).toContain("cannot confirm");
    await desk.recoverLater();
    await (await desk.restart({ faults: shop })).recover();
    expect(await desk.paid()).toEqual([972]);
    expect(await offer.told()).toEqual(["paying", "succeeded"]);
    expect(await offer.escalations()).toEqual(["shop_unavailable"]);
  });

  test.each([
    ["an error", down],
    ["nonsense", () => ({ status: "maybe" })],
  ])("after %s is paid once the shop is back", async (_, refund) => {
    const desk = await moneyDesk({ faults: { refund } });
    const offer = await desk.offer(MUG);
    await offer.accept();
    desk.faults.refund = undefined;
    await desk.recoverLater();
    expect(await desk.paid()).toEqual([972]);
  });

  test("is neither failed nor paid again if staff have meanwhile paid it by hand", async () => {
    const desk = await moneyDesk({ faults: { refund: down } });
    const offer = await desk.offer(MUG);
    await offer.accept();
    await desk.refundOutside("ch_3303", 972);
    await (await desk.restart()).recover();
    expect(await desk.paid()).toEqual([972]);
    expect(await offer.state()).toMatchObject({ status: "paying" });
  });
});

describe("a pending refund", () => {
  test.each([
    ["succeeded", []],
    ["failed", ["offer_failed"]],
  ])("is sent once and followed until it has %s", async (end, escalations) => {
    const sent = [];
    let payout = { status: "pending" };
    const faults = {
      refund: (write) => sent.push(write.amount) && payout,
      findRefund: () => payout,
    };
    const desk = await moneyDesk({ faults });
    const offer = await desk.offer("Refund ORD-3300");
    await offer.accept();
    for (payout of [{ status: "pending" }, undefined]) await desk.recoverLater();
    expect((await desk.conversation().say("Refund ORD-3300")).offer).toBeUndefined();

    payout = { status: end };
    await desk.recoverLater();
    expect(sent).toEqual([4900]);
    expect(await offer.told()).toEqual(["pending", end]);
    expect(await offer.escalations()).toEqual(escalations);
    expect(await desk.store.tickets.unfinished()).toEqual([]);
  });
});

/** The store as a process sees it that dies when it has made so many more commits. */
function dyingAfter(store, commits) {
  let left = commits;
  const mortal =
    (write) =>
    async (...args) => {
      const result = left > 0 && (await write(...args));
      left -= 1;
      if (left < 0) throw new Error("killed");
      return result;
    };
  const isDead = () => left < 0;
  return { ...store, transact: mortal(store.transact), change: mortal(store.change), isDead };
}

describe("a crash after each commit", () => {
  const byText = (desk, { chat, ticketId }) =>
    desk.customers.chat(chat.caller, { ticketId, message: "yes" });
  const byButton = (desk, offer) => offer.accept(desk);
  const byApproval = (desk, offer) => desk.operators.approve(offer.id, "Ana");

  test.each([
    ["a typed yes", MUG, byText, [972]],
    ["the button", MUG, byButton, [972]],
    ["an order's cancellation", "Cancel ORD-3304", byText, [2399]],
    ["an approval", "Refund ORD-3306", byApproval, [24_900]],
    ["a subscription's cancellation", "Cancel my subscription", byText, []],
  ])("of %s is finished by a restart, once", async (_, message, act, paid) => {
    let crashes = 0;
    for (let died = true; died; crashes += Number(died)) {
      const faults = forgetfulShop();
      const desk = await moneyDesk({ faults });
      const offer = await desk.offer(message);
      if (offer.needsApproval) await offer.accept();

      const store = dyingAfter(desk.store, crashes + 1);
      await Promise.allSettled([act(await desk.restart({ store, faults }), offer)]);
      died = store.isDead();
      await (await desk.restart({ faults })).recover();

      const point = `after commit ${crashes + 1}`;
      expect(await desk.paid(), point).toEqual(paid);
      expect((await offer.told()).at(-1), point).toBe("succeeded");
      expect(await offer.escalations(), point).toEqual([]);
      expect(await desk.store.tickets.unfinished(), point).toEqual([]);
    }
    expect(crashes).toBeGreaterThanOrEqual(3);
  });
});

test("two desks that recover one database side by side pay once", async () => {
  const desk = await moneyDesk();
  const offer = await desk.offer(MUG);
  desk.faults.account = down;
  await offer.accept();
  const faults = forgetfulShop();
  const desks = [await desk.restart({ faults }), await desk.restart({ faults })];
  await Promise.all(desks.map((it) => it.recover()));
  expect(await desk.paid()).toEqual([972]);
});
