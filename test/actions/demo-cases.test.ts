import { expect, test } from "vitest";
import { testDesk } from "../support/desk.ts";

// The table in demo/README.md, as a visitor would try it.

test.each([
  ["cus_demo", "Refund ORD-3300", 4900],
  ["cus_demo", "Refund ORD-3301", 3600],
  ["cus_demo", "Refund one mug from ORD-3303", 972],
  ["cus_demo", "Cancel ORD-3304", 2399],
  ["cus_demo", "I was charged twice for ORD-3307", 2400],
  ["cus_itemised", "Refund the mouse from ORD-3320", 2592],
  ["cus_twins", "Refund the $20 storage box from ORD-3322", 2000],
  ["cus_repeat", "Refund ORD-3323", 1600],
  ["cus_double", "I was charged twice for INV-7006", 999],
  ["cus_unshipped", "Cancel the socks from #1035", 1800],
  ["cus_final", "Return #1036", 900],
  ["cus_final", "Return #1038", 1200],
])("%s: %j is paid %i on a yes", async (customerId, message, amount) => {
  const desk = await testDesk();
  const chat = desk.conversation(customerId);
  expect((await chat.say(message)).offer).toMatchObject({ amount, needsApproval: false });
  await chat.say("yes");
  expect(await desk.paid(customerId)).toEqual([amount]);
});

test.each([
  ["cus_demo", "Refund ORD-3306", 24_900, "above_threshold"],
  ["cus_demo", "Refund INV-7001", 999, "subscription_charge"],
  ["cus_demo", "Refund INV-7002", 999, "subscription_charge"],
  ["cus_undated", "Refund ORD-3314", 2200, "no_delivery_date"],
  ["cus_refunded", "Refund all of ORD-3315", 3000, "refunded_elsewhere"],
  ["cus_euro", "Refund ORD-3318", 2900, "no_threshold"],
  ["cus_yen", "Refund ORD-3319", 4800, "no_threshold"],
  ["cus_large", "Cancel ORD-3321", 50_300, "above_threshold"],
])("%s: %j is paid %i on approval", async (customerId, message, amount, rule) => {
  const desk = await testDesk();
  const chat = desk.conversation(customerId);
  const { offer } = await chat.say(message);
  await chat.say("yes");
  expect(await desk.paid(customerId)).toEqual([]);
  expect((await desk.operators.approve(offer.id, "Ana")).approvalRules).toEqual([rule]);
  expect(await desk.paid(customerId)).toEqual([amount]);
});

test.each([
  ["cus_demo", "Refund ORD-3301, it is damaged", "damaged_after_window"],
  ["cus_demo", "I want a refund for ORD-3302 under warranty", "warranty"],
  ["cus_demo", "Refund ORD-3305", "in_transit"],
  ["cus_final", "The scarf from #1036 is torn, refund it", "final_sale_damaged"],
  ["cus_split", "Refund ORD-3310", "split_payment"],
  ["cus_disputed", "Refund ORD-3311", "disputed_charge"],
  ["cus_uncaptured", "Cancel ORD-3312", "amount_mismatch"],
  ["cus_mismatch", "Refund all of ORD-3313", "amount_mismatch"],
  ["cus_lost", "ORD-3329 never arrived, I want a refund", "in_transit"],
])("%s: %j goes to a person", async (customerId, message, reason) => {
  const chat = (await testDesk()).conversation(customerId);
  expect((await chat.say(message)).status).toBe("with_human");
  expect(await chat.events("escalated")).toMatchObject([{ escalation: { reason } }]);
});

test.each([
  ["cus_demo", "Refund ORD-3302", /60 days.*a person/s],
  ["cus_demo", "Where is ORD-3305?", /on its way/],
  ["cus_demo", "Why did my payment fail?", /expired/],
  ["cus_demo", "Refund ORD-9999", /find/],
  ["cus_refunded", "Refund ORD-3316", /already been refunded/],
  ["cus_refunded", "Refund ORD-3317", /already been refunded/],
  ["cus_repeat", "I want to return the water filter", /Which(?=.*ORD-3323)(?=.*ORD-3324)/s],
  ["cus_plans", "Cancel my subscription", /Which/],
  ["cus_leaving", "Cancel my subscription", /not (to )?renew/],
  ["cus_final", "Exchange the swim shorts", /Final sale/],
  ["cus_empty", "I want a refund", /no orders|any orders/],
])("%s: %j is answered with no offer", async (customerId, message, reply) => {
  const answer = await (await testDesk()).conversation(customerId).say(message);
  expect(answer.reply).toMatch(reply);
  expect(answer.offer).toBeUndefined();
});

test.each([
  ["cus_itemised", Array(3).fill("Refund one cable from ORD-3320"), [833, 833, 834]],
  ["cus_frequent", [3325, 3326, 3327, 3328].map((n) => `Refund ORD-${n}`), [600, 700, 900]],
])("%s: a run of requests pays what policy allows", async (customerId, messages, paid) => {
  const desk = await testDesk();
  const chat = desk.conversation(customerId);
  for (const message of messages) {
    expect((await chat.say(message)).offer).toBeDefined();
    await chat.say("yes");
  }
  expect((await desk.paid(customerId)).toSorted()).toEqual(paid);
});

test("a setting that names its tag makes #1038 final sale", async () => {
  const desk = await testDesk({ settings: { returns: { finalSale: { tags: ["clearance"] } } } });
  expect((await desk.conversation("cus_final").say("Return #1038")).reply).toMatch(/Final sale/);
});

test("a daily cap below $49.00 holds ORD-3300", async () => {
  const desk = await testDesk({ settings: { refunds: { dailyCap: { USD: 4899 } } } });
  const chat = desk.conversation();
  await chat.say("Refund ORD-3300");
  expect((await chat.say("yes")).status).toBe("awaiting_approval");
  expect(await desk.paid()).toEqual([]);
});
