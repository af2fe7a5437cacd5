import express from "express";
import { expect, test } from "vitest";
import { createDesk } from "../../app/desk.ts";
import { EMPTY_ACCOUNT } from "../../domain/shop.ts";
import { createApp } from "../../examples/shop-server/app.js";
import { readRecords } from "../../examples/shop-server/records.js";
import { shopFile } from "../../integrations/shop-file/index.ts";
import { readShopFile } from "../../integrations/shop-file/shop-file.ts";
import { createHttpShop } from "../../integrations/shop-http/http-shop.ts";
import { shopApi } from "../../integrations/shop-http/index.ts";
import { createStripeShop } from "../../integrations/stripe/stripe-shop.ts";
import { fakeStripe, listen } from "../support/fake-stripe.ts";
import { scratchFile } from "./scratch.ts";

// Shops that were written when the desk ignored these fields, and that mean something else by them.

const today = new Date().toISOString();
const mug = { id: "mug", name: "Mug", quantity: 2, unitAmount: 1000 };
const common = { customerId: "ann", currency: "USD" };
const ORDER = { ...common, id: "A-101", status: "delivered", placedAt: today, deliveredAt: today };
const CHARGE = { ...common, id: "ch_1", orderId: "A-101", amount: 2000, createdAt: today };
const CUSTOMER = { id: "ann", email: "ann@example.com" };

const OWN = {
  customer: { ...CUSTOMER, address: "1 Oak St, Leeds", paymentMethods: { visa: "4242" } },
  orders: [
    {
      ...{ ...ORDER, name: "Ann Lee", email: "sent", trackingUrl: "pending", returns: 2 },
      ...{ shippingAddress: { street: "1 Oak St" }, cancelledAt: "01/02/2026", replaces: false },
      items: [{ ...mug, product_id: 7, options: ["red"], finalSale: "maybe", variantId: {} }],
    },
  ],
  charges: [{ ...CHARGE, staffOnly: false, paymentMethodId: null }],
  subscriptions: [],
  invoices: [],
  can: true,
};
const NAMED = ["address", "paymentMethods", "name", "email", "options", "finalSale", "product_id"];

const fileOf = (more) =>
  scratchFile("shop.json", JSON.stringify({ ...OWN, customers: [OWN.customer], ...more }));
const succeeded = (key) => ({ key, status: "succeeded" });

/** It knows the five routes of the first contract, and gives its home page on any other. */
async function firstServer(paid = [], strays = []) {
  const app = express()
    .use(express.json(), (request, response, next) =>
      request.get("authorization") === "Bearer token" ? next() : response.sendStatus(401),
    )
    .get("/customers/:id/account", ({ params }, response) =>
      response.json(params.id === "ann" ? OWN : EMPTY_ACCOUNT),
    )
    .get("/customers/:id/refunds/:key", ({ params: { key } }, response) =>
      response.json({ key, status: "not_found" }),
    )
    .put("/customers/:id/refunds/:key", ({ params, body }, response) => {
      paid.push(body);
      response.json(succeeded(params.key));
    })
    .use(({ url }, response) => response.send(`<html>${strays.push(url)}</html>`));
  return { url: await listen(app), token: "token" };
}

const inCode = {
  account: async () => OWN,
  refund: async () => succeeded(),
  findRefund: async () => undefined,
  cancelOrder: async () => "refused",
  cancelSubscription: async () => "refused",
};

async function exampleServer() {
  const entries = [];
  const book = { entries, add: (entry) => entries.push(entry) };
  const records = readRecords(fileOf({ products: [{ id: "p", variants: 3 }] }));
  const url = await listen(createApp({ token: "token", records, book }));
  return createHttpShop({ url, token: "token", timeoutMs: 8000 });
}

test.each([
  ["a file", async () => fileOf({ products: [{ sku: "mug", price: 9.5 }] })],
  ["a server", async () => createHttpShop({ ...(await firstServer()), timeoutMs: 8000 })],
  ["the example server", exampleServer],
  ["a shop in code", async () => inCode],
])("%s still refunds", async (_, open) => {
  const desk = await createDesk({ databaseUrl: ":memory:", shop: await open() });
  const say = (message, ticketId?) =>
    desk.customers.chat({ customerId: "ann" }, { message, ticketId });
  const { ticketId, offer, reply } = await say("Refund one mug from A-101");
  const answer = await say("yes", ticketId);
  const after = await say("Where is A-101?");
  await desk.close();
  expect([offer?.amount, answer.status, after.status]).toEqual([1000, "open", "open"]);
  expect(answer.reply).toContain("$10.00");
  expect(reply).not.toContain("Ann Lee");
});

test("a shop in code still gives its orders beside Stripe", async () => {
  const shop = createStripeShop({ ...(await fakeStripe()).options, orders: inCode });
  expect((await shop.account("ann")).orders).toHaveLength(1);
});

test("a server is asked nothing that it did not know", async () => {
  const [paid, strays] = [[], []];
  const shop = createHttpShop({ ...(await firstServer(paid, strays)), timeoutMs: 8000 });
  const money = { chargeId: "ch_1", amount: 5, currency: "USD" };
  await shop.refund({ ...money, key: "off_1", customerId: "ann", goods: { items: [] } });
  expect([
    await shop.searchProducts("mug"),
    await shop.findVariants(["1"]),
    await shop.findOrder({ order: "A-101", email: CUSTOMER.email }),
    (await shop.account("ann")).can,
  ]).toEqual([[], [], "unsupported", undefined]);
  expect([paid, strays]).toEqual([[money], []]);
});

test.each([
  ["file", () => shopFile.check(fileOf({}), { ordersOnly: true })],
  [
    "server",
    async () => shopApi.check(await firstServer(), { timeoutMs: 8000, customerId: "ann" }),
  ],
])("doctor names what is left out of a %s", async (_, check) => {
  const { status, message } = await check();
  expect([status, NAMED.filter((field) => !message.includes(`.${field}: `))]).toEqual([
    "warning",
    [],
  ]);
});

test("what is plain is understood", () => {
  const items = [{ ...mug, tags: "sale, summer", finalSale: "Yes" }];
  const { orders } = readShopFile(fileOf({ orders: [{ ...ORDER, items }] }));
  expect(orders[0].items).toEqual([{ ...mug, tags: ["sale", "summer"], finalSale: true }]);
});

test("of products, the least is left out, and no price or stock is guessed", () => {
  const variant = (id, more) => ({ id, amount: 900, currency: "USD", ...more });
  const variants = [
    variant("good", { available: "1" }),
    variant("stock", { available: "a few" }),
    variant("price", { amount: "DECIMAL" }),
    variant("twice"),
    variant("twice"),
  ];
  const products = [{ sku: 1 }, { id: "p", name: "Mug", url: "/mug", finalSale: true, variants }];
  const shop = { customers: [CUSTOMER], products };
  const leftOut = [];
  const path = scratchFile("shop.json", JSON.stringify(shop).replace('"DECIMAL"', "9.00"));
  expect(readShopFile(path, { leftOut }).products).toEqual([
    {
      ...{ id: "p", name: "Mug", finalSale: true },
      variants: [variant("good", { options: {}, available: 1 })],
    },
  ]);
  expect(leftOut.map(({ path }) => path.join("."))).toEqual([
    "products.0.id",
    "products.1.url",
    "products.1.variants.1.available",
    "products.1.variants.2.amount",
    "products",
  ]);
});
