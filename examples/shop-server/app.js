// The shop's side of docs/shop-contract.yaml. To port it, replace `records` and `book` with your
// own database, and call your payment provider where the refund is booked.
import { createHash, timingSafeEqual } from "node:crypto";
import express from "express";

/**
 * `records` is a parsed shop file. `book` holds what this server has done: `book.entries` to read,
 * and `book.add(entry)`, which must have stored the entry by the time that it returns.
 */
export function createApp({ token, records, book }) {
  const digest = (text) => createHash("sha256").update(text).digest();

  function accountOf(customerId) {
    const own = (list = []) => list.filter((record) => record.customerId === customerId);
    const booked = (kind, id) => own(book.entries).filter((it) => it.kind === kind && it.id === id);
    return {
      customer: records.customers.find(({ id }) => id === customerId),
      orders: own(records.orders).map((order) =>
        booked("order", order.id).length > 0 ? { ...order, status: "cancelled" } : order,
      ),
      charges: own(records.charges).map((charge) => ({
        ...charge,
        refundedAmount: booked("refund", charge.id).reduce(
          (total, { amount }) => total + amount,
          charge.refundedAmount ?? 0,
        ),
      })),
      subscriptions: own(records.subscriptions).map((plan) =>
        booked("subscription", plan.id).length > 0 ? { ...plan, cancelAtPeriodEnd: true } : plan,
      ),
      invoices: own(records.invoices),
    };
  }

  // One key can both cancel an order and refund it, so a write is known by its kind as well.
  const wasBooked = (kind, key) => book.entries.some((it) => it.kind === kind && it.key === key);
  const paid = (key) => ({ key, status: "succeeded", providerId: `re_${key}` });

  function cancel(kind, list, canCancel) {
    return ({ params: { customerId, id }, body }, response) => {
      const key = body?.key;
      if (typeof key !== "string") return response.status(400).json({ error: "key is missing" });
      if (!wasBooked(kind, key)) {
        const record = accountOf(customerId)[list].find((it) => it.id === id);
        if (!record || !canCancel(record)) return response.json({ key, status: "refused" });
        book.add({ kind, key, customerId, id });
      }
      response.json({ key, status: "cancelled" });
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

  // An unknown customer is a 200 with empty lists, never a 404.
  app.get("/customers/:customerId/account", ({ params }, response) => {
    response.json(accountOf(params.customerId));
  });

  app.get("/customers/:customerId/refunds/:key", ({ params: { key } }, response) => {
    response.json(wasBooked("refund", key) ? paid(key) : { key, status: "not_found" });
  });

  // Nothing is awaited between the checks and the booking, so two requests cannot both pass. With
  // a database, use one transaction that locks the charge, and a unique index on the key.
  app.put("/customers/:customerId/refunds/:key", ({ params, body }, response) => {
    const { customerId, key } = params;
    const { chargeId, amount, currency } = body ?? {};
    if (!wasBooked("refund", key)) {
      const charge = accountOf(customerId).charges.find(({ id }) => id === chargeId);
      if (!canRefund(charge, amount, currency)) return response.json({ key, status: "failed" });
      book.add({ kind: "refund", key, customerId, id: chargeId, amount });
    }
    response.json(paid(key));
  });

  app.post(
    "/customers/:customerId/orders/:id/cancel",
    cancel("order", "orders", ({ status }) => status === "placed" || status === "cancelled"),
  );

  app.post(
    "/customers/:customerId/subscriptions/:id/cancel",
    cancel("subscription", "subscriptions", () => true),
  );

  return app;
}

function canRefund(charge, amount, currency) {
  return (
    charge !== undefined &&
    (charge.status ?? "succeeded") === "succeeded" &&
    !charge.disputed &&
    charge.currency.toUpperCase() === currency &&
    Number.isInteger(amount) &&
    amount > 0 &&
    amount <= charge.amount - charge.refundedAmount
  );
}
