import { describe, expect, test } from "vitest";
import type { OfferSource } from "../../filters/source.ts";
import { startChat } from "./stub-chat.ts";

const items = (counts: Record<string, number>) =>
  Object.entries(counts).map(([itemId, quantity]) => ({ itemId, quantity }));

const openOffer: OfferSource = {
  kind: "refund",
  about: "order:A-102",
  status: "offered",
  amount: "$18.00",
  items: [{ itemId: "2a", name: "Ceramic Mug", quantity: 2 }],
  reason: "damaged",
  thisTicket: true,
};

describe("finding the order", () => {
  test.each(["A-101", "a101", "#A-101", "A 101", "#101"])("takes two calls for %s", async (id) => {
    const { calls } = await startChat().say(`I want a refund for ${id}`);
    expect(calls).toMatchObject([
      {
        name: "transfer_to_refund",
        input: { reason: "refund_request", refs: ["message:1", "order:A-101"] },
      },
      { name: "offer_refund", input: { ref: "order:A-101", items: null, reason: "other" } },
    ]);
  });

  test.each(["refund order 101", "I want to return the earbuds", "return my earbdus please"])(
    "looks it up for: %s",
    async (text) => {
      expect((await startChat().say(text)).last).toMatchObject({ ref: "order:A-101" });
    },
  );

  test.each([
    ["the second one", "A-104"],
    ["1", "A-105"],
    ["A-104", "A-104"],
    ["the $13.00 one", "A-105"],
    ["the latest", "A-105"],
  ])("asks when two fit, and understands: %s", async (answer, id) => {
    const chat = startChat();
    expect((await chat.say("I want to return the air filter")).reply).toMatch(
      /Which.*A-105.*A-104/s,
    );
    expect((await chat.say(answer)).last).toMatchObject({ ref: `order:${id}` });
  });

  test("keeps the reason over a question", async () => {
    const chat = startChat();
    await chat.say("It arrived broken, I want my money back");
    expect((await chat.say("the earbuds")).last).toMatchObject({
      ref: "order:A-101",
      reason: "damaged",
    });
  });

  test("never takes another order for one that does not exist", async () => {
    const chat = startChat();
    await chat.say("Where is A-101?");
    const turn = await chat.say("Refund A-999 please");
    expect(turn.names).toEqual(["transfer_to_refund"]);
    expect(turn.reply).toContain("cannot find A-999");
    expect((await chat.say("it is the one I said")).names).not.toContain("offer_refund");
    expect((await chat.say("sorry, A-104")).last).toMatchObject({ ref: "order:A-104" });
  });

  test("never takes other goods for ones that were not bought", async () => {
    const chat = startChat();
    await chat.say("Where is A-101?");
    expect((await chat.say("I want to return the toaster")).reply).toContain(
      "cannot find that item",
    );
  });

  test("carries an order that triage found by name over to refund", async () => {
    const chat = startChat();
    expect((await chat.say("Where is my phone stand?")).reply).toContain("has not shipped");
    expect((await chat.say("Please cancel it")).calls).toMatchObject([
      { name: "transfer_to_refund" },
      { input: { ref: "order:A-106", items: null, reason: "cancel_order" } },
    ]);
  });
});

describe("picking items", () => {
  test.each([
    ["Refund two of the mugs from A-102", { "2a": 2 }],
    ["return 3 mugs from A-102", { "2a": 3 }],
    ["A-102: return a mug", { "2a": 1 }],
    ["I got four mugs and want to return one of them", { "2a": 1 }],
    ["return the mugs", { "2a": 4 }],
    ["Refund just the lamp from A-102", { "2c": 1 }],
    ["Refund the desk lamp and the kettle from A-102", { "2b": 1, "2d": 1 }],
    ["Return everything in A-102 except the mugs and the lamp", { "2b": 1, "2d": 1 }],
    ["Refund A-102, but I'll keep one mug", { "2a": 3, "2b": 1, "2c": 1, "2d": 1 }],
    ["The desk lamp is fine but the kettle leaks, refund it", { "2d": 1 }],
    ["Return the $47.76 Water Bottle from A-103", { "3a": 1 }],
    ["Return Water Bottle ($54.85), Wristwatch from A-103", { "3b": 1, "3d": 1 }],
    ["Return both water bottles and the smartwatch", { "3a": 1, "3b": 1, "3c": 1 }],
    ["Return the $2 T-Shirt from A-103", { "3e": 3 }],
    ["The wristwatch has water damage, refund it", { "3d": 1 }],
    ["Quiero devolver dos mugs del pedido A-102", { "2a": 2 }],
    ["Cancel only the cable from order A-106", { "6b": 1 }],
  ])("%s", async (text, counts) => {
    expect((await startChat().say(text)).last?.items).toEqual(items(counts));
  });

  test.each(["Cancel my phone stand order", "The lamp is broken, refund the whole order A-102"])(
    "takes the whole order for: %s",
    async (text) => {
      expect((await startChat().say(text)).last).toHaveProperty("items", null);
    },
  );

  test.each([
    ["the second one", { "3b": 1 }],
    ["47.76", { "3a": 1 }],
    ["the cheaper one", { "3a": 1 }],
    ["both", { "3a": 1, "3b": 1 }],
  ])("asks between lines of one name, and understands: %s", async (answer, counts) => {
    const chat = startChat();
    const { reply } = await chat.say("I want to return the water bottle and the wristwatch");
    expect(reply).toMatch(/47\.76.*54\.85/s);
    expect((await chat.say(answer)).last?.items).toEqual(items({ ...counts, "3d": 1 }));
  });

  test("asks again when the policy finds the quantity unclear", async () => {
    const chat = startChat();
    expect((await chat.say("Refund nine mugs from A-102")).reply).toContain("4 × $9.00");
    expect((await chat.say("three mugs")).last?.items).toEqual(items({ "2a": 3 }));
  });
});

test.each([
  ["A-101 arrived cracked, refund it", "damaged"],
  ["You sent the wrong item in A-101", "wrong_item"],
  ["A-107 never arrived, I want my money back", "not_received"],
  ["I want to make a warranty claim for A-101", "warranty"],
  ["El pedido A-101 llegó roto", "damaged"],
  ["I changed my mind, can I return A-101?", "changed_mind"],
])("gives the reason for: %s", async (text, reason) => {
  expect((await startChat().say(text)).last).toMatchObject({ reason });
});

describe("with an offer open", () => {
  async function offered() {
    const chat = startChat();
    await chat.say("Two mugs from A-102 arrived broken, refund them");
    chat.offers.push(openOffer);
    return chat;
  }

  test.each(["Yes please, refund them to my card", "Yes, go ahead and refund A-102"])(
    "confirms: %s",
    async (text) => {
      const { calls } = await (await offered()).say(text, { mayConfirm: true });
      expect(calls).toEqual([
        { name: "confirm_offer", input: { moreToAnswer: false, only: null } },
      ]);
    },
  );

  test("confirms, and goes on to the rest of the message", async () => {
    const turn = await (await offered()).say("Yes, and where is my order A-107?", {
      mayConfirm: true,
    });
    expect(turn.calls[0]).toEqual({
      name: "confirm_offer",
      input: { moreToAnswer: true, only: null },
    });
    expect(turn.reply).toContain("TRK77");
  });

  test("makes a new offer for a yes that changes the terms", async () => {
    const { calls } = await (await offered()).say("Yes, but only one mug", { mayConfirm: true });
    expect(calls).toMatchObject([{ name: "offer_refund", input: { items: items({ "2a": 1 }) } }]);
  });

  test("offers again after a change of topic", async () => {
    const chat = await offered();
    expect((await chat.say("How long does shipping take?")).agent).toBe("triage");
    const { last } = await chat.say("yes, do the refund");
    expect(last).toEqual({
      ref: "order:A-102",
      items: items({ "2a": 2 }),
      reason: "damaged",
      to: null,
    });
  });

  test("does not call it paid", async () => {
    const { reply } = await (await offered()).say("Where is my refund?");
    expect(reply).toContain("$18.00 on A-102 is waiting for your answer");
  });
});

test("reports only the refunds that are on record", async () => {
  expect((await startChat().say("Where is my refund for A-104?")).reply).toContain(
    "$5.00 refunded",
  );
  expect((await startChat().say("Where is my refund for A-101?")).reply).toContain("no refund");
});
