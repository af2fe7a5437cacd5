import fc from "fast-check";
import { expect, test } from "vitest";
import { DAY_MS, HOUR_MS, later } from "../../domain/clock.ts";
import { createShopifyShop } from "../../integrations/shopify/shopify-shop.ts";
import { move } from "../../lab/trial/moves.ts";
import { fakeClock, NOW } from "../support/desk.ts";
import { fakeShopify } from "../support/fake-shopify.ts";
import { faultyDesk } from "../support/faults.ts";
import { acme } from "../support/shopify/acme.ts";
import { outstandingOf, worthOf } from "../support/shopify/state.ts";

const NO_APPROVALS = { refunds: { approvalAbove: { USD: 100_000 }, dailyCap: { USD: 1_000_000 } } };

const ago = (days) => later(new Date(NOW), -days * DAY_MS);
const refund = (ref, itemId?, quantity = 1, to = null) =>
  move.call("offer_refund", {
    ref,
    items: itemId ? [{ itemId, quantity }] : null,
    reason: "other",
    to,
  });
const exchange = (ref, itemId, variantId, quantity = 1) =>
  move.call("offer_exchange", {
    ref,
    items: [{ itemId, variantId, quantity }],
    paymentMethodId: null,
  });

/** A desk on Shopify, whose refund agent makes the call that it is given. */
async function shopifyDesk(seed, settings = {}) {
  const clock = fakeClock();
  const fake = await fakeShopify(acme(clock.now(), seed), clock);
  let next = null;
  const desk = await faultyDesk(
    ({ agent }) => (agent === "refund" ? next : move.transfer("refund")),
    {
      clock,
      settings,
      wrapShop: () => createShopifyShop(fake.options),
    },
  );
  async function ask(call, customerId = "7") {
    next = call;
    const chat = desk.conversation(customerId);
    return { chat, ...(await chat.say("Please help with my order. I now live at 9 Elm St.")) };
  }
  /** The offer as it stands after a yes. */
  async function accept(call, customerId?) {
    const { chat, offer, reply } = await ask(call, customerId);
    expect(offer, reply).toBeDefined();
    await chat.say("yes");
    return desk.store.ledger.get(offer.id);
  }
  const approve = async ({ id }) => (await desk.operators.offers.approve(id, "Ana")).status;
  return {
    fake,
    desk,
    clock,
    ask,
    accept,
    approve,
    owing: (id) => outstandingOf(fake.state.order(id)),
  };
}

test("a refund takes one read to offer, and four calls to pay", async () => {
  const { fake, ask } = await shopifyDesk();
  const { chat, reply } = await ask(refund("#1001", "12"));
  expect(reply).toMatch(/\$11\.69.*Visa ending in 4242/s);
  expect(fake.calls.splice(0)).toEqual(["token", "shop", "customer"]);
  await chat.say("yes");
  expect([fake.calls, fake.paid()]).toEqual([
    ["customer", "node", "order", "refundCreate"],
    [1169],
  ]);
});

test("goods that must come back get a return at once, and their refund once they have", async () => {
  const { fake, accept, approve, owing } = await shopifyDesk();
  const offer = await accept(refund("#1001", "11", 3));
  const [made] = fake.state.order("5001").returns;
  expect([offer.status, made.lines[0].processed, fake.paid()]).toEqual([
    "awaiting_approval",
    0,
    [],
  ]);
  expect(await approve(offer)).toBe("succeeded");
  expect([made.lines[0].processed, fake.paid(), owing("5001")]).toEqual([3, [8660], 0]);
});

test("store credit and its bonus reach the customer's balance, and leave the rest refundable", async () => {
  const { fake, accept } = await shopifyDesk({}, { storeCredit: { bonusPercent: 10 } });
  await accept(refund("#1001", "12", 1, "store_credit"));
  expect(fake.state.customer("7").credits.map(({ amount }) => amount)).toEqual([1169, 116]);
  expect((await accept(refund("#1001", "12"))).status).toBe("succeeded");
});

test("an order can be changed, cut down and then cancelled, and all of its money goes back", async () => {
  const { fake, accept, owing } = await shopifyDesk({}, NO_APPROVALS);
  const statuses = [];
  for (const call of [exchange("#1002", "21", "101"), refund("#1002", "22"), refund("#1002")]) {
    statuses.push((await accept(call)).status);
  }
  expect(statuses).toEqual(["succeeded", "succeeded", "succeeded"]);
  expect([fake.paid(), owing("5002")]).toEqual([[487, 1299, 10_121], 0]);
});

test("what Shopify cannot do safely goes to a person before anything is offered", async () => {
  const shirt = { id: "1", variant: "102" };
  const parcel = { deliveredAt: ago(1) };
  const { fake, ask } = await shopifyDesk({
    orders: [
      { id: "1231", transactions: [{ gateway: "manual" }] },
      { id: "1232", lines: [shirt], packing: true },
      { id: "1233", lines: [{ ...shirt, attributes: ["Monogram"] }] },
      { id: "1234", lines: [shirt], parcel },
    ],
  });
  const [{ id: fulfillmentLineItemId }] = fake.state.order("1234").parcels[0].items;
  const returnLineItems = [{ fulfillmentLineItemId, quantity: 1, returnReasonNote: "" }];
  fake.admin.returnCreate({ returnInput: { orderId: "1234", returnLineItems } });
  const address = {
    ...{ name: null, line1: "9 Elm St", line2: null, city: "Austin" },
    ...{ region: "TX", postcode: "78701", country: "US" },
  };

  for (const [what, call] of Object.entries({
    "a dearer variant": exchange("#1001", "11", "104"),
    "a bank transfer": refund("#1231"),
    "cancelling what is being packed": refund("#1232"),
    "changing it": exchange("#1232", "1", "103"),
    "moving it": move.call("offer_address_change", { ref: "#1232", address }),
    "a personalised item": exchange("#1233", "1", "103"),
    "a refund of goods in another return": refund("#1234"),
    "their exchange": exchange("#1234", "1", "103"),
  })) {
    const { offer, chat } = await ask(call);
    const { escalation } = (await chat.events()).find(({ type }) => type === "escalated") ?? {};
    expect([offer, escalation?.reason], what).toEqual([undefined, "unsupported"]);
    expect(escalation.detail, what).toMatch(
      /difference_charge|outside|warehouse|personalised|open return/,
    );
  }
});

test("with no delivery date, a return is never late, and needs approval", async () => {
  const { accept } = await shopifyDesk({ orders: [{ id: "1234", at: ago(200), parcel: {} }] });
  expect(await accept(refund("#1234"))).toMatchObject({
    ...{ status: "awaiting_approval", approvalRules: ["no_delivery_date"] },
    terms: { amount: 1200, fee: 0 },
  });
});

test("an exchange whose request is lost goes to a person, and recovery finishes it", async () => {
  const { fake, desk, clock, accept } = await shopifyDesk();
  fake.inject("returnCreate", "lose-request");
  const { id, status, ticketId } = await accept(exchange("#1001", "11", "101"));
  expect([
    status,
    (await desk.store.tickets.events(ticketId)).some(({ type }) => type === "escalated"),
  ]).toEqual(["paying", true]);
  clock.advance(HOUR_MS);
  await desk.recover();
  expect([
    (await desk.store.ledger.get(id)).status,
    fake.state.order("5001").returns.length,
    fake.paid(),
  ]).toEqual(["succeeded", 1, [481]]);
});

test("whatever the tax and the discount, the desk's amounts are Shopify's to within a cent", async () => {
  const pricing = fc.record({
    taxRate: fc.constantFrom(0, 0.0625, 0.08875, 0.19, 0.255),
    taxesIncluded: fc.boolean(),
    discount: fc.integer({ min: 0, max: 5000 }),
    variant: fc.constantFrom("101", "103"),
    delivered: fc.boolean(),
  });
  const samples = fc.sample(pricing, { numRuns: 16, seed: 15 });
  const customers = samples.map((_, index) => ({ id: String(100 + index) }));
  const orders = samples.map(({ discount, delivered, taxRate, taxesIncluded }, index) => ({
    ...{ id: String(100 + index), customer: String(100 + index), taxRate, taxesIncluded },
    lines: [{ id: "1", variant: "102", quantity: 7, discount }],
    parcel: delivered ? { deliveredAt: ago(1) } : undefined,
  }));
  const { fake, accept, owing } = await shopifyDesk({ orders }, NO_APPROVALS);
  fake.state.customers.push(...customers.map((it) => ({ ...it, credits: [], metafields: [] })));
  for (const it of fake.state.products[0].variants) it.stock = 100;
  for (const [index, { id }] of orders.entries()) {
    const about = JSON.stringify(samples[index]);
    const order = fake.state.order(id);
    const swap = await accept(exchange(`#${id}`, "1", samples[index].variant), id);
    expect([swap.status, swap.approvalRules], about).toEqual(["succeeded", []]);
    expect([-1, 0], about).toContain(owing(id));
    const { status, terms } = await accept(refund(`#${id}`, "1"), id);
    expect(status, about).toBe("succeeded");
    expect(
      Math.abs(terms.amount - worthOf(order, order.lines[0], 1).total),
      about,
    ).toBeLessThanOrEqual(1);
  }
});
