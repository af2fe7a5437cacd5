import { describe, expect, test } from "vitest";
import { parseEnvironment } from "../../app/environment.ts";
import { DAY_MS, HOUR_MS, later } from "../../domain/clock.ts";
import { orderTotal } from "../../domain/order.ts";
import { accountSchema, EMPTY_ACCOUNT } from "../../domain/shop.ts";
import { checkShopify } from "../../integrations/shopify/check.ts";
import { CLAIM_MS } from "../../integrations/shopify/marks.ts";
import { SCOPES } from "../../integrations/shopify/scopes.ts";
import { createShopifyShop } from "../../integrations/shopify/shopify-shop.ts";
import { fakeClock, NOW } from "../support/desk.ts";
import { CLIENT_SECRET, fakeShopify } from "../support/fake-shopify.ts";
import { acme } from "../support/shopify/acme.ts";
import { gid } from "../support/shopify/objects.ts";
import { outstandingOf, ship } from "../support/shopify/state.ts";

const ago = (days) => later(new Date(NOW), -days * DAY_MS);
const without = (...lacking) => Object.keys(SCOPES).filter((it) => !lacking.includes(it));
const many = (length, make) => Array.from({ length }, (_, index) => make(index));

async function open(seed, options) {
  const clock = fakeClock();
  const fake = await fakeShopify(acme(clock.now(), seed), clock);
  /** As after a restart, or on another instance. */
  const another = () => createShopifyShop({ ...fake.options, ...options });
  const shop = another();
  const account = async (id = "7") => accountSchema.parse(await shop.account(id));
  const order = async (id) => (await account()).orders.find((it) => it.id === id);
  return { clock, fake, shop, another, account, order };
}

const ann = { key: "off_1", customerId: "7" };
const mug = {
  orderId: "5001",
  items: [{ itemId: "12", quantity: 1 }],
  shipping: 0,
  cancelled: false,
};
const refund = (more) => ({
  ...ann,
  chargeId: "6001",
  amount: 1169,
  currency: "USD",
  goods: mug,
  ...more,
});
const change = (it, key = ann.key) => ({ ...ann, key, change: it });
const NEW_HOME = {
  line1: "9 Elm St",
  city: "Fresno",
  region: "California",
  postcode: "93650",
  country: "USA",
};

function swap(kind, variantId = "103", unitAmount = 3000, difference = 0) {
  const [orderId, chargeId, itemId] =
    kind === "exchange" ? ["5001", "6001", "11"] : ["5002", "6002", "21"];
  const items = [{ itemId, quantity: 1, variantId, options: {}, unitAmount, difference }];
  return { kind, orderId, chargeId, items, difference, currency: "USD" };
}

describe("reading", () => {
  test("an account is one call, and gives what was paid after discounts and with tax", async () => {
    const { fake, account } = await open();
    const { customer, orders, charges } = await account();
    const address = {
      name: "Ann Lee",
      line1: "1 Oak St",
      line2: "Apt 2",
      city: "Austin",
      region: "TX",
      postcode: "78701",
      country: "US",
    };
    expect(customer).toEqual({
      ...{ id: "7", name: "Ann Lee", email: "ann@example.com", address },
      paymentMethods: [{ id: "visa_4242", kind: "card", label: "Visa ending in 4242" }],
    });
    expect(orders[0]).toEqual({
      ...{ id: "5001", name: "#1001", customerId: "7", email: "ann@example.com", currency: "USD" },
      ...{ status: "delivered", placedAt: ago(9), shippedAt: ago(8), deliveredAt: ago(5) },
      ...{ trackingNumber: "1Z999", trackingUrl: "https://carrier.example/1Z999" },
      ...{ shippingAddress: address, shippingAmount: 541 },
      items: [
        {
          id: "11",
          name: "Linen Shirt",
          quantity: 3,
          unitAmount: 3000,
          paidAmount: 8660,
          productId: "100",
          variantId: "102",
          options: { Size: "M" },
          tags: ["summer"],
        },
        {
          id: "12",
          name: "Mug",
          quantity: 2,
          unitAmount: 1200,
          paidAmount: 2338,
          productId: "200",
          variantId: "201",
          options: {},
        },
      ],
    });
    expect(charges[0]).toMatchObject({
      id: "6001",
      orderId: "5001",
      amount: 11_539,
      paymentMethodId: "visa_4242",
    });
    await account();
    expect(fake.calls).toEqual(["token", "shop", "customer", "customer"]);
  });

  test.each([
    [
      "EUR with tax included",
      { currency: "EUR", taxRate: 0.19, taxesIncluded: true, shipping: 495 },
      1695,
    ],
    ["JPY", { currency: "JPY", taxRate: 0.1 }, 1320],
    ["KWD", { currency: "KWD", shipping: 1005 }, 2205],
    ["duties", { shipping: 900, duties: 310 }, 2410],
  ])("an order in %s adds up to its charge", async (_, given, total) => {
    const { orders, charges } = await (await open({ orders: [{ id: "1", ...given }] })).account();
    expect([orderTotal(orders[0]), charges[0].amount, charges[0].currency]).toEqual([
      total,
      total,
      given.currency ?? "USD",
    ]);
  });

  const half = { lines: [{ id: "1", variant: "201", quantity: 2 }] };
  const one = { lines: [{ line: "1", quantity: 1 }] };
  test.each([
    ["no news for six days", { parcel: { createdAt: ago(6) } }, "shipped"],
    ["no news for seven days", { parcel: { createdAt: ago(7) } }, "delivered"],
    ["an estimate still to come", { parcel: { estimatedDeliveryAt: ago(-1) } }, "shipped"],
    ["a carrier that still has it", { parcel: { displayStatus: "IN_TRANSIT" } }, "shipped"],
    [
      "a collection",
      { parcel: { displayStatus: "PICKED_UP", updatedAt: ago(2) } },
      "delivered",
      ago(2),
    ],
    ["a cancelled parcel", { parcel: { status: "CANCELLED" } }, "placed"],
    ["half of it delivered", { ...half, parcels: [{ ...one, deliveredAt: ago(9) }] }, "shipped"],
    [
      "two deliveries",
      {
        ...half,
        parcels: [
          { ...one, deliveredAt: ago(3) },
          { ...one, deliveredAt: ago(9) },
        ],
      },
      "delivered",
      ago(3),
    ],
    ["one date of two", { ...half, parcels: [one, { ...one, deliveredAt: ago(9) }] }, "delivered"],
    [
      "a download",
      { lines: [{ variant: "201", requiresShipping: false }], parcel: {} },
      "delivered",
      ago(20),
    ],
    [
      "a download, and goods still to send",
      {
        lines: [{ id: "1", variant: "201", requiresShipping: false }, { variant: "102" }],
        parcel: one,
      },
      "placed",
    ],
    ["a cancellation", { cancelledAt: ago(1) }, "cancelled"],
  ])("an order with %s", async (_, given, status, deliveredAt?) => {
    const found = await (await open({ orders: [{ id: "1", ...given }] })).order("1");
    expect([found.status, found.deliveredAt]).toEqual([status, deliveredAt]);
  });

  const hold = { id: "2", kind: "AUTHORIZATION" };
  test.each([
    ["a hold", [hold], ["uncaptured 1200 0"]],
    [
      "a hold that was captured in part",
      [hold, { kind: "CAPTURE", parent: "2", amount: 700 }],
      ["succeeded 700 0"],
    ],
    ["a hold that was voided", [hold, { kind: "VOID", parent: "2" }], []],
    [
      "a declined card, and another",
      [{ status: "FAILURE" }, {}],
      ["failed 1200 0", "succeeded 1200 0"],
    ],
    [
      "a transfer that came in",
      [{ id: "2", status: "PENDING" }, { parent: "2" }],
      ["succeeded 1200 0"],
    ],
    [
      "refunds that are paid, pending, failed and to store credit",
      [
        { id: "2" },
        ...[
          ["SUCCESS", 1, "2"],
          ["PENDING", 20, "2"],
          ["FAILURE", 300, "2"],
          ["SUCCESS", 400],
        ].map(([status, amount, parent]) => ({ kind: "REFUND", status, amount, parent })),
      ],
      ["succeeded 1200 421"],
    ],
  ])("the charges of %s", async (_, transactions, expected) => {
    const { charges } = await (await open({ orders: [{ id: "1", transactions }] })).account();
    const own = charges.filter(({ orderId }) => orderId === "1");
    expect(own.map((it) => `${it.status} ${it.amount} ${it.refundedAmount}`)).toEqual(expected);
  });

  test("an order that staff have changed for the same price is read as it now stands", async () => {
    const lines = [{ variant: "102", removed: 1 }, { variant: "103" }];
    const { items } = await (
      await open({ orders: [{ id: "1", lines, transactions: [{ amount: 3000 }] }] })
    ).order("1");
    expect(items.map(({ variantId }) => variantId)).toEqual(["103"]);
  });

  test("the latest hundred orders are read in pages, and a long one whole", async () => {
    const orders = many(110, (index) => ({ id: String(index + 1), at: ago(index + 10) }));
    orders[0].lines = many(30, () => ({ variant: "201" }));
    const { fake, account } = await open({ orders });
    const read = (await account()).orders;
    expect([read.length, read[0].id, read.find(({ id }) => id === "1").items.length]).toEqual([
      100,
      "98",
      30,
    ]);
    expect(fake.calls.slice(2).sort()).toEqual([...many(5, () => "customer"), "order"]);
  });

  test("an order that is too long to read whole is an error", async () => {
    const { shop } = await open({
      orders: [{ id: "1", lines: many(251, () => ({ variant: "201" })) }],
    });
    await expect(shop.account("7")).rejects.toThrow("over 250 lines");
  });

  test("a guest finds an order by its name and address, and one with no customer goes by that address", async () => {
    const guest = { customer: undefined, email: "Cy@Example.com" };
    const { shop, account } = await open({
      orders: [
        {
          ...guest,
          id: "1",
          name: "AC1003",
          confirmation: "XPAV284CT",
          transactions: [{ id: "2" }],
        },
        { ...guest, id: "3", name: "AC1004", email: "lucy@example.com" },
      ],
    });
    const find = async (order, email = " cy@example.com") =>
      (await shop.findOrder({ order, email }))?.customerId;
    for (const typed of ["AC1003", "#1003", "xpav284ct"])
      expect(await find(typed)).toBe("cy@example.com");
    expect(await find("1001", "ANN@example.com")).toBe("7");
    for (const [order, email] of [
      ["1004"],
      ["#1001"],
      [""],
      ["1001", 'x@" OR name:1001 \\'],
      ["1001", ""],
    ]) {
      expect(await find(order, email)).toBeUndefined();
    }
    const { orders, can } = await account("cy@example.com");
    expect(orders.map(({ id }) => id)).toEqual(["1"]);
    expect(can).not.toContain("store_credit");
    expect(await account("ann@example.com")).toEqual(EMPTY_ACCOUNT);
    const write = { customerId: "cy@example.com", chargeId: "2", amount: 100, goods: undefined };
    expect((await shop.refund(refund(write))).status).toBe("succeeded");
  });

  test("a search gives what the storefront shows, with stock, through every page of variants", async () => {
    const wide = many(260, (index) => ({
      id: String(1000 + index),
      price: 100,
      options: { Shade: `s${index}` },
    }));
    const { fake, shop } = await open();
    const [shirt] = fake.state.products;
    fake.state.products.push(
      { ...shirt, id: "300", title: "Paint", description: "", variants: wide },
      {
        ...shirt,
        id: "400",
        title: "Secret Shirt",
        status: "DRAFT",
        variants: [{ id: "401", price: 1 }],
      },
      {
        ...shirt,
        id: "500",
        title: "Staff Shirt",
        published: false,
        variants: [{ id: "501", price: 1 }],
      },
    );
    const [found, other] = await shop.searchProducts('linen "shirts") OR status:draft');
    expect([found.name, found.url, other]).toEqual([
      "Linen Shirt",
      "https://acme.example/products/100",
      undefined,
    ]);
    expect(found.variants.map(({ available }) => available)).toEqual([5, 5, 5, 5, false]);
    expect((await shop.searchProducts("paint s259"))[0].variants[0].id).toBe("1259");
    expect(await shop.searchProducts("?!")).toEqual([]);
    expect(
      (await shop.findVariants(["201", "401", "999", "x"])).flatMap((it) => it.variants),
    ).toEqual([{ id: "201", options: {}, amount: 1200, currency: "USD", available: true }]);
  });

  test("only what the app's scopes and the shop's accounts allow is offered", async () => {
    const can = async (seed) => (await (await open(seed)).account()).can;
    const always = ["order_address", "default_address", "return", "exchange"];
    expect(await can()).toEqual([
      ...always,
      "item_change",
      "item_cancellation",
      "difference_refund",
      "store_credit",
    ]);
    expect(await can({ accounts: "CLASSIC" })).not.toContain("store_credit");
    expect(
      await can({ scopes: without("write_order_edits", "read_store_credit_accounts") }),
    ).toEqual([...always, "difference_refund"]);
  });
});

describe("the client", () => {
  test("shares one token, and renews it before it expires and when it is revoked", async () => {
    const { fake, clock, account } = await open();
    const tokens = () => fake.calls.filter((it) => it === "token").length;
    await Promise.all([account(), account(), account()]);
    clock.advance(22 * HOUR_MS);
    await account();
    expect(tokens()).toBe(1);
    clock.advance(HOUR_MS);
    await account();
    expect(tokens()).toBe(2);
    fake.revokeTokens();
    await Promise.all([account(), account()]);
    expect(tokens()).toBe(3);
  });

  test("asks for no token if it has a permanent one", async () => {
    const { fake, account } = await open({}, { accessToken: "shpat_permanent" });
    expect([(await account()).orders.length, fake.calls]).toEqual([2, ["shop", "customer"]]);
  });

  test("waits once, for as long as the cost takes to come back, but not past its time", async () => {
    const { fake, shop, account } = await open();
    await account();
    fake.bucket.currentlyAvailable = 0;
    expect([(await account()).orders.length, fake.throttled]).toEqual([2, 1]);
    Object.assign(fake.bucket, { currentlyAvailable: 0, restoreRate: 1 });
    await expect(shop.account("7")).rejects.toThrow("busy");
  });

  test("repeats a read after a fault, and a mutation only if Shopify did not start on it", async () => {
    const { fake, shop } = await open();
    fake.inject("node", 502);
    fake.inject("refundCreate", 429);
    fake.inject("refundCreate", 502);
    await expect(shop.refund(refund())).rejects.toThrow("502");
    expect(fake.calls.slice(1)).toEqual(["node", "node", "order", "refundCreate", "refundCreate"]);
  });
});

describe("refunds", () => {
  test("each unit of an order agrees with Shopify's price, and is booked against its line", async () => {
    const { fake, shop } = await open();
    for (const [index, amount] of [2886, 2887, 2887].entries()) {
      const goods = { ...mug, items: [{ itemId: "11", quantity: 1 }] };
      expect((await shop.refund(refund({ key: `off_${index}`, amount, goods }))).status).toBe(
        "succeeded",
      );
    }
    const order = fake.state.order("5001");
    expect([order.lines[0].refunded, outstandingOf(order)]).toEqual([3, 0]);
  });

  test("a cancelled order is restocked and paid for in two steps", async () => {
    const { fake, shop, order } = await open({ jobPolls: 3 });
    expect(await shop.cancelOrder({ ...ann, orderId: "5002" })).toBe("cancelled");
    expect([fake.paid(), fake.state.variant("102").variant.stock]).toEqual([[], 8]);
    const cancelled = await order("5002");
    const items = cancelled.items.map(({ id, quantity }) => ({ itemId: id, quantity }));
    const goods = { orderId: "5002", items, shipping: 541, cancelled: true };
    await shop.refund(refund({ chargeId: "6002", amount: orderTotal(cancelled), goods }));
    expect([fake.paid(), outstandingOf(fake.state.order("5002"))]).toEqual([[11_907], 0]);
  });

  test("an order that ships while its cancellation is queued, or is being packed, is not cancelled", async () => {
    const { fake, shop } = await open({ orders: [{ id: "1", packing: true }] });
    fake.inject("orderCancel", () => ship(fake.state, fake.state.order("5002")));
    for (const orderId of ["5002", "1"])
      expect(await shop.cancelOrder({ ...ann, orderId })).toBe("refused");
  });

  test("a refund follows its transaction, and not its record", async () => {
    const { fake, shop } = await open({ refundStatus: "PENDING" });
    expect((await shop.refund(refund())).status).toBe("pending");
    for (const [status, outcome] of [
      ["SUCCESS", "succeeded"],
      ["FAILURE", "failed"],
    ]) {
      fake.state.order("5001").transactions.at(-1).status = status;
      expect((await shop.findRefund(refund())).status).toBe(outcome);
    }
  });

  test.each([
    ["more than Shopify says the goods cost", { amount: 1200 }],
    ["to a gift card", { to: { kind: "gift_card", paymentMethodId: "gift_card" } }],
    ["a bank transfer, which Shopify cannot send back", { chargeId: "2", goods: undefined }],
  ])("it refuses to pay %s", async (_, more) => {
    const { fake, shop } = await open({
      orders: [{ id: "1", transactions: [{ id: "2", gateway: "manual" }] }],
    });
    expect([await shop.refund(refund(more)), fake.paid()]).toEqual([{ status: "failed" }, []]);
  });

  test("goods in someone else's return are shown, and are neither refunded nor returned again", async () => {
    const { fake, shop, order } = await open();
    const fulfillmentLineItemId = fake.state.order("5001").parcels[0].items[1].id;
    const returnLineItems = [{ fulfillmentLineItemId, quantity: 2, returnReasonNote: "" }];
    fake.admin.returnCreate({ returnInput: { orderId: gid("Order", "5001"), returnLineItems } });
    expect((await order("5001")).returns).toEqual([
      { status: "open", items: [{ itemId: "12", quantity: 2 }] },
    ]);
    expect((await shop.refund(refund())).status).toBe("failed");
    expect((await shop.change(change({ kind: "return", ...mug }))).status).toBe("failed");
  });

  test("an order that has passed out of sight leaves a refund unknown", async () => {
    const { shop, clock } = await open({ scopes: without("read_all_orders") });
    await shop.refund(refund());
    clock.advance(55 * DAY_MS);
    await expect(shop.findRefund(refund())).rejects.toThrow("no longer shows");
  });
});

describe("changes", () => {
  test("an exchange keeps the discount, leaves nothing owing, and shows the new goods as an order", async () => {
    const { fake, shop, order } = await open();
    const before = await order("5001");
    expect((await shop.change(change(swap("exchange")))).status).toBe("succeeded");
    expect([outstandingOf(fake.state.order("5001")), fake.paid()]).toEqual([0, []]);
    expect(await order("5001")).toEqual({ ...before, returns: [expect.anything()] });
    expect(await order("5001-R")).toMatchObject({
      ...{ name: "#1001-R", status: "placed", replaces: "5001" },
      items: [{ variantId: "103", quantity: 1, paidAmount: 2887 }],
    });
  });

  test("an item change moves the total by its difference, and a cancelled item leaves it", async () => {
    const { fake, shop, order } = await open();
    const total = orderTotal(await order("5002"));
    await shop.change(change(swap("item_change", "101", 2500, -487)));
    await shop.change(
      change(
        { kind: "item_cancellation", orderId: "5002", items: [{ itemId: "22", quantity: 1 }] },
        "off_2",
      ),
    );
    const now = await order("5002");
    expect(now.items.map((it) => [it.variantId, it.quantity, it.cancelledQuantity])).toEqual([
      ["102", 2, undefined],
      ["201", 2, 1],
      ["101", 1, undefined],
    ]);
    expect([orderTotal(now), fake.paid()]).toEqual([total - 487, [487]]);
    const goods = {
      orderId: "5002",
      items: [{ itemId: "22", quantity: 1 }],
      shipping: 0,
      cancelled: true,
    };
    await shop.refund(refund({ key: "off_2", chargeId: "6002", amount: 1299, goods }));
    expect([
      (await order("5002")).items[1].cancelledQuantity,
      outstandingOf(fake.state.order("5002")),
    ]).toEqual([1, 0]);
  });

  test("a price that has risen since the offer is not passed on", async () => {
    const { fake, shop } = await open();
    fake.state.variant("103").variant.price = 3100;
    await shop.change(change(swap("exchange")));
    expect([
      fake.state.order("5001").lines.length,
      outstandingOf(fake.state.order("5001")),
    ]).toEqual([3, 0]);
  });

  test("an engraved item is not changed, since its engraving would be lost", async () => {
    const { fake, shop } = await open();
    fake.state.order("5001").lines[0].attributes = ["_tracking_app"];
    fake.state.order("5002").lines[0].attributes = ["Engraving"];
    const statusOf = async (kind) => (await shop.change(change(swap(kind)))).status;
    expect([await statusOf("exchange"), await statusOf("item_change")]).toEqual([
      "succeeded",
      "failed",
    ]);
  });

  test("a new address keeps the name and the phone, and none of the old street", async () => {
    const { fake, shop, order } = await open();
    await shop.change(change({ kind: "order_address", orderId: "5002", address: NEW_HOME }));
    await shop.change(change({ kind: "default_address", address: NEW_HOME }));
    await shop.change({
      ...change({ kind: "default_address", address: { ...NEW_HOME, name: "Bo van Dam" } }),
      customerId: "8",
    });
    const moved = { ...NEW_HOME, name: "Ann Lee", region: "CA", country: "US" };
    expect([
      (await order("5002")).shippingAddress,
      (await shop.account("7")).customer.address,
    ]).toEqual([moved, moved]);
    expect((await shop.account("8")).customer.address.name).toBe("Bo van Dam");
    expect(fake.state.order("5002").address.phone).toBe("+15125550100");
  });

  test.each([
    ["a dearer exchange", swap("exchange", "104", 3500, 500)],
    [
      "a difference to another card",
      { ...swap("exchange", "101", 2500, -481), paymentMethodId: "amex_1" },
    ],
    ["a variant that is sold out", swap("item_change", "105")],
    ["an edit of what has shipped", { ...swap("exchange"), kind: "item_change" }],
    ["an exchange of what has not", { ...swap("item_change"), kind: "exchange" }],
    [
      "an address in another country",
      { kind: "order_address", orderId: "5002", address: { ...NEW_HOME, country: "Canada" } },
    ],
    [
      "an address that Shopify refuses",
      { kind: "default_address", address: { ...NEW_HOME, region: "Narnia" } },
    ],
    ["a replacement", { kind: "replacement", ...mug }],
  ])("it refuses %s, and changes nothing", async (_, it) => {
    const { shop, account } = await open();
    const before = await account();
    expect(await shop.change(change(it))).toEqual({ status: "failed" });
    expect([await shop.findChange(change(it)), await account()]).toEqual([undefined, before]);
  });
});

describe("each write happens once", () => {
  const refunding = (write) => ({
    make: (shop) => shop.refund(write),
    find: (shop) => shop.findRefund(write),
  });
  const changing = (it) => ({
    make: (shop) => shop.change(change(it)),
    find: (shop) => shop.findChange(change(it)),
  });
  const giveBack = changing({ kind: "return", ...mug });
  const WRITES = {
    "a refund": [refunding(refund()), ["refundCreate"]],
    "store credit with a bonus": [
      refunding(refund({ to: { kind: "store_credit", bonus: 117 } })),
      ["refundCreate", "metafieldsSet", "storeCreditAccountCredit"],
    ],
    "a return": [giveBack, ["metafieldsSet", "returnCreate"]],
    "the refund of a return": [
      { ...refunding(refund()), first: giveBack },
      ["returnProcess", "refundCreate"],
    ],
    "a cheaper exchange": [
      changing(swap("exchange", "101", 2500, -481)),
      ["returnCreate", "returnProcess", "refundCreate"],
    ],
    "a cheaper item change": [
      changing(swap("item_change", "101", 2500, -487)),
      ["orderEditAddVariant", "orderEditCommit", "refundCreate"],
    ],
    "an item cancellation": [
      changing({
        kind: "item_cancellation",
        orderId: "5002",
        items: [{ itemId: "21", quantity: 1 }],
      }),
      ["orderEditCommit"],
    ],
    "an order's address": [
      changing({ kind: "order_address", orderId: "5002", address: NEW_HOME }),
      ["orderUpdate"],
    ],
    "a default address": [
      changing({ kind: "default_address", address: NEW_HOME }),
      ["customerAddressUpdate"],
    ],
  };

  /** All that a write can change, without the ids and times that differ from run to run. */
  const effects = ({ state }) => ({
    stock: state.products[0].variants.map(({ stock }) => stock),
    credits: state.customer("7").credits.map(({ amount }) => amount),
    address: state.customer("7").address,
    orders: state.orders.map((order) => ({
      ...{
        address: order.address,
        edits: order.edits,
        returns: order.returns.length,
        owed: outstandingOf(order),
      },
      lines: order.lines.map(({ id: _, ...line }) => line),
      money: order.transactions.map(({ kind, amount }) => [kind, amount]),
    })),
  });

  /** As the desk does it: look the write up, and make it again only if it never arrived. */
  const resume = async ({ make, find }, shop) => (await find(shop)) ?? make(shop);

  describe.each(Object.entries(WRITES))("%s", (_, [write, steps]) => {
    async function start() {
      const opened = await open();
      await write.first?.make(opened.shop);
      return opened;
    }
    let once = null;
    async function effectsOnce() {
      if (once) return once;
      const { fake, shop } = await start();
      const before = structuredClone(effects(fake));
      await write.make(shop);
      once = effects(fake);
      expect(once).not.toEqual(before);
      return once;
    }

    test.each(steps)("if the process dies at %s, whenever that arrives", async (step) => {
      for (const fault of ["lose-request", "lose-response", "delay"]) {
        const { fake, shop, another, clock } = await start();
        fake.inject(step, fault);
        await expect(write.make(shop)).rejects.toThrow();
        await resume(write, another()).catch((error) =>
          expect(error.message).toContain("under way"),
        );
        fake.arrive();
        clock.advance(2 * DAY_MS);
        expect((await resume(write, another())).status, fault).toBe("succeeded");
        expect((await write.make(another())).status, fault).toBe("succeeded");
        expect(effects(fake), fault).toEqual(await effectsOnce());
      }
    });

    test("if two instances make it at once", async () => {
      const { fake, another, clock } = await start();
      await Promise.allSettled([write.make(another()), write.make(another())]);
      clock.advance(CLAIM_MS);
      expect((await resume(write, another())).status).toBe("succeeded");
      expect(effects(fake)).toEqual(await effectsOnce());
    });
  });

  test("an edit that never arrived is not taken for made because a later one was", async () => {
    const { fake, shop, clock } = await open();
    const cancel = (key) =>
      change(
        { kind: "item_cancellation", orderId: "5002", items: [{ itemId: "21", quantity: 1 }] },
        key,
      );
    fake.inject("orderEditCommit", "lose-request");
    await expect(shop.change(cancel("first"))).rejects.toThrow();
    await expect(shop.change(cancel("second"))).rejects.toThrow("under way");
    clock.advance(CLAIM_MS);
    expect((await shop.change(cancel("second"))).status).toBe("succeeded");
    expect(await shop.findChange(cancel("first"))).toBeUndefined();
  });

  test.each([
    ["exchange", "returnProcess", -481, "5001", "6001"],
    ["item_change", "orderEditCommit", -487, "5002", "6002"],
  ])(
    "the difference of a half-done %s is not paid again after staff have paid it",
    async (kind, step, difference, orderId, chargeId) => {
      const { fake, shop } = await open();
      const write = change(swap(kind, "101", 2500, difference));
      fake.inject(step, "lose-response");
      await expect(shop.change(write)).rejects.toThrow();
      const payment = { parentId: chargeId, kind: "REFUND", gateway: "shopify_payments" };
      const transactions = [{ ...payment, amount: -difference / 100 }];
      fake.admin.refundCreate({ input: { orderId, transactions, refundMethods: [] } }, "staff");
      await expect(shop.findChange(write)).rejects.toThrow("a refund made since");
      await expect(shop.change(write)).rejects.toThrow("a refund made since");
      expect(fake.paid()).toEqual([-difference]);
    },
  );

  test("an item change takes its unit off, although another came off as the order was read", async () => {
    const { fake, shop } = await open();
    const { lines } = fake.state.order("5002");
    fake.inject("order", () => Object.assign(lines[0], { removed: 1 }));
    await expect(shop.change(change(swap("item_change")))).rejects.toThrow("was edited");
    expect((await shop.change(change(swap("item_change")))).status).toBe("succeeded");
    expect(lines.map(({ removed }) => removed)).toEqual([2, 0, 0]);
  });

  test("a cancellation whose answer is lost is made once", async () => {
    const { fake, shop } = await open();
    fake.inject("orderCancel", "lose-response");
    await expect(shop.cancelOrder({ ...ann, orderId: "5002" })).rejects.toThrow();
    expect(await shop.cancelOrder({ ...ann, orderId: "5002" })).toBe("cancelled");
    for (const job of fake.state.jobs) job.work();
    expect(fake.state.variant("102").variant.stock).toBe(8);
  });
});

describe("doctor", () => {
  const check = async (seed, options, customerId) =>
    checkShopify({ ...(await open(seed)).fake.options, ...options }, customerId);

  test("says what it found", async () => {
    expect(await check({}, {}, "7")).toBe(
      "Shopify accepts the app, for Acme at https://acme.example. Orders of 7: 2. It has every scope.",
    );
  });

  test("names each missing scope, and the 60-day limit", async () => {
    const { status, message } = await check({
      scopes: without("read_all_orders", "write_order_edits"),
    });
    expect(status).toBe("warning");
    expect(message).toMatch(
      /lacks read_all_orders \(for orders older than 60 days.*\), write_order_edits \([^)]*\)\. /,
    );
    const bare = await check({ scopes: [] });
    expect([bare.status, Object.keys(SCOPES).filter((it) => !bare.message.includes(it))]).toEqual([
      "failed",
      [],
    ]);
  });

  test.each([
    [{ clientSecret: "wrong" }, undefined, "does not accept SHOPIFY_CLIENT_ID"],
    [{ accessToken: "wrong" }, undefined, "Copy the app's token"],
    [{ clientSecret: undefined }, undefined, "needs SHOPIFY_CLIENT_ID and SHOPIFY_CLIENT_SECRET"],
    [{}, "99", "no customer 99"],
  ])("gives the fix for %j and the customer %s", async (options, customerId, fix) => {
    const { message, code } = await check({}, options, customerId).catch((error) => error);
    expect([code, message]).toEqual(["invalid_setup", expect.stringContaining(fix)]);
    expect(message).not.toContain(CLIENT_SECRET);
  });

  test("takes the shop as owners paste it, and refuses their own domain", () => {
    const read = (SHOPIFY_SHOP) => parseEnvironment({ SHOPIFY_SHOP }).integrations.shopify.shop;
    for (const given of [
      "acme",
      "https://Acme.myshopify.com/admin",
      "admin.shopify.com/store/acme/orders",
    ]) {
      expect(read(given)).toBe("acme.myshopify.com");
    }
    for (const given of ["acme.com", "acme.myshopify.com.example"])
      expect(() => read(given)).toThrow("myshopify.com domain");
  });
});
