// A shop file's records as a seed for the fake, so that one suite can run on both.

const TRANSACTIONS = {
  succeeded: {},
  uncaptured: { kind: "AUTHORIZATION" },
  pending: { status: "PENDING" },
  failed: { status: "FAILURE" },
};

function addressOf(address) {
  if (!address) return undefined;
  const {
    name = "",
    line1: address1,
    line2: address2,
    city,
    region,
    postcode: zip,
    country,
  } = address;
  const [firstName, lastName] = name.split(" ");
  return {
    firstName,
    lastName,
    address1,
    address2,
    city,
    provinceCode: region,
    zip,
    countryCode: country,
  };
}

/** Their ids must be numbers. Shopify holds no charge without an order, so such a charge gets one. */
export function seedOf({ customers, products = [], orders, charges }) {
  const isGuest = (id) => id.includes("@");
  const orderOf = (charge) =>
    orders.find((it) => it.id === charge.orderId || it.chargeId === charge.id);
  const holders = charges
    .filter((charge) => !orderOf(charge))
    .map(({ id, customerId, currency, amount, createdAt }) => ({
      ...{ id, customerId, currency, placedAt: createdAt, chargeId: id },
      items: [{ id, name: "Something", quantity: 1, unitAmount: amount }],
    }));

  function seedOrder({ id, customerId, status, items, chargeId, deliveredAt, ...order }) {
    const own = charges.filter((it) => it.orderId === id || it.id === chargeId);
    const parcel = { createdAt: order.shippedAt ?? order.placedAt, deliveredAt };
    return {
      ...{ id, name: order.name ?? `#${id}`, at: order.placedAt, currency: order.currency },
      ...(isGuest(customerId) ? { email: customerId } : { customer: customerId }),
      address: addressOf(order.shippingAddress),
      lines: items.map((it) => ({
        id: it.id,
        title: it.name,
        variant: it.variantId,
        quantity: it.quantity,
        price: it.unitAmount,
      })),
      parcel: { shipped: { ...parcel, displayStatus: "IN_TRANSIT" }, delivered: parcel }[status],
      disputes: own.some(({ disputed }) => disputed) ? ["NEEDS_RESPONSE"] : [],
      transactions: own.flatMap((it) => [
        { id: it.id, amount: it.amount, at: it.createdAt, ...TRANSACTIONS[it.status] },
        ...(it.refundedAmount
          ? [{ kind: "REFUND", parent: it.id, amount: it.refundedAmount }]
          : []),
      ]),
    };
  }

  return {
    customers: customers
      .filter(({ id }) => !isGuest(id))
      .map(({ id, name, email, address }) => ({
        id,
        firstName: name,
        email,
        address: addressOf(address),
      })),
    products: products.map(({ id, name, variants }) => ({
      id,
      title: name,
      variants: variants.map((it) => ({
        id: it.id,
        options: it.options,
        price: it.amount,
        stock: it.available,
      })),
    })),
    orders: [...orders, ...holders].map(seedOrder),
  };
}

/** Shopify's ids are numbers. `toNumbers` replaces each id in a value, and `fromNumbers` brings it back. */
export function numbering() {
  const names = [];
  const mapIds = (change) => (value) =>
    value &&
    JSON.parse(JSON.stringify(value), (key, it) => (/^id$|Id$/.test(key) ? change(it) : it));
  return {
    toNumbers: mapIds((id) =>
      String(1 + (names.includes(id) ? names.indexOf(id) : names.push(id) - 1)),
    ),
    fromNumbers: mapIds((id) => names[id - 1] ?? id),
  };
}
