import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { orderTotal } from "../../domain/order.ts";
import { move } from "../../lab/trial/moves.ts";
import {
  clothesDesk,
  deliveredDaysAgo,
  lacking,
  readdress,
  refund,
  replace,
  shirts,
  swap,
} from "./clothes-desk.ts";

const UNLIMITED = { refunds: { approvalAbove: { USD: 1_000_000 }, autoPerCustomer: 100 } };
const payWith = (paymentMethodId) =>
  move.call("offer_payment_change", { ref: "A-200", paymentMethodId });
const resume = move.call("offer_subscription_resumption", { ref: "sub_1" });

describe("an exchange", () => {
  test.each([
    ["shirt-l", "The price is the same.", 0],
    ["shirt-xl", "The difference of $5.00 is charged to your card (Visa ending in 4242).", -500],
    ["shirt-s", "The difference of $2.00 is refunded to your card (Visa ending in 4242).", 200],
  ])("for %s says what it comes to, and does that", async (variantId, words, back) => {
    const desk = await clothesDesk();
    const chat = desk.chat();
    const { reply, offer } = await chat.ask(swap("A-100", variantId));
    expect(reply).toContain(`order A-100: Shirt (M) → Shirt (`);
    expect(reply).toContain(`${words} You need to send the items back.`);
    expect(offer.amount - (offer.due ?? 0)).toBe(back);
    expect(await desk.book()).toEqual([]);

    expect((await chat.say("yes")).reply).toContain("Please send the items back");
    expect(await desk.book()).toEqual([["exchange", back]]);
    expect(await desk.order("A-100-R")).toMatchObject({
      replaces: "A-100",
      items: [{ variantId, quantity: 1 }],
    });
  });

  test("holds its goods, and leaves the rest of the order to be returned", async () => {
    const desk = await clothesDesk({ settings: UNLIMITED });
    await desk.chat().get(swap("A-100", "shirt-s", { quantity: 2 }));
    expect((await desk.chat().ask(refund("A-100"))).reply).toContain("already refunded, exchanged");
    expect((await desk.chat().ask(replace("A-100"))).offer).toBeUndefined();
    expect((await desk.chat().ask(refund("A-100", { items: null }))).offer).toMatchObject({
      amount: 500,
      needsApproval: false,
    });
  });

  test("and a refund of the same goods, on two tickets, come to one of them", async () => {
    const desk = await clothesDesk();
    const [one, other] = [desk.chat(), desk.chat()];
    await one.ask(swap("A-100", "shirt-l", { quantity: 2 }));
    await other.ask(refund("A-100"));
    await Promise.all([one.say("yes"), other.say("yes")]);
    expect(await desk.book()).toHaveLength(1);
  });

  test.each([
    ["is out of stock", {}, "shirt-xxl", "Shirt (XXL) is out of stock"],
    [
      "has too few",
      { change: (shop) => Object.assign(shop.products[0].variants[2], { available: 1 }) },
      "shirt-l",
      "out of stock",
    ],
    [
      "is another product",
      {
        change: (shop) =>
          shop.products.push({
            ...shop.products[0],
            id: "hat",
            variants: [{ ...shop.products[0].variants[0], id: "hat" }],
          }),
      },
      "hat",
      "same product",
    ],
    [
      "is past its window",
      { change: deliveredDaysAgo(15), settings: { exchanges: { windowDays: 14 } } },
      "shirt-l",
      "more than 14 days",
    ],
    [
      "is on its way",
      { change: (_, order) => Object.assign(order, { status: "shipped" }) },
      "shirt-l",
      "already shipped",
    ],
    [
      "is final sale",
      { settings: { returns: { finalSale: { products: ["shirt"] } } } },
      "shirt-l",
      "Final sale",
    ],
    [
      "is turned off",
      { settings: { actions: { exchange: "off" } } },
      "shirt-l",
      "do not offer that",
    ],
    ["does not exist", {}, "shirt-xs", "Which one"],
  ])("is not offered for what %s", async (_, options, variantId, words) => {
    const desk = await clothesDesk(options);
    const answer = await desk.chat().ask(swap("A-100", variantId, { quantity: 2 }));
    expect(answer).toMatchObject({
      offers: [],
      status: "open",
      reply: expect.stringContaining(words),
    });
  });

  test("gives a difference to a gift card only if refunds can go there", async () => {
    const desk = await clothesDesk({ settings: { actions: { gift_card_refund: "off" } } });
    const to = (paymentMethodId) => desk.chat().ask(swap("A-100", "shirt-s", { paymentMethodId }));
    expect([(await to("gift")).offer, (await to(null)).offer?.kind]).toEqual([
      undefined,
      "exchange",
    ]);
  });

  test("that runs out of stock before the yes goes to a person, undone", async () => {
    const desk = await clothesDesk();
    const chat = desk.chat();
    await chat.ask(swap("A-100", "shirt-l"));
    desk.faults.findVariants = () => [];
    expect(await chat.say("yes")).toMatchObject({
      status: "with_human",
      reply: expect.stringContaining("could not be done: Shirt (M) → Shirt (L)"),
    });
    expect(await desk.book()).toEqual([]);
  });

  test("needs a gift card to cover it, beside the reply's other offers", async () => {
    const change = (shop) => Object.assign(shop.customers[0].paymentMethods[1], { balance: 700 });
    const desk = await clothesDesk({ change });
    const chat = desk.chat();
    const byGift = (ref) => swap(ref, "shirt-xl", { paymentMethodId: "gift" });
    const { reply, offers } = await chat.ask(move.all(byGift("A-100"), byGift("A-200")));
    expect(reply).toContain("The balance of your gift card is $7.00, which does not cover $10.00.");
    expect(offers).toHaveLength(1);
    await chat.say("yes");
    expect(await desk.method("gift")).toMatchObject({ balance: 200 });
  });

  test.each([
    ["exchange", "shirt-l", /cannot do exchange.*Shirt \(M\) → Shirt \(L\)/],
    ["difference_charge", "shirt-xl", /To charge: \$5.00.*Visa ending in 4242/],
    ["difference_refund", "shirt-s", /To refund: \$2.00/],
  ])(
    "goes to a person, with its details, if the shop lacks %s",
    async (ability, variantId, detail) => {
      const chat = (await clothesDesk({ faults: lacking(ability) })).chat();
      expect(await chat.ask(swap("A-100", variantId))).toMatchObject({
        offers: [],
        status: "with_human",
      });
      expect((await chat.events("escalated"))[0].escalation.detail).toMatch(detail);
    },
  );

  test.each([
    [{ discountAmount: 2_250 }, "shirt-s", { amount: 100 }],
    [{ discountAmount: 2_250 }, "shirt-xl", { due: 500 }],
    [{ taxAmount: 450 }, "shirt-xl", { due: 550 }],
  ])("with %o, for %s, comes to %o", async (fields, variantId, money) => {
    const change = (shop, order) =>
      Object.assign(shop.charges[0], { amount: orderTotal(Object.assign(order, fields)) });
    expect(
      (await (await clothesDesk({ change })).chat().ask(swap("A-100", variantId))).offer,
    ).toMatchObject(money);
  });

  test("of goods above the limit waits until they are back", async () => {
    const desk = await clothesDesk({
      settings: { returns: { requiredAbove: { USD: 1_000 }, address: "1 Depot Way" } },
    });
    const chat = desk.chat();
    const { offer } = await chat.ask(swap("A-100", "shirt-l"));
    expect((await chat.say("yes")).reply).toContain("back to 1 Depot Way, marked with A-100");
    expect(await desk.book()).toEqual([]);
    await desk.operators.offers.approve(offer.id, "Kim");
    expect(await desk.book()).toEqual([["exchange", 0]]);
  });

  test("is quoted with nothing to accept", async () => {
    const desk = await clothesDesk();
    const quote = { ...swap("A-100", "shirt-xl").parts[0], call: "quote_exchange" };
    expect(await desk.chat().ask({ parts: [quote] })).toMatchObject({
      offers: [],
      quotes: [{ due: 500 }],
    });
  });
});

describe("an order that has not shipped", () => {
  test("has only the one of its two offers carried out that a yes is to", async () => {
    const desk = await clothesDesk();
    const chat = desk.chat();
    const confirm = (name) => move.call("confirm_offer", { only: [name] });
    await chat.ask(move.all(readdress("A-200"), swap("A-200", "shirt-xl")));
    const tries = [confirm("order:A-200"), confirm("address_change order:A-200")];
    await chat.ask(tries, "Yes, change the address");
    expect(await desk.book()).toEqual([["order_address", 0]]);
  });

  test("has its items changed, and can then be cancelled for what is left", async () => {
    const desk = await clothesDesk();
    const chat = desk.chat();
    await chat.get(swap("A-200", "shirt-s"));
    expect((await desk.order("A-200")).items).toMatchObject([
      { id: "shirt", variantId: "shirt-m", quantity: 1 },
      { id: "shirt-2", variantId: "shirt-s", quantity: 1, options: { size: "S" } },
      { id: "socks" },
    ]);
    await chat.get(refund("A-200", { items: null }));
    expect(await desk.book()).toEqual([
      ["item_change", 200],
      ["order_cancellation", 0],
      ["refund", 4_300],
    ]);
  });

  test("cannot be cancelled at the price that it had before a change", async () => {
    const desk = await clothesDesk();
    const earlier = desk.chat();
    await earlier.ask(refund("A-200", { items: null }));
    await desk.chat().get(swap("A-200", "shirt-xl"));
    expect((await earlier.say("yes")).reply).toContain("closed this offer");
    expect(await desk.book()).toEqual([["item_change", -500]]);
  });

  test("is not emptied by two partial cancellations that were priced side by side", async () => {
    const desk = await clothesDesk();
    const [one, other] = [desk.chat(), desk.chat()];
    const cancel = (items) => refund("A-200", { items, reason: "cancel_order" });
    await other.ask(cancel([{ itemId: "socks", quantity: 1 }]));
    await one.get(cancel(shirts(2)));
    expect((await other.say("yes")).reply).toContain("closed this offer");
    expect((await other.get(cancel(null))).reply).toContain("A-200 is cancelled");
  });

  test("is cancelled in part, and its shipping goes back with the last part", async () => {
    const change = (shop, _, order) => {
      order.shippingAmount = 400;
      shop.charges[1].amount += 400;
    };
    const desk = await clothesDesk({ change });
    const chat = desk.chat();
    expect((await chat.get(refund("A-200"))).reply).toContain(
      "I have taken Shirt (M) off order A-200.",
    );
    expect(await desk.order("A-200")).toMatchObject({
      status: "placed",
      items: [{ cancelledQuantity: 1 }, {}],
    });
    await chat.get(refund("A-200", { items: null }));
    expect(await desk.paid()).toEqual([2_000, 2_900]);
    expect((await desk.order("A-200")).status).toBe("cancelled");
  });

  test.each([
    [{ settings: { actions: { item_cancellation: "off" } } }, "open"],
    [{ faults: lacking("item_cancellation") }, "with_human"],
  ])("is cancelled only as a whole with %o", async (options, status) => {
    const answer = await (await clothesDesk(options)).chat().ask(refund("A-200"));
    expect(answer).toMatchObject({
      status,
      offers: [],
      reply: expect.stringContaining("as a whole"),
    });
  });

  test("is paid another way, and a cancellation then goes back to that", async () => {
    const desk = await clothesDesk();
    const chat = desk.chat();
    await chat.get(payWith("gift"));
    expect(await desk.method("gift")).toMatchObject({ balance: 5_500 });
    expect((await desk.account()).charges[1]).toMatchObject({ refundedAmount: 4_500 });
    expect((await chat.get(refund("A-200", { items: null }))).reply).toContain(
      "$45.00 has been issued to your gift card",
    );
    expect(await desk.method("gift")).toMatchObject({ balance: 10_000 });
  });

  test.each(["visa", "someone-elses-card"])("is not moved to %s", async (id) => {
    const desk = await clothesDesk();
    expect((await desk.chat().ask(payWith(id))).offers).toEqual([]);
    expect(desk.handedBack().result).toBe("unclear");
  });

  test("gets its address before its items, and hears of both if one fails", async () => {
    const desk = await clothesDesk();
    const chat = desk.chat();
    const { offers } = await chat.ask(move.all(swap("A-200", "shirt-l"), readdress("A-200")));
    expect(offers.map(({ kind }) => kind)).toEqual(["address_change", "exchange"]);
    desk.faults.change = (write, real) =>
      write.change.kind === "order_address" ? { status: "failed" } : real(write);
    const { reply, status } = await chat.say("yes");
    expect(reply).toMatch(
      /could not be done: the new address for order A-200.*Order A-200 is changed/s,
    );
    expect(status).toBe("with_human");
  });

  test("has a total that nets what goes back against what is due", async () => {
    const { reply } = await (await clothesDesk())
      .chat()
      .ask(move.all(swap("A-200", "shirt-xl"), refund("A-100")));
    expect(reply).toContain("In all, you get $15.00 back.");
  });
});

describe("an address", () => {
  test("is set on the order or as the default, and can be set back from the records", async () => {
    const desk = await clothesDesk();
    const chat = desk.chat();
    await chat.get(move.all(readdress("A-200"), readdress(null)));
    const { customer, orders } = await desk.account();
    expect([customer.address.line1, ...orders.map((it) => it.shippingAddress.line1)]).toEqual([
      "7 Oak Road",
      "12 Elm Street",
      "7 Oak Road",
    ]);
    await chat.get(readdress(null, orders[0].shippingAddress), "Put the old one back");
    expect((await desk.account()).customer.address.line1).toBe("12 Elm Street");
  });

  test.each([
    [{ line1: "9 Oak Road" }, "line1"],
    [{ line2: "Flat 4" }, "line2"],
    [{ name: "Mallory" }, "name"],
    [{ postcode: "97202", city: "Salem" }, "city, postcode"],
    [{ country: "IT" }, "country"],
  ])("with %o, which nobody gave, is not offered", async (fields, part) => {
    const desk = await clothesDesk();
    const answer = await desk
      .chat()
      .ask(readdress("A-200", fields), "Send it to 7 Oak Road, Portland 97201");
    expect(answer.offers).toEqual([]);
    expect(desk.handedBack().next).toContain(`gave this ${part}.`);
  });

  test.each([
    [
      "It is number 21, not 12",
      { line1: "21 Elm Street", city: "Springfield", postcode: "62704" },
      [],
    ],
    ["7 OAK ROAD portland,97201", { region: "OR", country: "United States" }, []],
    [
      "Bitte an Königstraße 5, 10115 Berlin, Deutschland",
      { line1: "Königstraße 5", city: "Berlin", postcode: "10115", country: "DE" },
      ["new_country"],
    ],
    [
      "住所は日本 東京都港区芝公園４－２－８です",
      { line1: "芝公園4-2-8", city: "港区", postcode: null, country: "JP" },
      ["new_country"],
    ],
  ])("is taken from: %s", async (text, fields, rules) => {
    const desk = await clothesDesk();
    expect(await desk.rulesOf(await desk.chat().ask(readdress("A-200", fields), text))).toEqual(
      rules,
    );
  });

  test("of an order that ships before the yes stays as it was", async () => {
    const desk = await clothesDesk();
    const chat = desk.chat();
    expect((await chat.ask(readdress("A-100"))).reply).toContain("A-100 has already shipped");
    await chat.ask(readdress("A-200"));
    desk.faults.account = async (id, real) => {
      const account = await real(id);
      return { ...account, orders: account.orders.map((it) => ({ ...it, status: "shipped" })) };
    };
    expect((await chat.say("yes")).status).toBe("with_human");
    expect(await desk.book()).toEqual([]);
  });
});

describe("a replacement", () => {
  test("is called out of stock only if the back end says so", async () => {
    const change = (shop) => Object.assign(shop.products[0].variants[1], { available: false });
    const desk = await clothesDesk({ change });
    expect((await desk.chat().ask(replace("A-100"))).reply).toContain("out of stock");
    desk.faults.findVariants = () => [];
    expect((await desk.chat().ask(replace("A-100"))).offer).toBeDefined();
  });

  test("is sent at no charge, and counts toward the caps", async () => {
    const desk = await clothesDesk({
      settings: { refunds: { autoPerCustomer: 1, dailyCap: { USD: 2_400 } } },
    });
    await desk.chat().get(replace("A-100"));
    expect(await desk.order("A-100-R")).toMatchObject({
      items: [{ variantId: "shirt-m", quantity: 1 }],
    });
    const socks = await desk
      .chat()
      .ask(refund("A-100", { items: [{ itemId: "socks", quantity: 1 }] }));
    expect(await desk.rulesOf(socks)).toEqual(["customer_cap", "daily_cap"]);
  });

  test("of a lost parcel waits for an operator, and one that is not yet due goes to a person", async () => {
    const shipped = (expectedAt) => ({
      change: (_, order) => Object.assign(order, { status: "shipped", expectedAt }),
    });
    const late = await clothesDesk(shipped("2026-06-01"));
    expect(await late.rulesOf(await late.chat().ask(replace("A-100", "lost")))).toEqual([
      "lost_parcel",
    ]);
    const due = await clothesDesk(shipped("2026-06-30"));
    expect((await due.chat().ask(replace("A-100", "lost"))).status).toBe("with_human");
  });
});

test("a cancellation is undone while the subscription runs, and not after", async () => {
  const desk = await clothesDesk();
  const chat = desk.chat();
  expect((await chat.get(resume)).reply).toMatch(
    /Club subscription goes on, and renews on .* for \$9.00/,
  );
  expect(await desk.subscription()).toMatchObject({ cancelAtPeriodEnd: false });
  expect((await chat.ask(resume)).reply).toContain("is not cancelled");
  const ended = await clothesDesk({
    change: (shop) => Object.assign(shop.subscriptions[0], { status: "cancelled" }),
  });
  expect((await ended.chat().ask(resume)).reply).toContain("has ended");
});

test("whatever is asked and accepted, in whatever order, the customer pays for what they keep", async () => {
  const calls = ["A-100", "A-200"].flatMap((ref) => [
    ...["shirt-s", "shirt-l", "shirt-xl"].flatMap((id) => [
      swap(ref, id),
      swap(ref, id, { quantity: 2 }),
    ]),
    refund(ref),
    refund(ref, { items: shirts(2), to: "gift" }),
    refund(ref, { items: null }),
  ]);
  const step = fc.record({ call: fc.constantFrom(...calls, payWith("gift")), wait: fc.boolean() });
  const property = fc.asyncProperty(
    fc.array(step, { minLength: 3, maxLength: 6 }),
    async (steps) => {
      const desk = await clothesDesk({ settings: UNLIMITED });
      const waiting = [];
      for (const { call, wait } of steps) {
        const chat = desk.chat();
        if ((await chat.ask(call)).offer) await (wait ? waiting.push(chat) : chat.say("yes"));
      }
      await Promise.all(waiting.map((chat) => chat.say("yes")));

      const { orders, charges } = await desk.account();
      const entries = await desk.store.shopBook.entries("cus_demo");
      const gone = entries.flatMap(({ goods, change, targetId }) =>
        (goods?.items ?? (change?.kind === "exchange" ? change.items : [])).map((it) => ({
          ...it,
          orderId: goods?.orderId ?? targetId,
        })),
      );
      const total = (rows, of) => rows.reduce((sum, row) => sum + of(row), 0);
      const kept = total(orders, ({ id, items }) =>
        total(
          items,
          (line) =>
            line.unitAmount *
            (line.quantity -
              total(gone, (it) => (it.orderId === id && it.itemId === line.id ? it.quantity : 0))),
        ),
      );
      expect(total(charges, (it) => it.amount - it.refundedAmount)).toBe(kept);
    },
  );
  await fc.assert(property, { seed: 14, numRuns: 20 });
});
