import { describe, expect, test } from "vitest";
import { move } from "../../lab/trial/moves.ts";
import {
  clothesDesk,
  deliveredDaysAgo,
  lacking,
  readdress,
  refund,
  replace,
  swap,
} from "./clothes-desk.ts";

const ask = async (options, call = refund("A-100")) =>
  (await clothesDesk(options)).chat().ask(call);

describe("where a refund goes", () => {
  test.each([
    ["store_credit", "your store credit", "store_credit_usd", 2_000],
    ["gift", "your gift card", "gift", 12_000],
    ["gift_card", "your gift card", "gift", 12_000],
  ])("%s is named in the offer, and is what is paid", async (to, words, id, balance) => {
    const desk = await clothesDesk();
    const chat = desk.chat();
    const { reply } = await chat.ask(refund("A-100", { to }));
    expect(reply).toContain(`The money goes to ${words}.`);
    expect(reply).not.toContain("original");
    expect((await chat.say("yes")).reply).toContain(`$20.00 has been issued to ${words}`);
    expect(await desk.method(id)).toMatchObject({ balance });
  });

  test("never to another card", async () => {
    const change = (shop) => shop.customers[0].paymentMethods.push({ id: "amex", kind: "card" });
    const answer = await ask({ change }, refund("A-100", { to: "amex" }));
    expect(answer).toMatchObject({
      offers: [],
      reply: expect.stringContaining("but not that way"),
    });
  });

  test("not to the card when credit was asked for and the shop has none", async () => {
    const answer = await ask(
      { faults: lacking("store_credit") },
      refund("A-100", { to: "store_credit" }),
    );
    expect(answer).toMatchObject({ offers: [], status: "with_human" });
  });

  test("a cancellation's only to the original method, if the shop says so", async () => {
    const settings = { storeCredit: { onCancellation: false } };
    expect((await ask({ settings }, refund("A-200", { to: "gift" }))).reply).toContain(
      "only to the original",
    );
  });
});

describe("final sale", () => {
  const marks = {
    line: { change: (_, order) => Object.assign(order.items[0], { finalSale: true }) },
    product: {
      change(shop, order) {
        shop.products[0].finalSale = true;
        delete order.items[0].finalSale;
      },
    },
    "listed product": { settings: { returns: { finalSale: { products: ["shirt"] } } } },
    tag: {
      change(shop, order) {
        shop.products[0].tags = ["Clearance"];
        delete order.items[0].tags;
      },
      settings: { returns: { finalSale: { tags: ["clearance"] } } },
    },
  };

  test.each(Object.entries(marks))("by %s is not refunded", async (_, options) => {
    expect(await ask(options)).toMatchObject({
      offers: [],
      reply: expect.stringContaining("Final sale goods cannot be returned"),
    });
  });

  test("is left out of a whole order's return, and the customer is told", async () => {
    const { offer, reply } = await ask(marks.line, refund("A-100", { items: null }));
    expect(offer).toMatchObject({ amount: 500, lines: [{ name: "Socks" }] });
    expect(reply).toContain("cannot be returned or exchanged: Shirt (M).");
  });

  test.each([refund("A-100", { reason: "damaged" }), replace("A-100")])(
    "that is damaged goes to a person",
    async (call) => {
      expect(await ask(marks.line, call)).toMatchObject({ offers: [], status: "with_human" });
    },
  );

  test("can be cancelled before it ships", async () => {
    expect((await ask(marks["listed product"], refund("A-200"))).offer.amount).toBe(2_000);
  });
});

describe("sending goods back", () => {
  const returns = {
    requiredAbove: { USD: 0 },
    address: "1 Depot Way",
    instructions: "Use the box.",
  };

  test("can be required below the approval threshold, and the refund then waits", async () => {
    const desk = await clothesDesk({ settings: { returns } });
    expect(await desk.chat().get(refund("A-100"))).toMatchObject({
      status: "awaiting_approval",
      reply: expect.stringContaining("back to 1 Depot Way, marked with A-100. Use the box."),
    });
    expect(await desk.paid()).toEqual([]);
  });

  test("need not hold up the refund", async () => {
    const desk = await clothesDesk({ settings: { returns: { ...returns, waitForGoods: false } } });
    expect((await desk.chat().get(refund("A-100"))).reply).toMatch(
      /has been issued.*back to 1 Depot Way/,
    );
  });

  test("can be waived above the approval threshold", async () => {
    const settings = {
      refunds: { approvalAbove: { USD: 100 } },
      returns: { requiredAbove: { USD: 9_000 } },
    };
    const chat = (await clothesDesk({ settings })).chat();
    expect((await chat.get(refund("A-100"))).reply).toBe(
      "Your request for $20.00 is waiting for our team's approval. The result will appear here.",
    );
  });

  test("is not escaped by returning one thing on each of two tickets", async () => {
    const desk = await clothesDesk({ settings: { returns: { requiredAbove: { USD: 3_000 } } } });
    const chats = [desk.chat(), desk.chat()];
    for (const chat of chats) await chat.ask(refund("A-100"));
    await chats[0].say("yes");
    expect((await chats[1].say("yes")).reply).toContain("Please send the items back");
    expect(await desk.paid()).toEqual([2_000]);
  });

  test("is told to a shop that wants to know", async () => {
    const told = [];
    const faults = {
      account: async (id, real) => ({ ...(await real(id)), can: ["return"] }),
      change: ({ change }) => told.push(change) && { status: "succeeded" },
    };
    await (await clothesDesk({ settings: { returns }, faults })).chat().get(refund("A-100"));
    expect(told).toEqual([
      { kind: "return", orderId: "A-100", items: [{ itemId: "shirt", quantity: 1 }] },
    ]);
  });

  test.each([
    ["other", 3, 1_400],
    ["other", 40, 1_200],
    ["damaged", 3, 2_000],
  ])("costs its fee: %s after %i days gives %i", async (reason, days, amount) => {
    const settings = { returns: { ...returns, fee: { USD: 600 } } };
    const { offer, reply } = await ask(
      { settings, change: deliveredDaysAgo(days) },
      refund("A-100", { reason }),
    );
    expect(offer).toMatchObject({ amount, fee: 2_000 - amount });
    expect(reply.includes("A return fee of $6.00")).toBe(reason === "other");
  });
});

describe("what is offered first", () => {
  const creditFirst = {
    returns: { offerFirst: "store_credit" },
    storeCredit: { bonusPercent: 10 },
  };

  test("is credit with its bonus, which counts toward the daily cap", async () => {
    const desk = await clothesDesk({ settings: creditFirst });
    const chat = desk.chat();
    expect((await chat.ask(refund("A-100"))).reply).toContain(
      "With a bonus of $2.00, that makes $22.00 in credit. If you would rather",
    );
    await chat.say("yes");
    expect(await desk.method("store_credit_usd")).toMatchObject({ balance: 2_200 });
    expect(await desk.store.ledger.paidUnattended("USD", "2026")).toBe(2_200);
  });

  test.each([{ to: "original" }, { reason: "damaged" }])(
    "is the money, with %o",
    async (fields) => {
      const { offer } = await ask({ settings: creditFirst }, refund("A-100", fields));
      expect([offer.method.id, offer.bonus]).toEqual(["visa", undefined]);
    },
  );

  test.each([
    ["a cancellation", "A-200", () => {}],
    [
      "what a gift card paid for",
      "A-100",
      (shop) => Object.assign(shop.charges[0], { paymentMethodId: "gift" }),
    ],
  ])("has no bonus on %s", async (_, ref, change) => {
    const { offer } = await ask(
      { settings: creditFirst, change },
      refund(ref, { to: "store_credit" }),
    );
    expect([offer.method.kind, offer.bonus]).toEqual(["store_credit", undefined]);
  });

  test("is an exchange, and a yes is then to the refund", async () => {
    const { reply, offer } = await ask({ settings: { returns: { offerFirst: "exchange" } } });
    expect(reply).toMatch(/^If another size.*I can refund \$20.00/);
    expect(offer.kind).toBe("refund");
  });

  test("is credit alone once only its window is open", async () => {
    const options = { settings: { storeCredit: { windowDays: 90 } }, change: deliveredDaysAgo(70) };
    const { offer, reply } = await ask(options);
    expect(offer).toMatchObject({ amount: 2_000, method: { kind: "store_credit" } });
    expect(reply).not.toContain("original");
    expect((await ask(options, refund("A-100", { to: "original" }))).reply).toContain(
      "more than 60 days",
    );
  });
});

describe("the actions setting", () => {
  const calls = {
    refund: refund("A-100"),
    order_cancellation: refund("A-200", { items: null }),
    item_cancellation: refund("A-200"),
    store_credit: refund("A-100", { to: "store_credit" }),
    gift_card_refund: refund("A-100", { to: "gift" }),
    exchange: swap("A-100", "shirt-l"),
    item_change: swap("A-200", "shirt-l"),
    difference_charge: swap("A-200", "shirt-xl"),
    replacement: replace("A-100"),
    order_address: readdress("A-200"),
    default_address: readdress(null),
    payment_change: move.call("offer_payment_change", { ref: "A-200", paymentMethodId: "gift" }),
    subscription_resumption: move.call("offer_subscription_resumption", { ref: "sub_1" }),
    subscription_cancellation: move.call("offer_subscription_cancellation", { ref: "sub_2" }),
  };
  const change = (shop) =>
    shop.subscriptions.push({ ...shop.subscriptions[0], id: "sub_2", cancelAtPeriodEnd: false });

  test.each(Object.entries(calls))(
    "turns %s off, or has it wait with nothing done",
    async (name, call) => {
      expect(
        (await ask({ change, settings: { actions: { [name]: "off" } } }, call)).offers,
      ).toEqual([]);

      const desk = await clothesDesk({ change, settings: { actions: { [name]: "approval" } } });
      const chat = desk.chat();
      const { offer, reply } = await chat.ask(call);
      expect(reply).toContain("Our team has to approve it");
      expect(await chat.say("yes")).toMatchObject({
        status: "awaiting_approval",
        reply: expect.stringContaining("waiting for our team"),
      });
      expect(await desk.book()).toEqual([]);
      expect((await desk.operators.offers.approve(offer.id, "Kim")).status).toBe("succeeded");
    },
  );

  test("refuses a name that it does not know", async () => {
    await expect(clothesDesk({ settings: { actions: { exchanges: "off" } } })).rejects.toThrow(
      /actions.exchanges: there is no such action.* exchange,/,
    );
  });
});

test("an order can be limited to one request, and its address is still free", async () => {
  const desk = await clothesDesk({ settings: { returns: { oncePerOrder: true } } });
  const [chat, other] = [desk.chat(), desk.chat()];
  expect((await other.ask(refund("A-200"))).reply).toContain("only once");
  await chat.get(swap("A-200", "shirt-l"));
  expect((await other.say("yes")).reply).toContain("closed this offer");
  expect((await chat.ask(refund("A-200", { items: null }))).reply).toContain("in one go only");
  await chat.get(readdress("A-200"));
  expect(await desk.book()).toEqual([
    ["item_change", 0],
    ["order_address", 0],
  ]);
});

test("an agent is told the settings, and may quote them", async () => {
  const desk = await clothesDesk({
    settings: { exchanges: { windowDays: 45 }, actions: { replacement: "off" } },
  });
  const text = "You can exchange within 45 days of delivery.";
  expect((await desk.chat().ask(move.say(text))).reply).toBe(text);
  expect(desk.requests[0].systemInstructions).toMatch(
    /Exchanges: 45 days.*Not offered: replacement/,
  );
});

test("a case for a person can be put to the customer first, who may go on with something else", async () => {
  const chat = (await clothesDesk({ settings: { handover: "ask" } })).chat();
  const lost = refund("A-100", { reason: "not_received" });
  expect((await chat.ask(lost)).reply).toMatch(/trace the parcel.*Would you like a person/s);
  expect((await chat.get(refund("A-200"))).status).toBe("open");
  await chat.ask(lost);
  expect((await chat.say("yes")).status).toBe("with_human");
});
