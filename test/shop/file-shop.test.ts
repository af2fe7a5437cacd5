import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { DAY_MS } from "../../domain/clock.ts";
import { sum } from "../../domain/money.ts";
import { EMPTY_ACCOUNT, type Shop } from "../../domain/shop.ts";
import { createFileShop } from "../../integrations/shop-file/file-shop.ts";
import { readShopFile } from "../../integrations/shop-file/shop-file.ts";
import { openStore } from "../../store/store.ts";
import { scratchFolder } from "./scratch.ts";

const DEMO = readShopFile("demo/shop.json");
const customerId = "cus_demo";
const REFUND = { key: "off_1", customerId, chargeId: "ch_3300", amount: 2000, currency: "USD" };

async function openShop({ url = ":memory:", data = DEMO } = {}) {
  const time = { now: Date.parse("2027-01-10T15:00:00Z") };
  const clock = { now: () => new Date(time.now), sleep: async () => {} };
  const store = await openStore({ url, clock });
  onTestFinished(() => store.close());
  return { shop: createFileShop(data, store.shopBook, clock), time, store };
}

async function refunded(shop: Shop) {
  const { charges } = await shop.account(customerId);
  return charges.find(({ id }) => id === "ch_3300")?.refundedAmount;
}

test("pays once under one key, and remembers it after a restart", async () => {
  const url = join(scratchFolder(), "desk.db");
  const { shop, store } = await openShop({ url });
  expect(await shop.findRefund(REFUND)).toBeUndefined();
  const [first, second] = await Promise.all([shop.refund(REFUND), shop.refund(REFUND)]);
  expect(first.status).toBe("succeeded");
  expect(second).toEqual(first);

  await store.close();
  const restarted = await openShop({ url });
  expect(await restarted.shop.findRefund(REFUND)).toEqual(first);
  expect(await refunded(restarted.shop)).toBe(2000);
});

test("never pays beyond the charge, however many refunds race", async () => {
  const { shop } = await openShop();
  const payouts = await Promise.all([..."abcde"].map((key) => shop.refund({ ...REFUND, key })));
  expect(payouts.filter(({ status }) => status === "succeeded")).toHaveLength(2);
  expect(await refunded(shop)).toBe(4000);
});

test.each([
  ["an unknown charge", { chargeId: "ch_0" }],
  ["another customer's charge", { customerId: "cus_empty" }],
  ["a disputed charge", { customerId: "cus_disputed", chargeId: "ch_3311" }],
  ["an uncaptured charge", { customerId: "cus_uncaptured", chargeId: "ch_3312" }],
  ["a charge refunded elsewhere", { customerId: "cus_refunded", chargeId: "ch_3316", amount: 1 }],
  ["another currency", { currency: "EUR" }],
  ["a negative amount", { amount: -1 }],
  ["part of a cent", { amount: 0.5 }],
])("fails a refund of %s", async (_name, change) => {
  const { shop } = await openShop();
  expect(await shop.refund({ ...REFUND, ...change })).toEqual({ status: "failed" });
  expect(await shop.findRefund({ ...REFUND, ...change })).toBeUndefined();
});

test("cancels an unshipped order and refunds it under the same key", async () => {
  const { shop } = await openShop();
  const cancel = { key: REFUND.key, customerId, orderId: "ORD-3304" };
  const refund = { ...REFUND, chargeId: "ch_3304", amount: 2399 };
  expect(await shop.cancelOrder(cancel)).toBe("cancelled");
  expect(await shop.cancelOrder({ ...cancel, key: "off_2" })).toBe("cancelled");
  expect(await shop.findRefund(refund)).toBeUndefined();
  await shop.refund(refund);

  const { orders, charges } = await shop.account(customerId);
  expect(orders.find(({ id }) => id === "ORD-3304")?.status).toBe("cancelled");
  expect(charges.find(({ id }) => id === "ch_3304")?.refundedAmount).toBe(2399);
});

test.each(["ORD-3305", "ORD-3300", "ORD-3321", "ORD-9999"])(
  "refuses to cancel %s, which has shipped or is not the customer's",
  async (orderId) => {
    const { shop } = await openShop();
    expect(await shop.cancelOrder({ key: "off_1", customerId, orderId })).toBe("refused");
  },
);

test("ends only the customer's own subscription, at the end of its period", async () => {
  const { shop } = await openShop();
  const cancel = (subscriptionId: string) =>
    shop.cancelSubscription({ key: subscriptionId, customerId, subscriptionId });
  expect(await cancel("sub_5101")).toBe("refused");
  expect(await cancel("sub_5100")).toBe("cancelled");
  expect((await shop.account(customerId)).subscriptions).toMatchObject([
    { status: "active", cancelAtPeriodEnd: true },
  ]);
});

test("shares nothing with another shop over the same data", async () => {
  await (await openShop()).shop.refund(REFUND);
  const { shop } = await openShop();
  expect(await refunded(shop)).toBe(0);
  expect(await shop.account("cus_unknown")).toEqual(EMPTY_ACCOUNT);
});

test("keeps relative dates current as the clock moves, and leaves others alone", async () => {
  const { shop, time } = await openShop();
  for (const days of [0, 200, -900]) {
    time.now += days * DAY_MS;
    const [order] = (await shop.account(customerId)).orders;
    expect(Math.floor((time.now - Date.parse(order?.deliveredAt ?? "")) / DAY_MS)).toBe(5);
  }
  const fixed = await openShop({ data: { ...DEMO, datesRelativeTo: undefined } });
  expect((await fixed.shop.account(customerId)).orders[0]).toEqual(DEMO.orders[0]);
});

test("every demo order was charged its total, but for the cases that show otherwise", () => {
  const uneven = DEMO.orders.filter((order) => {
    const lines = sum(order.items, (line) => line.paidAmount ?? line.unitAmount * line.quantity);
    const { discountAmount = 0, taxAmount = 0, shippingAmount = 0 } = order;
    const charge = DEMO.charges.find(({ orderId }) => orderId === order.id);
    return charge?.amount !== lines - discountAmount + taxAmount + shippingAmount;
  });
  expect(uneven.map((order) => order.customerId)).toEqual(["cus_split", "cus_mismatch"]);
});
