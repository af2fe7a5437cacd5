import { expect, test } from "vitest";
import { accountSchema, EMPTY_ACCOUNT } from "../../domain/shop.ts";
import { createStripeShop } from "../../integrations/stripe/stripe-shop.ts";
import { fakeStripe } from "../support/fake-stripe.ts";
import {
  charge,
  customer,
  invoice,
  invoicePayment,
  item,
  product,
  subscription,
} from "../support/fake-stripe-objects.ts";

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

async function open(objects, orders?) {
  const known = [customer("cus_a"), customer("cus_b"), product("prod_plus", "Plus")];
  const stripe = await fakeStripe([...known, ...objects]);
  const shop = createStripeShop({ ...stripe.options, orders });
  return {
    stripe,
    shop,
    read: async (id = "cus_a") => accountSchema.parse(await shop.account(id)),
  };
}

/** An order source whose customer 42 has one order for each of these charge ids. */
function source(chargeIds, stripeId = "cus_a") {
  const orders = chargeIds.map((chargeId, index) => ({
    id: `order_${index}`,
    customerId: "42",
    status: "delivered",
    currency: "USD",
    items: [{ id: "mug", name: "Mug", quantity: 1, unitAmount: 1000 }],
    placedAt: "2026-06-01",
    chargeId,
  }));
  return { account: async () => ({ ...EMPTY_ACCOUNT, customer: { id: "42", stripeId }, orders }) };
}

const ties = ({ charges }) => Object.fromEntries(charges.map((it) => [it.id, it.orderId ?? null]));
const refundOf = (chargeId) => ({
  key: chargeId,
  customerId: "42",
  chargeId,
  amount: 100,
  currency: "USD",
});

test("an account takes five requests, with no telemetry", async () => {
  const { stripe, read } = await open([charge("ch_1"), invoice("in_1"), subscription("sub_1")]);
  await read();
  expect(stripe.requests).toHaveLength(5);
  expect(JSON.stringify(stripe.requests)).not.toMatch(/telemetry/i);
});

test("a plan goes by its price's name, or its id, while products cannot be read", async () => {
  const named = subscription("sub_2", { items: [item({ nickname: "Pro" })] });
  const { stripe, read } = await open([subscription("sub_1"), named]);
  stripe.inject("GET /v1/products", "forbid");
  expect((await read()).subscriptions.map(({ plan }) => plan).sort()).toEqual(["Pro", "sub_1"]);
});

test("a field that follows from another may be left out, and a price is never made up", async () => {
  const { read } = await open([
    { ...charge("ch_1"), captured: undefined },
    subscription("sub_1", { currency: undefined, items: [item({ unit_amount: undefined })] }),
  ]);
  expect(await read()).toMatchObject({
    charges: [{ status: "succeeded", amount: 1000 }],
    subscriptions: [{ currency: "USD", plan: expect.stringContaining("price varies") }],
  });
});

test("a thousand charges are all read, and one more is an error", async () => {
  const charges = times(1001, (index) => charge(`ch_${index}`));
  expect((await (await open(charges.slice(1))).read()).charges).toHaveLength(1000);
  await expect((await open(charges)).read()).rejects.toThrow("more than 1000 charges");
});

test.each(["", ".", ".."])("the customer id %j does not list everyone's records", async (id) => {
  expect(await (await open([charge("ch_1")])).read(id)).toEqual(EMPTY_ACCOUNT);
});

test("a deleted customer is not known", async () => {
  const { read } = await open([customer("cus_gone", { deleted: true })]);
  expect(await read("cus_gone")).toEqual(EMPTY_ACCOUNT);
});

test("a partly captured charge is worth what was captured, less dashboard refunds", async () => {
  const { stripe, read } = await open([charge("ch_1", { amount_captured: 600 })]);
  stripe.refundInDashboard("ch_1", 250);
  expect((await read()).charges).toMatchObject([{ amount: 600, refundedAmount: 250 }]);
});

test("a charge is tied to its order by its id, its intent or its metadata", async () => {
  const metadata = { order_id: "order_2" };
  const charges = [
    charge("ch_id", { metadata }),
    charge("ch_intent"),
    charge("ch_metadata", { metadata }),
    charge("ch_stray", { metadata: { order_id: "not_theirs" } }),
  ];
  const { read } = await open(charges, source(["ch_id", "pi_ch_intent", undefined]));
  const account = await read("42");
  expect(ties(account)).toEqual({
    ch_id: "order_0",
    ch_intent: "order_1",
    ch_metadata: "order_2",
    ch_stray: null,
  });
  expect(new Set(account.charges.map(({ customerId }) => customerId))).toEqual(new Set(["42"]));
});

test("an order claims a guest's charge, once, but never another customer's", async () => {
  const guests = ["ch_guest", "ch_intent", "ch_unnamed"].map((id) =>
    charge(id, { customer: null }),
  );
  const named = [
    "ch_guest",
    "pi_ch_intent",
    "pi_ch_guest",
    "ch_b",
    "pi_ch_b",
    "ch_none",
    "PAYPAL-1",
  ];
  const { shop, stripe, read } = await open(
    [...guests, charge("ch_b", { customer: "cus_b" })],
    source(named, "cus_unknown"),
  );
  const account = await read("42");
  expect(account.charges).toHaveLength(2);
  expect(ties(account)).toEqual({ ch_guest: "order_0", ch_intent: "order_1" });
  expect((await shop.refund(refundOf("ch_b"))).status).toBe("failed");
  expect((await shop.refund(refundOf("ch_unnamed"))).status).toBe("failed");
  expect((await shop.refund(refundOf("ch_intent"))).status).toBe("succeeded");
  expect(stripe.paid()).toEqual([100]);
});

test("a source that answers with another customer opens none of their charges", async () => {
  const { read } = await open(
    [charge("ch_a"), charge("ch_guest", { customer: null })],
    source(["ch_guest"]),
  );
  expect(await read("43")).toEqual(EMPTY_ACCOUNT);
});

test("too many guest orders to look up is an error", async () => {
  const { read } = await open([], source(times(101, (index) => `ch_${index}`)));
  await expect(read("42")).rejects.toThrow("More than 100");
});

test("invoices are tied to charges through all their payments, and drafts are left out", async () => {
  const { read } = await open([
    charge("ch_late"),
    charge("ch_old", { payment_intent: null }),
    invoice("in_1", { number: "A-0001", description: "June", total: 1500, amount_due: 1000 }),
    invoice("in_2"),
    invoice("in_draft", { status: "draft" }),
    ...times(10, (index) => invoicePayment("in_1", `pi_${index}`)),
    invoicePayment("in_1", "pi_ch_late"),
    invoicePayment("in_2", "ch_old"),
  ]);
  const { charges, invoices } = await read();
  expect(charges.map(({ invoiceId }) => invoiceId)).toEqual(["in_1", "in_2"]);
  expect(invoices).toMatchObject([{ id: "in_2" }, { description: "A-0001: June", amount: 1000 }]);
});

test.each([
  ["active", "active"],
  ["trialing", "trialing"],
  ["incomplete", "incomplete"],
  ["past_due", "past_due"],
  ["unpaid", "past_due"],
  ["paused", "paused"],
  ["canceled", "cancelled"],
  ["incomplete_expired", "cancelled"],
])("a subscription that is %s reads as %s", async (status, expected) => {
  const { read } = await open([subscription("sub_1", { status })]);
  expect((await read()).subscriptions[0].status).toBe(expected);
});

test("an unknown status is an error, not a guess", async () => {
  const { read } = await open([subscription("sub_1", { status: "frozen" })]);
  await expect(read()).rejects.toThrow("sub_1 a status that the desk does not know: frozen");
});

test.each([
  [[item({ quantity: 3 }), item({ product: "prod_gone", unit_amount: 50 })], "Plus", 3050],
  [
    [item({ unit_amount: 3000, recurring: { interval_count: 3 } })],
    "Plus (billed every 3 months)",
    1000,
  ],
  [[item({ unit_amount: null })], "Plus (price varies, shown as last billed)", 777],
  [
    [item({ recurring: { usage_type: "metered" } })],
    "Plus (price varies, shown as last billed)",
    777,
  ],
])("a subscription's price is stated truly (%#)", async (items, plan, amount) => {
  const { read } = await open([
    subscription("sub_1", { items }),
    invoice("in_1", { subscription: "sub_1", amount_due: 555 }),
    invoice("in_2", { subscription: "sub_1", amount_due: 777 }),
  ]);
  expect((await read()).subscriptions).toMatchObject([{ plan, amount, interval: "month" }]);
});

test("a cancellation date ends the renewals only if it falls within the period", async () => {
  const end = item().current_period_end;
  const { read } = await open([
    subscription("sub_later", { cancel_at: end + 1 }),
    subscription("sub_now", { cancel_at: end }),
  ]);
  expect((await read()).subscriptions.map((it) => it.cancelAtPeriodEnd)).toEqual([true, false]);
});
