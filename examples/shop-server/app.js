// The routes of docs/shop-contract.yaml. To port this server, replace `records` and `book` with your
// own database, and call your payment provider in money.js. Keep only the changes that you want.
import { createHash, timingSafeEqual } from "node:crypto";
import express from "express";
import { CHANGES } from "./changes.js";
import { findBuyer, findOrder, findVariants, searchProducts } from "./look-ups.js";
import { refund } from "./money.js";

const LOOK_UPS = ["products", "guests", "buyers"];
const CAN = [
  ...LOOK_UPS,
  ...Object.keys(CHANGES),
  ...["gift_card_refund", "store_credit", "difference_charge", "difference_refund"],
];

/** A write checks the records, and gives either nothing, to refuse, or the function that makes it. */
const WRITES = {
  ...CHANGES,
  refund,
  order({ orders }, { id }) {
    const order = orders.find((it) => it.id === id && ["placed", "cancelled"].includes(it.status));
    return order && (() => Object.assign(order, { status: "cancelled" }));
  },
  subscription({ subscriptions }, { id }) {
    const plan = subscriptions.find((it) => it.id === id);
    return plan && (() => Object.assign(plan, { cancelAtPeriodEnd: true }));
  },
};

/**
 * `records` is a parsed shop file. `book` holds what this server has done: `book.entries` to read,
 * and `book.add(entry)`, which must have stored the entry by the time that it returns.
 */
export function createApp({ token, records, book }) {
  const digest = (text) => createHash("sha256").update(text).digest();
  const { products = [] } = records;

  /** The customer's records, with all that the book holds done to them. */
  function accountOf(customerId) {
    const own = (list = []) => list.filter((record) => record.customerId === customerId);
    const account = structuredClone({
      customer: records.customers.find(({ id }) => id === customerId),
      orders: own(records.orders),
      charges: own(records.charges).map((charge) => ({ refundedAmount: 0, ...charge })),
      subscriptions: own(records.subscriptions),
      invoices: own(records.invoices),
    });
    for (const entry of own(book.entries)) WRITES[entry.kind](account, entry, products)?.();
    return account;
  }

  // One key can both cancel an order and refund it, so a write is known by its kind as well.
  const wasMade = (kind, key) => book.entries.some((it) => it.kind === kind && it.key === key);

  // Nothing is awaited between the checks and the booking, so two requests cannot both pass. With
  // a database, use one transaction that locks the customer, and a unique index on kind and key.
  function makeOnce(write) {
    if (wasMade(write.kind, write.key)) return true;
    if (!WRITES[write.kind](accountOf(write.customerId), write, products)) return false;
    book.add({ ...write, at: new Date().toISOString() });
    return true;
  }

  const answer = (key, made, otherwise) =>
    made ? { key, status: "succeeded", providerId: `re_${key}` } : { key, status: otherwise };

  function cancel(kind) {
    return ({ params, body }, response) => {
      const key = body?.key;
      if (typeof key !== "string") return response.status(400).json({ error: "key is missing" });
      response.json({ key, status: makeOnce({ ...params, kind, key }) ? "cancelled" : "refused" });
    };
  }

  const app = express();

  app.use((request, response, next) => {
    const given = digest(request.get("authorization") ?? "");
    response.set("cache-control", "no-store");
    if (timingSafeEqual(given, digest(`Bearer ${token}`))) next();
    else response.status(401).json({ error: "wrong token" });
  });
  app.use(express.json());

  // An unknown customer is a 200 with empty lists, never a 404. Its `can` still has the look-ups.
  app.get("/customers/:customerId/account", ({ params }, response) => {
    const account = accountOf(params.customerId);
    response.json({ ...account, can: account.customer ? CAN : LOOK_UPS });
  });

  app.put("/customers/:customerId/refunds/:key", ({ params, body }, response) => {
    const { chargeId: id, amount, currency, to } = body ?? {};
    const made = makeOnce({ ...params, kind: "refund", id, amount, currency: currency ?? "", to });
    response.json(answer(params.key, made, "failed"));
  });
  app.get("/customers/:customerId/refunds/:key", ({ params: { key } }, response) => {
    response.json(answer(key, wasMade("refund", key), "not_found"));
  });

  app.post("/customers/:customerId/orders/:id/cancel", cancel("order"));
  app.post("/customers/:customerId/subscriptions/:id/cancel", cancel("subscription"));

  // The rest is optional. The desk calls only what `can` lists.

  app.put("/customers/:customerId/changes/:kind/:key", ({ params, body }, response) => {
    const made = Object.hasOwn(CHANGES, params.kind) && makeOnce({ ...body, ...params });
    response.json(answer(params.key, made, "failed"));
  });
  app.get("/customers/:customerId/changes/:kind/:key", ({ params: { kind, key } }, response) => {
    response.json(answer(key, wasMade(kind, key), "not_found"));
  });

  app.post("/products/search", ({ body }, response) => {
    response.json({ products: searchProducts(products, body.query) });
  });
  app.post("/products/variants", ({ body }, response) => {
    response.json({ products: findVariants(products, body.variantIds) });
  });
  app.post("/buyers/find", ({ body }, response) => {
    response.json({ customerId: findBuyer(records, body.email) });
  });
  app.post("/orders/find", ({ body }, response) => {
    response.json({ order: findOrder(records, accountOf, body) });
  });

  return app;
}
