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
async function offered(request, { alone = false } = {}) {
  const stripe = await fakeStripe(demo);
  const clock = fakeClock();
  const wrapShop = (file) =>
    createStripeShop({ ...stripe.options, clock, orders: alone ? undefined : file });
  const desk = await testDesk({ clock, wrapShop });
  const chat = desk.conversation();
  const { offer } = await chat.say(request);
  return {
    stripe,
    desk,
    chat,
    offer,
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
  expect(readStripeWebhook(stripe.settle("re_1", end))).toBe(offer.id);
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
