// What the fake shop holds, in plain records with amounts in minor units, and the sums that follow.

import { DAY_MS, later } from "../../../domain/clock.ts";
import { decimalsOf, sum } from "../../../domain/money.ts";

export const numberIn = (gid) => gid?.split("?")[0].split("/").at(-1);
export const minor = (amount, currency) => Math.round(Number(amount) * 10 ** decimalsOf(currency));

export const HOME = {
  ...{
    firstName: "Ann",
    lastName: "Lee",
    phone: "+15125550100",
    address1: "1 Oak St",
    address2: "Apt 2",
  },
  ...{ city: "Austin", provinceCode: "TX", zip: "78701", countryCode: "US" },
};

/**
 * An order's seed gives `lines` of `{variant, quantity, discount}`, and is paid in full by card unless it
 * gives `transactions`. With `parcel` it is sent whole, and with `parcels` each names its `lines`.
 */
export function createState(seed, clock) {
  let count = 9_000_000;
  const { customers = [], products = [], orders = [], ...rest } = structuredClone(seed);
  const state = {
    ...{
      name: "Acme",
      currency: "USD",
      accounts: "NEW_CUSTOMER_ACCOUNTS",
      policies: [],
      pages: [],
    },
    ...{ jobs: [], sessions: [], keys: new Map(), refundStatus: "SUCCESS", jobPolls: 1 },
    ...rest,
    newId: () => String(++count),
    now: () => clock.now().toISOString(),
    customers: customers.map((it) => ({ credits: [], metafields: [], ...it })),
    products: products.map((it) => ({
      status: "ACTIVE",
      published: true,
      tags: [],
      description: "",
      ...it,
    })),
    variant(id) {
      const product = state.products.find(({ variants }) => variants.some((it) => it.id === id));
      return product && { product, variant: product.variants.find((it) => it.id === id) };
    },
    order: (id) => state.orders.find((it) => it.id === id),
    customer: (id) => state.customers.find((it) => it.id === id),
    /** Without `read_all_orders`, older orders do not exist as far as the app can tell. */
    visibleOrders: () =>
      state.orders.filter(
        ({ at }) =>
          state.scopes.includes("read_all_orders") || at > later(clock.now(), -60 * DAY_MS),
      ),
  };
  state.orders = orders.map((it) => newOrder(state, it));
  return state;
}

function newOrder(
  state,
  { lines, parcel, parcels = parcel ? [parcel] : [], transactions = [{}], ...given },
) {
  const order = {
    ...{ name: `#${given.id}`, at: state.now(), currency: state.currency, shipping: 0, taxRate: 0 },
    ...{ taxesIncluded: false, email: state.customer(given.customer)?.email, address: HOME },
    ...{ disputes: [], refunds: [], returns: [], metafields: [], edits: 0 },
    ...given,
  };
  order.lines = lines.map((line) => newLine(state, order, line));
  order.parcels = [];
  for (const it of parcels) ship(state, order, it);
  order.transactions = transactions.map((it) => ({
    ...{
      id: state.newId(),
      kind: "SALE",
      status: "SUCCESS",
      gateway: "shopify_payments",
      at: order.at,
    },
    amount:
      sum(order.lines, (line) => grossOf(order, line)) + shippingOf(order) + (order.duties ?? 0),
    ...it,
  }));
  return order;
}

export function newLine(state, order, given) {
  const { product, variant } = state.variant(given.variant) ?? {};
  const line = {
    ...{
      id: state.newId(),
      title: product?.title,
      price: variant?.price,
      quantity: 1,
      discount: 0,
    },
    ...{ requiresShipping: true, removed: 0, refunded: 0 },
    ...given,
  };
  return { ...line, tax: taxOn(order, line.price * line.quantity - line.discount) };
}

export function ship(state, order, { lines, ...parcel } = {}) {
  const sent =
    lines ?? order.lines.map((line) => ({ line: line.id, quantity: unfulfilledOf(order, line) }));
  const items = sent
    .filter(({ quantity }) => quantity > 0)
    .map((it) => ({ id: state.newId(), ...it }));
  order.parcels.push({ status: "SUCCESS", createdAt: order.at, ...parcel, items });
}

export function taxOn({ taxRate, taxesIncluded }, net) {
  return Math.round(taxesIncluded ? (net * taxRate) / (1 + taxRate) : net * taxRate);
}

export const shippingOf = (order) =>
  order.shipping + (order.taxesIncluded ? 0 : taxOn(order, order.shipping));
export const grossOf = (order, line) =>
  line.price * line.quantity - line.discount + (order.taxesIncluded ? 0 : line.tax);
export const currentOf = (line) => line.quantity - line.removed - line.refunded;

export function unfulfilledOf(order, line) {
  const sent = order.parcels.flatMap(({ status, items }) => (status === "SUCCESS" ? items : []));
  return line.quantity - line.removed - sum(sent, (it) => (it.line === line.id ? it.quantity : 0));
}

/** What so many units of a line were sold for. Shopify rounds the price and the tax apart. */
export function worthOf(order, line, quantity) {
  const part = (whole) => Math.round((whole * quantity) / line.quantity);
  const [subtotal, tax] = [part(line.price * line.quantity - line.discount), part(line.tax)];
  return { subtotal, tax, total: subtotal + (order.taxesIncluded ? 0 : tax) };
}

const counted = (order, kinds) =>
  order.transactions.filter(
    ({ kind, status }) => kinds.includes(kind) && ["SUCCESS", "PENDING"].includes(status),
  );

export const refundsOf = (order) => counted(order, ["REFUND"]);

export const refundableOf = (order) =>
  sum(counted(order, ["SALE", "CAPTURE"]), (it) => (it.status === "SUCCESS" ? it.amount : 0)) -
  sum(refundsOf(order), (it) => it.amount);

/** What the customer owes. Below zero, what they are owed. */
export function outstandingOf(order) {
  const goods = sum(order.lines, (line) => worthOf(order, line, currentOf(line)).total);
  return (
    goods +
    (order.shippingRefunded ? 0 : shippingOf(order)) +
    (order.duties ?? 0) -
    refundableOf(order)
  );
}
