// Stripe's objects, with the fields that the desk reads and a plain value for each.

const seconds = (time = "2026-06-01T00:00:00Z") => Date.parse(time) / 1000;

export const list = (data, has_more = false) => ({ object: "list", data, has_more });

export const customer = (id, fields = {}) => ({
  id,
  object: "customer",
  name: null,
  email: null,
  ...fields,
});

export const charge = (id, { amount = 1000, captured = true, ...fields } = {}) => ({
  id,
  object: "charge",
  customer: "cus_a",
  payment_intent: `pi_${id}`,
  status: "succeeded",
  amount,
  captured,
  amount_captured: captured ? amount : 0,
  amount_refunded: 0,
  currency: "usd",
  created: seconds(),
  disputed: false,
  description: null,
  failure_message: null,
  transfer_data: null,
  metadata: {},
  ...fields,
});

export const invoice = (id, { subscription = undefined, ...fields } = {}) => ({
  id,
  object: "invoice",
  customer: "cus_a",
  parent: subscription ? { subscription_details: { subscription } } : null,
  status: "paid",
  amount_due: 1000,
  amount_remaining: fields.status === "open" ? (fields.amount_due ?? 1000) : 0,
  currency: "usd",
  created: seconds(),
  due_date: null,
  number: null,
  description: null,
  hosted_invoice_url: null,
  lines: list([]),
  ...fields,
});

export const invoicePayment = (invoiceId, paidBy) => ({
  id: `inpay_${paidBy}`,
  object: "invoice_payment",
  invoice: invoiceId,
  payment: paidBy.startsWith("pi_")
    ? { type: "payment_intent", payment_intent: paidBy }
    : { type: "charge", charge: paidBy },
});

export const item = ({ quantity = 1, recurring = {}, ends = undefined, ...price } = {}) => ({
  object: "subscription_item",
  quantity,
  current_period_end: seconds(ends ?? "2026-07-01T00:00:00Z"),
  price: {
    product: "prod_plus",
    unit_amount: 1000,
    currency: "usd",
    transform_quantity: null,
    recurring: { interval: "month", interval_count: 1, usage_type: "licensed", ...recurring },
    ...price,
  },
});

export const subscription = (id, { items = [item()], ...fields } = {}) => ({
  id,
  object: "subscription",
  customer: "cus_a",
  status: "active",
  currency: "usd",
  description: null,
  cancel_at: null,
  cancel_at_period_end: false,
  ended_at: null,
  schedule: null,
  pause_collection: null,
  items: list(items),
  ...fields,
});

export const product = (id, name) => ({ id, object: "product", name });

/** The money records of a parsed shop file, as Stripe would hold them. */
export function objectsOf(shop) {
  const shared = (it) => ({ customer: it.customerId, currency: it.currency.toLowerCase() });
  return [
    ...shop.customers.map(({ id, name, email }) => customer(id, { name, email })),
    ...shop.charges.map((it) =>
      charge(it.id, {
        ...shared(it),
        amount: it.amount,
        amount_refunded: it.refundedAmount,
        status: it.status === "uncaptured" ? "succeeded" : it.status,
        captured: it.status === "succeeded",
        created: seconds(it.createdAt),
        disputed: it.disputed,
        metadata: it.orderId ? { order_id: it.orderId } : {},
      }),
    ),
    ...shop.charges.flatMap((it) =>
      it.invoiceId ? invoicePayment(it.invoiceId, `pi_${it.id}`) : [],
    ),
    ...shop.invoices.map((it) =>
      invoice(it.id, {
        ...shared(it),
        subscription: it.subscriptionId,
        status: it.status,
        amount_due: it.amount,
        created: seconds(it.createdAt),
      }),
    ),
    ...shop.subscriptions.flatMap((it) => [
      product(`prod_${it.id}`, it.plan),
      subscription(it.id, {
        ...shared(it),
        status: it.status === "cancelled" ? "canceled" : it.status,
        items: [
          item({ product: `prod_${it.id}`, unit_amount: it.amount, ends: it.currentPeriodEnd }),
        ],
      }),
    ]),
  ];
}
