import { expect, test } from "vitest";
import { DEMO_SHOP } from "../../app/paths.ts";
import { DAY_MS, HOUR_MS } from "../../domain/clock.ts";
import { readShopFile } from "../../integrations/shop-file/shop-file.ts";
import { createStripeShop } from "../../integrations/stripe/stripe-shop.ts";
import { readStripeWebhook } from "../../integrations/stripe/webhook.ts";
import { fakeClock, testDesk } from "../support/desk.ts";
import { fakeStripe } from "../support/fake-stripe.ts";
import { objectsOf } from "../support/fake-stripe-objects.ts";

const REFUNDS = "POST /v1/refunds";
const MUG = "Refund one mug from ORD-3303";
const EARBUDS = "I want a refund for ORD-3300";
const demo = objectsOf(readShopFile(DEMO_SHOP));

/** A desk on Stripe and the demo's orders, which has just made an offer. */
async function offered(request, { alone = false, changes = {} } = {}) {
  const stripe = await fakeStripe(demo.map((it) => ({ ...it, ...changes[it.id] })));
  const clock = fakeClock();
  const wrapShop = (file) =>
    createStripeShop({ ...stripe.options, clock, orders: alone ? undefined : file });
  const desk = await testDesk({ clock, wrapShop });
  const chat = desk.conversation();
  const { offer, reply } = await chat.say(request);
  return {
    stripe,
    desk,
    chat,
    offer,
    reply,
    status: async () => (await desk.store.ledger.get(offer.id)).status,
    restart: () => testDesk({ clock, wrapShop, store: desk.store }),
    async recoverAfter(ms, which = desk) {
      clock.advance(ms);
      await which.recover();
    },
  };
}

test.each([
  [MUG, "lose-request", 972],
  [MUG, "lose-response", 972],
  [MUG, "500-after", 972],
  [MUG, "rate-limit", 972],
  ["Cancel ORD-3304", "lose-response", 2399],
  ["I was charged twice", "500-after", 2400],
])("%j is paid once, in the same turn, after %s", async (request, fault, amount) => {
  const { stripe, desk, chat, status } = await offered(request);
  stripe.inject(REFUNDS, fault);
  await chat.say("yes");
  expect([await status(), stripe.paid()]).toEqual(["succeeded", [amount]]);
  expect(await desk.paid()).toEqual([]);
});

test("a payment lost in an outage is found after its key expires and the desk restarts", async () => {
  const { stripe, chat, status, restart, recoverAfter } = await offered(MUG);
  stripe.inject(REFUNDS, "go-down");
  expect((await chat.say("yes")).status).toBe("with_human");
  expect([await status(), stripe.paid()]).toEqual(["paying", [972]]);
  stripe.heal();
  stripe.expireKeys();
  await recoverAfter(2 * DAY_MS, await restart());
  expect([await status(), stripe.paid()]).toEqual(["succeeded", [972]]);
});

test("a 500 that is replayed for ever goes to a person, who can pay it once they have given it up", async () => {
  const { stripe, desk, chat, offer, status, restart, recoverAfter } = await offered(MUG);
  stripe.inject(REFUNDS, "500-before");
  const { ticketId, status: ticketStatus } = await chat.say("yes");
  expect(ticketStatus).toBe("with_human");
  await recoverAfter(HOUR_MS);
  expect([await status(), stripe.paid()]).toEqual(["paying", []]);
  stripe.expireKeys();
  await recoverAfter(DAY_MS, await restart());
  expect([await status(), stripe.paid()]).toEqual(["paying", []]);

  await desk.operators.offers.settle(offer.id, { outcome: "failed", acceptRisk: true });
  const byHand = { chargeId: "ch_3303", amount: 972, requestId: "again", operator: "Ana" };
  await desk.operators.refund(ticketId, byHand);
  expect(stripe.paid()).toEqual([972]);
  expect((await desk.operators.resolve(ticketId, "Ana")).status).toBe("resolved");
});

test.each([
  ["succeeded", [972], false],
  ["failed", [], true],
])("a pending refund that ends as %s is followed there", async (end, paid, escalated) => {
  const { stripe, chat, offer, status, recoverAfter } = await offered(MUG);
  stripe.newRefundStatus = "pending";
  await chat.say("yes");
  expect(await status()).toBe("pending");
  expect(await readStripeWebhook(stripe.settle("re_1", end), stripe.options)).toBe(offer.id);
  await recoverAfter(HOUR_MS);
  expect([await status(), stripe.paid()]).toEqual([end, paid]);
  expect((await chat.events("escalated")).length > 0).toBe(escalated);
  expect(stripe.posts()).toHaveLength(1);
});

test("a refund made in the dashboard after the offer is not paid again", async () => {
  const { stripe, chat, status } = await offered(EARBUDS);
  stripe.refundInDashboard("ch_3300", 4900);
  await chat.say("yes");
  expect([await status(), stripe.paid()]).toEqual(["failed", [4900]]);
});

test("with Stripe alone, a subscription ends although the answer is lost", async () => {
  const { stripe, chat, status } = await offered("Cancel my subscription", { alone: true });
  stripe.inject("POST", "lose-response");
  await chat.say("yes");
  expect(await status()).toBe("succeeded");
  expect(stripe.find("subscription", "sub_5100").cancel_at_period_end).toBe(true);
  expect(stripe.posts()).toHaveLength(1);
});

test.each([
  [{ status: "paused" }, "It is paused."],
  [{ pause_collection: { behavior: "void" } }, "It is paused."],
  [{ status: "incomplete" }, "not active yet"],
])("a subscription with %o is given no day of renewal", async (sub_5100, told) => {
  const { reply } = await offered("When does my subscription renew?", { changes: { sub_5100 } });
  expect(reply).toContain(told);
  expect(reply).not.toContain("renews");
});

test.each([
  ["Cancel my subscription", { sub_5100: { status: "paused" } }, "period never ends"],
  ["Cancel my subscription", { sub_5100: { status: "incomplete" } }, "first payment"],
  ["Cancel my subscription", { sub_5100: { schedule: "sub_sched_1" } }, "A schedule"],
  [EARBUDS, { ch_3300: { transfer_data: { destination: "acct_1" } } }, "Connect"],
  [EARBUDS, { ch_3300: { transfer_group: "group_1" } }, "Connect"],
])("%j with %j goes to a person before any offer", async (request, changes, why) => {
  const { stripe, chat, offer } = await offered(request, { changes });
  expect([offer, stripe.posts()]).toEqual([undefined, []]);
  expect(await chat.events("escalated")).toMatchObject([
    { escalation: { reason: "unsupported", detail: expect.stringContaining(why) } },
  ]);
});

test("an operator is sent to the dashboard for a Connect charge, but a seller's own is refunded", async () => {
  const changes = { ch_3300: { application_fee_amount: 100 }, ch_3303: { transfer: "tr_1" } };
  const { stripe, desk, chat } = await offered(EARBUDS, { changes });
  const { ticketId } = await chat.say("yes");
  const byHand = { chargeId: "ch_3303", amount: 972, requestId: "one", operator: "Ana" };
  await expect(desk.operators.refund(ticketId, byHand)).rejects.toThrow("reverse the transfer");
  expect(stripe.paid()).toEqual([4900]);
});

test("a subscription that is paused after the offer is not said to end", async () => {
  const { stripe, chat, status } = await offered("Cancel my subscription");
  stripe.find("subscription", "sub_5100").status = "paused";
  await chat.say("yes");
  expect([await status(), stripe.posts()]).toEqual(["failed", []]);
});

test("a part-paid invoice is told with what is still owed", async () => {
  const { id } = demo.find((it) => it.object === "invoice" && it.customer === "cus_demo");
  const changes = { [id]: { status: "open", amount_due: 5000, amount_remaining: 1250 } };
  const { reply } = await offered(`Show me invoice ${id}`, { changes });
  expect(reply).toMatch(/\$50\.00.*\$12\.50 is still owed/);
});
