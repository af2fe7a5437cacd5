import { describe, expect, onTestFinished, test } from "vitest";
import { ABILITIES, ORDER_ABILITIES } from "../../domain/change.ts";
import { accountSchema, EMPTY_ACCOUNT } from "../../domain/shop.ts";
import { createApp } from "../../examples/shop-server/app.js";
import { createFileShop } from "../../integrations/shop-file/file-shop.ts";
import { parseShop } from "../../integrations/shop-file/shop-file.ts";
import { createHttpShop } from "../../integrations/shop-http/http-shop.ts";
import { createShopifyShop } from "../../integrations/shopify/shopify-shop.ts";
import { createStripeShop } from "../../integrations/stripe/stripe-shop.ts";
import { openStore } from "../../store/store.ts";
import { fakeClock } from "../support/desk.ts";
import { fakeShopify } from "../support/fake-shopify.ts";
import { fakeStripe, listen } from "../support/fake-stripe.ts";
import { objectsOf } from "../support/fake-stripe-objects.ts";
import { numbering, seedOf } from "../support/shopify/from-records.ts";
import { describeChanges } from "./change-contract.ts";
import { SHOP } from "./change-records.ts";

const ODD = "a/b ?#%é";
const at = "2026-06-01T00:00:00.000Z";
const money = { customerId: "cus_a", amount: 1000, currency: "USD" };
const items = [{ id: "mug", name: "Mug", quantity: 1, unitAmount: 1000 }];
const order = (id, status, more) => ({ ...money, id, status, items, placedAt: at, ...more });
const charge = (id, more) => ({ ...money, id, createdAt: at, ...more });
const plan = (id, more) => ({
  ...money,
  id,
  plan: "Plus",
  status: "active",
  currentPeriodEnd: at,
  ...more,
});

const records = parseShop(
  {
    customers: [
      { id: "cus_a", name: "Ann", email: "ann@example.com" },
      { id: "cus_b" },
      { id: ODD },
    ],
    orders: [
      order("placed", "placed", { chargeId: "ch_1" }),
      order("shipped", "shipped"),
      order("theirs", "placed", { customerId: "cus_b" }),
    ],
    charges: [
      charge("ch_1"),
      charge("ch_invoice", { invoiceId: "in_1" }),
      charge("ch_part", { orderId: "shipped", refundedAmount: 700 }),
      charge("ch_disputed", { disputed: true }),
      charge("ch_uncaptured", { status: "uncaptured" }),
      charge("ch_pending", { status: "pending" }),
      charge("ch_failed", { status: "failed" }),
      charge("ch_JPY", { currency: "JPY" }),
      charge("ch_KWD", { currency: "KWD" }),
      charge("ch_theirs", { customerId: "cus_b" }),
      charge("ch_odd", { customerId: ODD }),
    ],
    subscriptions: [
      plan("sub_1"),
      plan("sub_ended", { status: "cancelled" }),
      plan("sub_theirs", { customerId: "cus_b" }),
    ],
    invoices: [{ ...money, id: "in_1", subscriptionId: "sub_1", status: "paid", createdAt: at }],
  },
  "contract",
);

async function fileShop(data = records) {
  const clock = fakeClock();
  const store = await openStore({ url: ":memory:", clock });
  onTestFinished(() => store.close());
  return createFileShop(data, store.shopBook, clock);
}

async function httpShop(data = records) {
  const entries = [];
  const book = { entries, add: (entry) => entries.push(entry) };
  const url = await listen(createApp({ token: "token", records: data, book }));
  return createHttpShop({ url, token: "token", timeoutMs: 8000 });
}

async function stripeShop(orders?, data = records) {
  return createStripeShop({ ...(await fakeStripe(objectsOf(data))).options, orders });
}

async function shopifyShop(data) {
  return createShopifyShop((await fakeShopify(seedOf(data), fakeClock())).options);
}

/** Shopify under this suite's ids. It holds a charge only on an order, so it has more orders. */
async function shopifyByName() {
  const { toNumbers, fromNumbers } = numbering();
  const shop = await shopifyShop(toNumbers(records));
  const byName = (call) => async (write) => fromNumbers(await call(toNumbers(write)));
  return {
    ...Object.fromEntries(Object.entries(shop).map(([name, call]) => [name, byName(call)])),
    account: (id) => byName((it) => shop.account(it.id))({ id }),
  };
}

const WITH_ORDERS = {
  file: fileShop,
  HTTP: httpShop,
  "Stripe beside a file": async () => stripeShop(await fileShop()),
  "Stripe beside HTTP": async () => stripeShop(await httpShop()),
};

const write = (more = {}) => ({ ...money, key: "off_1", chargeId: "ch_1", amount: 400, ...more });
const byId = (list) => list.toSorted((a, b) => a.id.localeCompare(b.id));
const recordOf = async (shop, list, id, customerId = "cus_a") =>
  (await shop.account(customerId))[list].find((it) => it.id === id);
const refunded = async (shop, id = "ch_1") => (await recordOf(shop, "charges", id)).refundedAmount;

const WITH_BILLING = { ...WITH_ORDERS, "Stripe alone": stripeShop };

describe.each(Object.entries(WITH_BILLING))("billing: %s", (_, open) => {
  test("gives the customer's own money records, and no others", async () => {
    const account = accountSchema.parse(await (await open()).account("cus_a"));
    expect(account.customer).toEqual(records.customers[0]);
    for (const list of ["charges", "subscriptions", "invoices"]) {
      const untied = (all) => byId(all).map((it) => ({ ...it, orderId: undefined }));
      const own = records[list].filter(({ customerId }) => customerId === "cus_a");
      expect(untied(account[list])).toEqual(untied(own));
    }
  });

  test("ends the customer's own subscription with its period", async () => {
    const shop = await open();
    const cancel = (key, subscriptionId) =>
      shop.cancelSubscription({ ...write({ key }), subscriptionId });
    expect([await cancel("a", "sub_1"), await cancel("a", "sub_1")]).toEqual([
      "cancelled",
      "cancelled",
    ]);
    expect(await recordOf(shop, "subscriptions", "sub_1")).toMatchObject({
      status: "active",
      cancelAtPeriodEnd: true,
    });
    expect(await cancel("b", "sub_ended")).toBe("cancelled");
    expect(await cancel("c", "sub_none")).toBe("refused");
    expect(await cancel("d", "sub_theirs")).toBe("refused");
    expect((await recordOf(shop, "subscriptions", "sub_theirs", "cus_b")).cancelAtPeriodEnd).toBe(
      false,
    );
  });
});

test("Shopify gives the customer's own charges and orders, and no others", async () => {
  const { customer, charges, orders } = await (await shopifyByName()).account("cus_a");
  const isOwn = ({ customerId }) => customerId === "cus_a";
  const plain = (all) => byId(all.filter(isOwn)).map(({ invoiceId: _, ...it }) => it);
  expect(customer).toMatchObject(records.customers[0]);
  expect(byId(charges)).toMatchObject(plain(records.charges));
  expect(byId(orders.filter(({ id }) => !id.startsWith("ch_")))).toMatchObject(
    plain(records.orders).map(({ chargeId: _, ...it }) => it),
  );
});

describe.each(Object.entries({ ...WITH_BILLING, Shopify: shopifyByName }))("%s", (_, open) => {
  test("has nothing on a customer whom it does not know", async () => {
    expect(await (await open()).account("cus_nobody")).toEqual(EMPTY_ACCOUNT);
  });

  test("takes ids that mean something in a URL", async () => {
    const shop = await open();
    const odd = write({ customerId: ODD, chargeId: "ch_odd", key: "off/1?" });
    expect((await shop.refund(odd)).status).toBe("succeeded");
    expect((await recordOf(shop, "charges", "ch_odd", ODD)).refundedAmount).toBe(400);
  });

  test("finds a refund only once it is made, and only under its key", async () => {
    const shop = await open();
    expect(await shop.findRefund(write())).toBeUndefined();
    const payout = await shop.refund(write());
    expect(payout).toEqual({ status: "succeeded", providerId: expect.any(String) });
    expect(await shop.findRefund(write())).toEqual(payout);
    expect(await shop.findRefund(write({ key: "off_2" }))).toBeUndefined();
  });

  test.each([400, 1000])("pays %i once, however often it is asked", async (amount) => {
    const shop = await open();
    const pay = () => shop.refund(write({ amount }));
    const payouts = [...(await Promise.all([pay(), pay(), pay()])), await pay()];
    expect(payouts).toEqual(Array(4).fill(await shop.findRefund(write({ amount }))));
    expect(await refunded(shop)).toBe(amount);
  });

  test("never pays more than the charge, even to refunds that race", async () => {
    const shop = await open();
    const payouts = await Promise.all(["a", "b", "c"].map((key) => shop.refund(write({ key }))));
    expect(payouts.map(({ status }) => status).sort()).toEqual([
      "failed",
      "succeeded",
      "succeeded",
    ]);
    expect(await refunded(shop)).toBe(800);
  });

  test.each(["JPY", "KWD"])("counts %s in its own minor units", async (currency) => {
    const shop = await open();
    await shop.refund(write({ chargeId: `ch_${currency}`, currency, amount: 250 }));
    expect(await refunded(shop, `ch_${currency}`)).toBe(250);
  });

  test.each([
    ["more than is left", { chargeId: "ch_part" }],
    ["a disputed charge", { chargeId: "ch_disputed" }],
    ["an uncaptured charge", { chargeId: "ch_uncaptured" }],
    ["a pending charge", { chargeId: "ch_pending" }],
    ["a failed charge", { chargeId: "ch_failed" }],
    ["another customer's charge", { chargeId: "ch_theirs" }],
    ["an unknown charge", { chargeId: "ch_none" }],
    ["the wrong currency", { currency: "EUR" }],
    ["nothing", { amount: 0 }],
    ["a fraction", { amount: 1.5 }],
    ["no amount", { amount: undefined }],
  ])("refuses, as a result, to refund %s", async (_, change) => {
    const shop = await open();
    const accounts = () => Promise.all([shop.account("cus_a"), shop.account("cus_b")]);
    const before = await accounts();
    expect(await shop.refund(write(change))).toEqual({ status: "failed" });
    expect(await accounts()).toEqual(before);
  });
});

describe.each(Object.entries(WITH_ORDERS))("orders: %s", (_, open) => {
  test("gives the customer's orders, each tied to its charge", async () => {
    const { orders, charges } = await (await open()).account("cus_a");
    expect(orders).toEqual(records.orders.slice(0, 2));
    const ties = byId(charges).flatMap(({ id, orderId }) => (orderId ? `${id} ${orderId}` : []));
    expect(ties).toEqual(["ch_1 placed", "ch_part shipped"]);
  });
});

describe.each(Object.entries({ ...WITH_ORDERS, Shopify: shopifyByName }))(
  "cancelling: %s",
  (_, open) => {
    test("cancels and refunds an unshipped order under one key", async () => {
      const shop = await open();
      for (const key of ["off_1", "off_1", "off_2"]) {
        expect(await shop.cancelOrder({ ...write({ key }), orderId: "placed" })).toBe("cancelled");
      }
      expect((await recordOf(shop, "orders", "placed")).status).toBe("cancelled");
      expect(await shop.findRefund(write())).toBeUndefined();
      await shop.refund(write({ amount: 1000 }));
      expect(await refunded(shop)).toBe(1000);
    });

    test.each(["shipped", "theirs", "none"])("refuses to cancel the order %s", async (orderId) => {
      expect(await (await open()).cancelOrder({ ...write(), orderId })).toBe("refused");
    });
  },
);

test("Stripe alone has no orders to give or cancel", async () => {
  const shop = await stripeShop();
  const { orders, charges } = await shop.account("cus_a");
  expect([...orders, ...charges.filter(({ orderId }) => orderId)]).toEqual([]);
  expect(await shop.cancelOrder({ ...write(), orderId: "placed" })).toBe("refused");
});

const changing = parseShop(SHOP, "changes");
const notReturns = (abilities) => abilities.filter((it) => it !== "return");

describeChanges("file", { open: () => fileShop(changing), can: notReturns(ABILITIES) });
describeChanges("HTTP", { open: () => httpShop(changing), can: ABILITIES });
describeChanges("Shopify", {
  open: () => shopifyShop(changing),
  can: [
    ...ORDER_ABILITIES.filter((it) => it !== "replacement"),
    "difference_refund",
    "store_credit",
  ],
});

for (const [name, source, can] of [
  ["Stripe beside a file", fileShop, notReturns(ORDER_ABILITIES)],
  ["Stripe beside HTTP", httpShop, ORDER_ABILITIES],
]) {
  describeChanges(name, {
    // Beside Stripe, the source of orders holds none of the charges that its orders name.
    open: async () => stripeShop(await source({ ...changing, charges: [] }), changing),
    can: [...can, "subscription_resumption"],
    forgets: ["subscription_resumption"],
  });
}
