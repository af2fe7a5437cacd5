import { describe, expect, test } from "vitest";
import { sum } from "../../domain/money.ts";
import { orderTotal } from "../../domain/order.ts";
import { inStock } from "../../domain/product.ts";
import { accountSchema } from "../../domain/shop.ts";
import { CHANGES, ELM, FIR, swap } from "./change-records.ts";

const ann = { key: "off_1", customerId: "7" };
const orderIn = ({ orders }, id) => orders.find((it) => it.id === id);
const methodsOf = ({ customer }, kind) =>
  (customer.paymentMethods ?? []).filter((it) => it.kind === kind);
const balanceOf = (account, kind) => sum(methodsOf(account, kind), (it) => it.balance);
const refundedOn = ({ charges }, id) => charges.find((it) => it.id === id).refundedAmount;
/** What the shop has taken, less what has gone back. */
const kept = ({ charges }) => sum(charges, (it) => it.amount - it.refundedAmount);
const bought = (order) => [orderTotal(order), order.items.map((it) => [it.id, it.quantity])];
/** The variant of each unit that is to be sent. */
const goodsOf = ({ items }) =>
  items.flatMap((it) => Array(it.quantity - (it.cancelledQuantity ?? 0)).fill(it.variantId)).sort();
const sentFor = ({ orders }, id) => orders.filter((it) => it.replaces === id).map(goodsOf);

/** What the records show after each of `CHANGES`. */
const SHOWS = {
  order_address(after, before) {
    expect(orderIn(after, "5002").shippingAddress).toMatchObject(ELM);
    expect(after.customer.address).toEqual(before.customer.address);
  },
  default_address(after, before) {
    expect(after.customer.address).toMatchObject(ELM);
    expect(after.orders).toEqual(before.orders);
  },
  item_cancellation: (after) =>
    expect(goodsOf(orderIn(after, "5002"))).toEqual(["102", "102", "102", "201"]),
  item_change: (after) =>
    expect(goodsOf(orderIn(after, "5002"))).toEqual(["102", "102", "103", "201", "201"]),
  exchange: (after, _, { addsOrders }) =>
    expect(sentFor(after, "5001")).toEqual(addsOrders ? [["103"]] : []),
  replacement: (after, _, { addsOrders }) =>
    expect(sentFor(after, "5001")).toEqual(addsOrders ? [["201"]] : []),
  return: (after) =>
    expect(orderIn(after, "5001").returns).toEqual([
      { status: "open", items: CHANGES.return.items },
    ]),
  payment_change(after) {
    const paying = after.charges.filter(
      (it) => it.orderId === "5002" && it.refundedAmount < it.amount,
    );
    expect(paying).toMatchObject([{ amount: 11400, refundedAmount: 0, paymentMethodId: "paypal" }]);
  },
  subscription_resumption: ({ subscriptions }) =>
    expect(subscriptions.find(({ id }) => id === "sub_ending").cancelAtPeriodEnd).toBe(false),
};

const one = (itemId, quantity) => ({ items: [{ itemId, quantity }] });
const shipped = { orderId: "5003", chargeId: "6003" };

/** Each is one of `CHANGES`, with one thing wrong. */
const REFUSED = [
  ["order_address", "an order that has shipped", shipped],
  ["order_address", "an unknown order", { orderId: "5999" }],
  ["item_cancellation", "an order that has shipped", { ...shipped, ...one("31", 1) }],
  ["item_cancellation", "more than was bought", one("22", 3)],
  ["item_cancellation", "another order's line", one("12", 1)],
  ["item_change", "an order that has shipped", { ...shipped, items: [swap("31", "103")] }],
  ["item_change", "a variant that is sold out", { items: [swap("21", "105")] }],
  ["item_change", "an unknown variant", { items: [swap("21", "999")] }],
  ["item_change", "more than was bought", { items: [swap("21", "103", 2), swap("21", "106", 2)] }],
  ["exchange", "an order that has not shipped", { ...CHANGES.item_change, kind: "exchange" }],
  ["exchange", "a variant that is sold out", { items: [swap("11", "105")] }],
  ["exchange", "more than is in stock", { items: [swap("11", "106", 3)] }],
  ["exchange", "more than was bought", { items: [swap("11", "103", 4)] }],
  ["replacement", "an order that has not shipped", { orderId: "5002", ...one("22", 1) }],
  ["replacement", "more than was bought", one("12", 3)],
  ["return", "an order that has not shipped", { orderId: "5002", ...one("22", 1) }],
  ["return", "more than was bought", one("12", 3)],
  ["payment_change", "an order that has shipped", { ...shipped, amount: 6000 }],
  ["payment_change", "a gift card that holds too little", { paymentMethodId: "gift" }],
  ["payment_change", "another customer's method", { paymentMethodId: "their_card" }],
  ["subscription_resumption", "one that has ended", { subscriptionId: "sub_ended" }],
];

/**
 * What every back end must do besides refunding and cancelling. `open` gives a new shop over the records
 * in change-records.ts, and `can` is what its accounts must list. `addsOrders` is false where new goods are
 * not shown as an order of their own. `forgets` has the kinds that are harmless to repeat, and not looked up.
 */
export function describeChanges(name, { open, can, addsOrders = true, forgets = [] }) {
  const kinds = Object.keys(CHANGES).filter((kind) => can.includes(kind));
  const listed = (cases) => cases.filter(([ability]) => can.includes(ability));

  async function start() {
    const shop = await open();
    const account = async (id = "7") => accountSchema.parse(await shop.account(id));
    const change = (it, more) => shop.change({ ...ann, change: it, ...more });
    return { shop, account, change, before: await account() };
  }

  describe(`changes: ${name}`, () => {
    test("lists what it can do", async () => {
      expect((await start()).before.can.toSorted()).toEqual(can.toSorted());
    });

    test.each(kinds)("makes one %s under its key, and finds it", async (kind) => {
      const { shop, account, change, before } = await start();
      const find = (key) => shop.findChange({ ...ann, key, change: CHANGES[kind] });
      expect(await find("off_1")).toBeUndefined();
      const payouts = await Promise.all([change(CHANGES[kind]), change(CHANGES[kind])]);
      const after = await account();
      payouts.push(await change(CHANGES[kind]));
      if (!forgets.includes(kind)) payouts.push(await find("off_1"));
      expect(new Set(payouts.map((it) => it?.status))).toEqual(new Set(["succeeded"]));
      expect([await account(), await find("off_2")]).toEqual([after, undefined]);

      SHOWS[kind](after, before, { addsOrders });
      expect(kept(after)).toBe(kept(before));
      for (const order of before.orders) {
        const asBought = kind === "item_change" ? orderTotal : bought;
        expect(asBought(orderIn(after, order.id))).toEqual(asBought(order));
      }
    });

    test.each([
      ...listed(REFUSED),
      ...kinds.flatMap((kind) =>
        kind === "default_address" ? [] : [[kind, "another customer", {}, { customerId: "8" }]],
      ),
    ])("refuses %s for %s", async (kind, _, wrong, more) => {
      const { account, change, before } = await start();
      expect((await change({ ...CHANGES[kind], ...wrong }, more)).status).toBe("failed");
      expect(await account()).toEqual(before);
    });

    test.each(listed([["order_address"]]))(
      "a late repeat does not undo a later %s",
      async (kind) => {
        const { account, change } = await start();
        await change(CHANGES[kind]);
        await change({ ...CHANGES[kind], address: FIR }, { key: "off_2" });
        await change(CHANGES[kind]);
        expect(orderIn(await account(), "5002").shippingAddress).toMatchObject(FIR);
      },
    );

    test.each(listed([["item_change"]]))("%s turns one line into two variants", async (kind) => {
      const { account, change } = await start();
      await change({ ...CHANGES[kind], items: [swap("21", "103"), swap("21", "106", 2)] });
      const order = orderIn(await account(), "5002");
      expect([goodsOf(order), orderTotal(order)]).toEqual([
        ["103", "106", "106", "201", "201"],
        11400,
      ]);
    });

    test.each(listed([["item_cancellation"], ["return"]]))(
      "a refund follows %s under its key",
      async (kind) => {
        const { shop, account, change, before } = await start();
        const { orderId, items } = CHANGES[kind];
        const chargeId = orderId.replace("5", "6");
        const goods = { orderId, items, shipping: 0, cancelled: kind === "item_cancellation" };
        const refund = { ...ann, chargeId, amount: 1200, currency: "USD", goods };
        await change(CHANGES[kind]);
        expect(await shop.findRefund(refund)).toBeUndefined();
        expect((await shop.refund(refund)).status).toBe("succeeded");
        const after = await account();
        expect([refundedOn(after, chargeId), bought(orderIn(after, orderId))]).toEqual([
          1200,
          bought(orderIn(before, orderId)),
        ]);
      },
    );

    describe.each(
      listed([
        ["exchange", "11"],
        ["item_change", "21"],
      ]),
    )("an uneven %s", (kind, itemId) => {
      const uneven = (variantId, paymentMethodId, quantity = 1) => {
        const items = [swap(itemId, variantId, quantity)];
        return { ...CHANGES[kind], items, difference: items[0].difference, paymentMethodId };
      };

      test.each([
        ["difference_charge", "104", 500],
        ["difference_refund", "101", -500],
      ])(
        "is settled once if it lists %s, and is otherwise refused",
        async (ability, variantId, difference) => {
          const { account, change, before } = await start();
          const it = uneven(variantId, difference > 0 ? "card" : undefined);
          const [{ status }] = await Promise.all([change(it), change(it)]);
          const after = await account();
          if (!can.includes(ability)) return expect([status, after]).toEqual(["failed", before]);
          expect([status, kept(after) - kept(before)]).toEqual(["succeeded", difference]);
          expect(refundedOn(after, it.chargeId)).toBe(Math.max(0, -difference));
          expect(orderTotal(orderIn(after, it.orderId))).toBe(
            11400 + (kind === "exchange" ? 0 : difference),
          );
        },
      );

      test.each(
        listed([
          ["difference_charge", "104", 1, 300],
          ["difference_charge", "104", 2, 800],
          ["gift_card_refund", "101", 1, 1300],
        ]),
      )(
        "on a gift card of 800 (%s of %s × %i) leaves %i",
        async (_, variantId, quantity, balance) => {
          const { account, change } = await start();
          const { status } = await change(uneven(variantId, "gift", quantity));
          expect([status, balanceOf(await account(), "gift_card")]).toEqual([
            balance === 800 ? "failed" : "succeeded",
            balance,
          ]);
        },
      );
    });

    const refundTo = (to) => {
      const goods = { orderId: "5001", ...one("12", 1), shipping: 0, cancelled: false };
      return { ...ann, chargeId: "6001", amount: 1200, currency: "USD", goods, to };
    };

    test.each([
      ["gift_card_refund", { kind: "gift_card", paymentMethodId: "gift" }, 1200],
      ["store_credit", { kind: "store_credit", bonus: 120 }, 1320],
    ])(
      "refunds once to a balance if it lists %s, and otherwise refuses",
      async (ability, to, gain) => {
        const { shop, account, before } = await start();
        const [{ status }] = await Promise.all([
          shop.refund(refundTo(to)),
          shop.refund(refundTo(to)),
        ]);
        const after = await account();
        if (!can.includes(ability)) return expect([status, after]).toEqual(["failed", before]);
        expect([status, (await shop.findRefund(refundTo(to))).status]).toEqual([
          "succeeded",
          "succeeded",
        ]);
        expect(balanceOf(after, to.kind) - balanceOf(before, to.kind)).toBe(gain);
        expect(refundedOn(after, "6001")).toBe(1200);
      },
    );

    test.each(["card", "their_gift"])(
      "refuses to refund to %s as to their gift card",
      async (paymentMethodId) => {
        const { shop, account, before } = await start();
        const { status } = await shop.refund(refundTo({ kind: "gift_card", paymentMethodId }));
        expect([status, await account()]).toEqual(["failed", before]);
      },
    );

    test("finds products by their words and ids", async () => {
      const shop = await open();
      for (const query of ["linen shirts", "100", "104"]) {
        const [{ id, name, variants }] = await shop.searchProducts(query);
        expect([id, name, variants.length]).toEqual(["100", "Linen Shirt", 6]);
      }
      expect(await shop.searchProducts("kayak")).toEqual([]);
    });

    test("gives each variant's price and stock, and leaves out unknown ones", async () => {
      const ids = ["104", "105", "201", "999"];
      const found = (await (await open()).findVariants(ids)).flatMap(({ id, variants }) =>
        variants
          .filter((it) => ids.includes(it.id))
          .map((it) => [id, it.id, it.amount, it.currency, inStock(it)]),
      );
      expect(found.sort()).toEqual([
        ["100", "104", 3500, "USD", true],
        ["100", "105", 3000, "USD", false],
        ["200", "201", 1200, "USD", true],
      ]);
    });

    test("finds who has ordered under an address", async () => {
      const shop = await open();
      expect(await shop.findBuyer("ann@example.com")).toBe("7");
      expect(await shop.findBuyer("nn@example.com")).toBeUndefined();
    });

    test("finds an order by its number and its own address, and by nothing less", async () => {
      const shop = await open();
      const find = (order, email) => shop.findOrder({ order, email });
      for (const typed of ["#1001", "1001"]) {
        expect(await find(typed, "ann@example.com")).toMatchObject({
          id: "5001",
          customerId: "7",
          status: "delivered",
        });
      }
      for (const [order, email] of [
        ["#1001", "bo@example.com"],
        ["#1001", ""],
        ["100", "ann@example.com"],
        ["", "ann@example.com"],
        ["#1004", "ann@example.com"],
      ]) {
        expect(await find(order, email)).toBeUndefined();
      }
      const { customerId } = await find("#1004", "guest@example.com");
      expect((await shop.account(customerId)).orders).toMatchObject([{ id: "5004" }]);
    });
  });
}
