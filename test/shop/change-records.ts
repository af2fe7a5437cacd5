import { sum } from "../../domain/money.ts";
import { daysAgo } from "../support/records.ts";

// A shop file for the changes. Its ids are numbers, which every back end can hold.

const OAK = {
  name: "Ann Lee",
  line1: "1 Oak St",
  city: "Austin",
  region: "TX",
  postcode: "78701",
  country: "US",
};
export const ELM = { ...OAK, line1: "9 Elm St", postcode: "78702" };
export const FIR = { ...OAK, line1: "4 Fir St", postcode: "78703" };

const size = (id, Size, amount, available = 5) => ({
  id,
  options: { Size },
  amount,
  currency: "USD",
  available,
});
const SHIRTS = [
  size("101", "S", 2500),
  size("102", "M", 3000),
  size("103", "L", 3000),
  size("104", "XL", 3500),
  size("105", "XXL", 3000, 0),
  size("106", "Tall", 3000, 2),
];

const shirts = (id, quantity) => ({
  id,
  name: "Linen Shirt",
  variantId: "102",
  quantity,
  unitAmount: 3000,
});
const mugs = (id, quantity) => ({ id, name: "Mug", variantId: "201", quantity, unitAmount: 1200 });
const order = (number, status, items, more) => ({
  ...{ id: `500${number}`, name: `#100${number}`, chargeId: `600${number}`, customerId: "7" },
  ...{ status, items, currency: "USD", placedAt: daysAgo(9), shippingAddress: OAK },
  ...more,
});
const plan = (id, more) => ({
  ...{ id, customerId: "7", plan: "Plus", status: "active", amount: 999, currency: "USD" },
  ...{ currentPeriodEnd: daysAgo(-10), ...more },
});

const orders = [
  order(1, "delivered", [shirts("11", 3), mugs("12", 2)], {
    shippedAt: daysAgo(8),
    deliveredAt: daysAgo(5),
  }),
  order(2, "placed", [shirts("21", 3), mugs("22", 2)]),
  order(3, "shipped", [shirts("31", 2)], { shippedAt: daysAgo(1) }),
  order(4, "placed", [mugs("41", 1)], { customerId: undefined, email: "guest@example.com" }),
];

export const SHOP = {
  customers: [
    {
      ...{ id: "7", name: "Ann Lee", email: "ann@example.com", address: OAK },
      paymentMethods: [
        { id: "card", kind: "card", label: "Visa ending in 4242" },
        { id: "paypal", kind: "paypal" },
        { id: "gift", kind: "gift_card", balance: 800 },
      ],
    },
    {
      ...{ id: "8", email: "bo@example.com" },
      paymentMethods: [
        { id: "their_card", kind: "card" },
        { id: "their_gift", kind: "gift_card", balance: 0 },
      ],
    },
  ],
  products: [
    { id: "100", name: "Linen Shirt", variants: SHIRTS },
    { id: "200", name: "Mug", variants: [{ ...size("201", "", 1200), options: {} }] },
  ],
  orders,
  charges: orders.map(({ id, chargeId, customerId, items, placedAt }) => ({
    ...{ id: chargeId, orderId: id, customerId, currency: "USD", createdAt: placedAt },
    amount: sum(items, (it) => it.quantity * it.unitAmount),
    paymentMethodId: customerId && "card",
  })),
  subscriptions: [
    plan("sub_ending", { cancelAtPeriodEnd: true }),
    plan("sub_ended", { status: "cancelled" }),
  ],
};

/** So many of a line of medium shirts, for another size. */
export function swap(itemId, variantId, quantity = 1) {
  const { options = {}, amount = 3000 } = SHIRTS.find(({ id }) => id === variantId) ?? {};
  return {
    itemId,
    quantity,
    variantId,
    options,
    unitAmount: amount,
    difference: (amount - 3000) * quantity,
  };
}

const even = { difference: 0, currency: "USD" };
const aMug = (itemId) => [{ itemId, quantity: 1 }];

/** One change of each kind that customer 7 may make. None costs them anything. */
export const CHANGES = Object.fromEntries(
  [
    { kind: "order_address", orderId: "5002", address: ELM },
    { kind: "default_address", address: ELM },
    { kind: "exchange", orderId: "5001", chargeId: "6001", items: [swap("11", "103")], ...even },
    { kind: "item_change", orderId: "5002", chargeId: "6002", items: [swap("21", "103")], ...even },
    { kind: "replacement", orderId: "5001", items: aMug("12") },
    { kind: "item_cancellation", orderId: "5002", items: aMug("22") },
    { kind: "return", orderId: "5001", items: aMug("12") },
    {
      kind: "payment_change",
      orderId: "5002",
      chargeId: "6002",
      paymentMethodId: "paypal",
      amount: 11400,
      currency: "USD",
    },
    { kind: "subscription_resumption", subscriptionId: "sub_ending" },
  ].map((change) => [change.kind, change]),
);
