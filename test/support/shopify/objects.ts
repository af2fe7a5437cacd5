// The fake's records as the schema's objects, and its queries.

import { createHash } from "node:crypto";
import { decimalsOf, sum } from "../../../domain/money.ts";
import {
  currentOf,
  newLine,
  numberIn,
  outstandingOf,
  shippingOf,
  taxOn,
  unfulfilledOf,
  worthOf,
} from "./state.ts";

export const gid = (type, id) => `gid://shopify/${type}/${id}`;
export const digestOf = ({ value }) => createHash("sha256").update(value).digest("hex");

const node = (type, id) => ({ __typename: type, id: gid(type, id) });
/** Shopify writes 49.00 as "49.0", and gives yen a decimal too. */
const decimal = (amount, currency) =>
  String(amount / 10 ** decimalsOf(currency)).replace(/^-?\d+$/, "$&.0");
const money = (amount, currencyCode) => ({ amount: decimal(amount, currencyCode), currencyCode });
/** It has no `shopMoney`, so that reading the wrong currency fails. */
const bag = ({ currency }, amount) => ({ presentmentMoney: money(amount, currency) });
const taxLines = (order, tax) => (tax ? [{ priceSet: bag(order, tax) }] : []);

/** A line that Shopify would add for a variant, at today's price. */
export function addedLine(state, order, { variantId, quantity }, percent = 0) {
  const variant = numberIn(variantId);
  const discount = Math.round((state.variant(variant).variant.price * quantity * percent) / 100);
  return newLine(state, order, { variant, quantity, discount });
}

export function objectsOf(state) {
  function address(held) {
    if (!held) return null;
    const blank = {
      firstName: null,
      lastName: null,
      company: null,
      phone: null,
      address2: null,
      zip: null,
    };
    const name = [held.firstName, held.lastName].filter(Boolean).join(" ");
    const id = `${gid("MailingAddress", held.id ?? 1)}?model_name=CustomerAddress`;
    return { ...blank, provinceCode: null, ...held, id, name, countryCodeV2: held.countryCode };
  }

  function metafields(owner) {
    const all = ({ namespace = "$app" }) =>
      owner.metafields
        .filter((it) => it.namespace === namespace)
        .map((it) => ({ ...it, jsonValue: JSON.parse(it.value), compareDigest: digestOf(it) }));
    return { metafields: all, metafield: (args) => all(args).find(({ key }) => key === args.key) };
  }

  const product = (it) => ({
    ...it,
    ...node("Product", it.id),
    description: ({ truncateAt }) => it.description.slice(0, truncateAt),
    onlineStoreUrl: it.published ? `${state.storefront}/products/${it.id}` : null,
    variants: () => it.variants.map(({ id }) => variant(id)),
  });

  function variant(id) {
    const found = state.variant(id);
    if (!found) return null;
    const { price, stock, oversell, options = { Title: "Default Title" } } = found.variant;
    return {
      ...node("ProductVariant", id),
      price: decimal(price, state.currency),
      availableForSale: stock === undefined || stock > 0 || Boolean(oversell),
      inventoryQuantity: stock ?? 0,
      inventoryPolicy: oversell ? "CONTINUE" : "DENY",
      selectedOptions: Object.entries(options).map(([name, value]) => ({ name, value })),
      product: () => product(found.product),
    };
  }

  const line = (held, it) => ({
    ...it,
    ...node("LineItem", it.id),
    currentQuantity: currentOf(it),
    refundableQuantity: currentOf(it),
    unfulfilledQuantity: unfulfilledOf(held, it),
    isGiftCard: Boolean(it.giftCard),
    customAttributes: (it.attributes ?? []).map((key) => ({ key })),
    variant: () => variant(it.variant),
    product: () => variant(it.variant)?.product(),
    originalUnitPriceSet: bag(held, it.price),
    discountAllocations: it.discount ? [{ allocatedAmountSet: bag(held, it.discount) }] : [],
    taxLines: taxLines(held, it.tax),
  });

  const transaction = (held, it) => ({
    errorCode: null,
    ...it,
    ...node("OrderTransaction", it.id),
    createdAt: it.at,
    formattedGateway: it.gateway,
    manualPaymentGateway: it.gateway === "manual",
    amountSet: bag(held, it.amount),
    parentTransaction: it.parent && node("OrderTransaction", it.parent),
    paymentDetails:
      it.gateway === "shopify_payments"
        ? { __typename: "CardPaymentDetails", company: "Visa", number: "•••• •••• •••• 4242" }
        : null,
    order: () => order(held),
  });

  const refund = (held, it) => ({
    ...node("Refund", it.id),
    note: it.note,
    transactions: () =>
      held.transactions.filter((one) => one.refund === it.id).map((one) => transaction(held, one)),
  });

  const sentItem = (it) => ({
    ...node("FulfillmentLineItem", it.id),
    quantity: it.quantity,
    lineItem: node("LineItem", it.line),
  });

  const fulfillment = (held, it) => ({
    ...{ deliveredAt: null, estimatedDeliveryAt: null, updatedAt: it.createdAt },
    displayStatus: it.deliveredAt ? "DELIVERED" : "FULFILLED",
    ...it,
    requiresShipping: it.items.some(
      (item) => held.lines.find(({ id }) => id === item.line).requiresShipping,
    ),
    trackingInfo: it.tracking
      ? [{ number: it.tracking, url: `https://carrier.example/${it.tracking}` }]
      : [],
    fulfillmentLineItems: it.items.map(sentItem),
  });

  const returned = (it) => ({
    ...node("Return", it.id),
    status: it.status,
    createdAt: it.at,
    returnLineItems: it.lines.map((one) => ({
      ...node("ReturnLineItem", one.id),
      quantity: one.quantity,
      unprocessedQuantity: one.quantity - one.processed,
      returnReasonNote: one.note,
      fulfillmentLineItem: sentItem(one.sent),
    })),
    exchangeLineItems: it.exchanges.map((one) => ({
      ...node("ExchangeLineItem", one.id),
      unprocessedQuantity: one.quantity - one.processed,
      lineItems: one.lines.map((id) => node("LineItem", id)),
    })),
  });

  function suggestedRefund(held, { refundLineItems = [], refundShipping }) {
    const goods = sum(refundLineItems, ({ lineItemId, quantity }) => {
      const it = held.lines.find(({ id }) => id === numberIn(lineItemId));
      if (quantity > currentOf(it)) throw new Error("cannot refund more items than were purchased");
      return worthOf(held, it, quantity).total;
    });
    const shipping = refundShipping && !held.shippingRefunded ? shippingOf(held) : 0;
    return { amountSet: bag(held, goods + shipping), shipping: { amountSet: bag(held, shipping) } };
  }

  function order(it) {
    if (!it) return null;
    const left = it.lines.some((one) => unfulfilledOf(it, one) > 0);
    const progress = !left
      ? "FULFILLED"
      : it.parcels.length > 0
        ? "PARTIALLY_FULFILLED"
        : "UNFULFILLED";
    return {
      ...node("Order", it.id),
      ...metafields(it),
      ...{ name: it.name, email: it.email, processedAt: it.at, cancelledAt: it.cancelledAt },
      confirmationNumber: it.confirmation,
      presentmentCurrencyCode: it.currency,
      taxesIncluded: it.taxesIncluded,
      displayFulfillmentStatus: it.packing ? "IN_PROGRESS" : progress,
      customer: () => customer(state.customer(it.customer)),
      shippingAddress: address(it.address),
      disputes: it.disputes.map((status) => ({ status })),
      lineItems: () => it.lines.map((one) => line(it, one)),
      shippingLines: [
        {
          discountedPriceSet: bag(it, it.shipping),
          taxLines: taxLines(it, taxOn(it, it.shipping)),
        },
      ],
      originalTotalDutiesSet: it.duties && bag(it, it.duties),
      originalTotalAdditionalFeesSet: null,
      transactions: () => it.transactions.map((one) => transaction(it, one)),
      refunds: () => it.refunds.map((one) => refund(it, one)),
      fulfillments: () => it.parcels.map((one) => fulfillment(it, one)),
      returns: () => it.returns.map(returned),
      suggestedRefund: (args) => suggestedRefund(it, args),
    };
  }

  const ordersWhere = (wanted) =>
    state
      .visibleOrders()
      .filter(wanted)
      .toSorted((a, b) => a.at.localeCompare(b.at))
      .map(order);

  function creditAccounts({ credits }) {
    return [...new Set(credits.map(({ currency }) => currency))].map((currency) => {
      const own = credits.filter((it) => it.currency === currency);
      const transactions = own.map(({ event, at, amount }) => ({
        ...{ __typename: "StoreCreditAccountCreditTransaction", event, createdAt: at },
        amount: money(amount, currency),
      }));
      return {
        balance: money(
          sum(own, (it) => it.amount),
          currency,
        ),
        transactions,
      };
    });
  }

  const customer = (it) =>
    it && {
      ...node("Customer", it.id),
      ...metafields(it),
      ...{ firstName: it.firstName, lastName: it.lastName, defaultAddress: address(it.address) },
      defaultEmailAddress: it.email && { emailAddress: it.email },
      storeCreditAccounts: () => creditAccounts(it),
      orders: () => ordersWhere((one) => one.customer === it.id),
    };

  function findNode(id) {
    if (id.includes("/ProductVariant/")) return variant(numberIn(id));
    const is = (it) => gid("OrderTransaction", it.id) === id;
    const held = state.visibleOrders().find(({ transactions }) => transactions.some(is));
    return held && transaction(held, held.transactions.find(is));
  }

  /** Of the search syntax it knows `(a* OR id:1) AND status:active`, and refuses the rest. */
  function searchProducts({ query }) {
    const matches = (it, term) => {
      const [, field, value] =
        /^(?:(id|variant_id|status|published_status):)?([\p{L}\p{N}]+)\*?$/u.exec(term);
      if (field === "status") return it.status.toLowerCase() === value;
      if (field === "published_status") return it.published;
      if (field) return (field === "id" ? [it] : it.variants).some(({ id }) => id === value);
      const text = [
        it.title,
        it.description,
        ...it.variants.flatMap(({ options = {} }) => Object.values(options)),
      ];
      return text
        .join(" ")
        .toLowerCase()
        .split(/[^\p{L}\p{N}]+/u)
        .some((word) => word.startsWith(value));
    };
    const groups = query.split(" AND ").map((group) => group.replace(/[()]/g, "").split(" OR "));
    const hits = (it) => groups.map((terms) => terms.filter((term) => matches(it, term)).length);
    return state.products
      .filter((it) => !hits(it).includes(0))
      .sort((a, b) => hits(b)[0] - hits(a)[0])
      .map(product);
  }

  function returnCalculate({ input: { orderId, returnLineItems, exchangeLineItems } }) {
    const held = state.order(numberIn(orderId));
    const sent = held.parcels.flatMap(({ items }) => items);
    const totals = ({ subtotal, tax }, sign) => ({
      subtotalSet: bag(held, sign * subtotal),
      totalTaxSet: bag(held, sign * tax),
    });
    if (!exchangeLineItems.every(({ variantId }) => state.variant(numberIn(variantId))))
      return null;
    return {
      returnLineItems: returnLineItems.map(({ fulfillmentLineItemId, quantity }) => {
        const item = sent.find(({ id }) => id === numberIn(fulfillmentLineItemId));
        return totals(
          worthOf(
            held,
            held.lines.find(({ id }) => id === item.line),
            quantity,
          ),
          -1,
        );
      }),
      exchangeLineItems: exchangeLineItems.map((it) => {
        const added = addedLine(state, held, it, it.appliedDiscount?.value.percentage);
        return totals(worthOf(held, added, it.quantity), 1);
      }),
    };
  }

  function job({ id }) {
    const it = state.jobs.find((one) => one.id === numberIn(id));
    it.polls -= 1;
    if (it.polls === 0) it.work();
    return { id, done: it.polls <= 0 };
  }

  const queries = {
    shop: () => ({
      name: state.name,
      currencyCode: state.currency,
      primaryDomain: { url: state.storefront },
      customerAccountsV2: { customerAccountsVersion: state.accounts },
      shopPolicies: state.policies,
    }),
    pages: () => state.pages,
    currentAppInstallation: () => ({ accessScopes: state.scopes.map((handle) => ({ handle })) }),
    customer: ({ id }) => customer(state.customer(numberIn(id))),
    order: ({ id }) => order(state.visibleOrders().find((it) => it.id === numberIn(id))),
    // Like Shopify's search, it also gives an address that only holds the one asked for.
    orders: ({ query }) => {
      const email = JSON.parse(/^email:("(?:[^"\\]|\\.)*")$/.exec(query)[1]);
      return ordersWhere((it) => it.email?.toLowerCase().includes(email));
    },
    node: ({ id }) => findNode(id),
    nodes: ({ ids }) => ids.map(findNode),
    product: ({ id }) => product(state.products.find((it) => it.id === numberIn(id))),
    products: searchProducts,
    returnCalculate,
    job,
  };
  const calculatedOrder = ({ id, draft }) => ({
    ...node("CalculatedOrder", id),
    totalOutstandingSet: bag(draft, outstandingOf(draft)),
  });
  return { queries, refund, calculatedOrder };
}
