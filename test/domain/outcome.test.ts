import { describe, expect, it } from "vitest";
import { groupQuestions, MOST_GROUPED } from "../../coordinator/outcomes/group-questions.ts";
import { textReader } from "../../coordinator/outcomes/text-reader.ts";
import { assess } from "../../domain/outcome.ts";
import { move, play } from "../../lab/trial/moves.ts";
import { testDesk } from "../support/desk.ts";

const POLICY = "What is your return policy?";
const UNKNOWN = "Do you do engraving?";
const REFUND = "I want a refund for ORD-3300";

/** A step is a message, or something that staff do. */
async function assessed(steps, { customer = "cus_demo", guest, ...options } = {}) {
  const desk = await testDesk(options);
  const chat = desk.conversation(customer, { guest });
  for (const step of steps) {
    desk.clock.advance(1_000);
    await (typeof step === "string" ? chat.say(step) : step(desk.operators, chat.ticketId));
  }
  return assess(await chat.events(), textReader(desk.uses));
}

const saying = (text) => ({ getResponse: () => play(move.say(text), "test", 0) });
const take = (operators, id) => operators.take(id, "Dana");
const resolve = (operators, id) => operators.resolve(id, "Dana");
const refundByHand = (operators, id) =>
  operators.refund(id, { operator: "Dana", chargeId: "ch_3300", amount: 500, requestId: "r" });
const decide = (verdict) => async (operators, id) =>
  operators.offers[verdict]((await operators.ticket(id)).offers[0].id, "Dana");

describe("how a ticket ended", () => {
  it.each([
    ["unanswered", [UNKNOWN, "bye"]],
    ["unanswered", [UNKNOWN, "no", resolve]],
    ["unanswered", [UNKNOWN, POLICY, "Thanks, bye"]],
    ["unanswered", [REFUND, "yes", UNKNOWN]],
    ["unanswered", ["How long does shipping take, and do you do engraving?"]],
    ["unanswered", [POLICY, "Thanks, but that did not answer my question"]],
    ["unanswered", [POLICY, "Thanks for nothing"]],
    ["unknown", [POLICY, "Useless"]],
    ["unknown", [POLICY, "The zip broke after two days.\n\nThanks,\nAnn"]],
    ["unknown", [REFUND, "yes", "I want to return something"]],
    ["unknown", [REFUND, "yes", "I want a refund for ORD-3306"]],
    ["answered", [POLICY, "That was very clear. Thanks!\n\nAnn Lee\nSent from my phone"]],
    ["answered", [POLICY, "Great, thanks!"]],
    ["answered", [POLICY, "got it"]],
    ["answered", ["Hi, can you help me?", POLICY]],
    ["answered", ["Hi", POLICY, "Brilliant, you have been very helpful, thank you"]],
    ["answered", ["Where is my order ORD-3305?"]],
    ["answered", ["¿Cuál es el plazo de devolución?", "Muchas gracias"]],
    ["answered", [REFUND, "no"]],
    ["acted", [REFUND, "yes", "Great, thanks!"]],
    ["acted", ["I want a refund for ORD-3306", "yes", decide("approve")]],
    ["handedOver", ["I want a refund for ORD-3306", "yes", decide("reject")]],
    ["handedOver", [POLICY, take]],
    ["handedOver", [POLICY, refundByHand]],
    ["handedOver", [POLICY, "bye", refundByHand]],
    ["handedOver", ["I want to talk to a person", resolve]],
    ["unknown", ["Hello", "Thanks, bye"]],
    ["unknown", [REFUND]],
    ["unknown", ["I want a refund for ORD-3306", "yes"]],
    ["unknown", ["I want to return something"]],
    ["unknown", ["Where is my order ORD-9999?"]],
  ])("is %s after %j", async (outcome, steps) => {
    expect(await assessed(steps)).toMatchObject({ outcome });
  });

  it.each(["Hello!", "Hello! How can I help you today?"])(
    "is unanswered, whatever was asked, if the model only says %s",
    async (hello) => {
      for (const request of [POLICY, REFUND, "Where is ORD-3305?", "I was charged twice"]) {
        const { outcome } = await assessed([request, "Thanks, bye"], { model: saying(hello) });
        expect(outcome, request).toBe("unanswered");
      }
    },
  );

  it.each([
    ["unanswered", "Hello from Studio 54!", [POLICY]],
    ["unanswered", "I can help with:\n1. Orders\n2. Billing", [POLICY]],
    ["unanswered", "3 mugs, lovely.", ["I bought 3 mugs", POLICY]],
    ["unknown", "Thanks for writing about ORD-3305.", ["Where is ORD-3305?"]],
  ])("is %s if the model only says %j, figures and all", async (outcome, reply, steps) => {
    const options = { model: saying(reply), settings: { shopName: "Studio 54" } };
    expect(await assessed(steps, options)).toMatchObject({ outcome });
  });

  it("says what an unknown ticket waits for", async () => {
    const awaited = async (...args) => (await assessed(...args)).awaits;
    expect(await awaited([REFUND])).toBe("consent");
    expect(await awaited([POLICY], { settings: { mode: "draft" } })).toBe("staff");
    expect(await awaited(["Where is my order?"], { customer: "g", guest: true })).toBe("details");
  });

  it("keeps the question that a person went on to answer, and times their answer", async () => {
    const reply = (operators, id) => operators.reply(id, "Dana", "We do.");
    expect(await assessed(["Hi", UNKNOWN, "yes", reply])).toMatchObject({
      outcome: "handedOver",
      handover: { from: "triage", reason: "customer_request" },
      questions: [{ message: 3, text: UNKNOWN, lacks: "article" }],
    });
    expect(await assessed(["I want a person", take, reply])).toMatchObject({
      topic: "person",
      firstAnswerMs: 2_000,
      questions: [],
    });
  });

  it("tells a missing action from a missing article", async () => {
    const settings = { actions: { refund: "off" } };
    expect((await assessed([REFUND], { settings })).questions).toMatchObject([
      { lacks: "action", topic: "return" },
    ]);
    const lacking = async (steps, options) =>
      (await assessed(steps, options)).questions.map(({ lacks }) => lacks);
    expect(await lacking(["I want to open a wholesale account"])).toEqual(["action"]);
    expect(await lacking([UNKNOWN, "My name is Ann Lee, of Springfield."])).toEqual(["article"]);
    expect(await lacking([POLICY], { model: saying("Hello!") })).toEqual([]);
  });

  it("counts a ticket as reopened by a request, and not by thanks", async () => {
    expect((await assessed([POLICY, "bye", "Thanks again"])).reopened).toBe(false);
    expect((await assessed([POLICY, "bye", UNKNOWN])).reopened).toBe(true);
  });
});

describe("grouping questions", () => {
  const asked = (texts, language = "en") =>
    texts.map((text, index) => ({ ticketId: `t${index}`, text, language }));

  it("ranks by tickets, and keeps apart what only shares a common word", () => {
    const texts = [
      "Do you have gift cards?",
      "Is engraving available?",
      "Hi, can you gift wrap order ORD-12?",
      "Do you offer gift wrapping?",
      "how much is gift wrapping",
      "Do you do engraving?",
    ];
    const again = Array(3).fill({ ticketId: "t0", text: texts[0], language: "en" });
    const groups = groupQuestions([...asked(texts), ...again]);
    expect(groups.map(({ tickets }) => tickets)).toEqual([3, 2, 1]);
    expect(groups[0].questions.map(({ text }) => text)).toEqual(texts.slice(2, 5));
  });

  it("reads a script with no spaces", () => {
    const texts = ["ギフト包装はできますか", "ギフト包装をお願いできますか", "店舗はどこ"];
    expect(groupQuestions(asked(texts, "ja")).map(({ tickets }) => tickets)).toEqual([2, 1]);
  });

  it("reads no more than its limit", () => {
    const [group] = groupQuestions(asked(Array(MOST_GROUPED + 1).fill("?")));
    expect(group.tickets).toBe(MOST_GROUPED);
  });
});
