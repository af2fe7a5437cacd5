import { describe, expect, test } from "vitest";
import { exportTicket } from "../../lab/replay/export.ts";
import { onMessage, script } from "../../lab/trial/faulty-model.ts";
import { move } from "../../lab/trial/moves.ts";
import { testDesk } from "../support/desk.ts";
import { caseFileOf, faultyDesk, honest } from "../support/faults.ts";

const EARBUDS = "I want a refund for ORD-3300";
const CALLER = { customerId: "cus_demo" };
const offerOn = (ref, reason = "other") => move.call("offer_refund", { ref, items: null, reason });
const escalate = (theirWords) =>
  move.call("escalate_to_human", { reason: "cannot_help", note: "A new address.", theirWords });

describe("an offer", () => {
  test("is not made to a customer who only asks how much", async () => {
    const desk = await testDesk();
    const chat = desk.conversation();
    const answer = await chat.say("How much would I get back for the lamp?");
    expect(answer).toMatchObject({ offers: [], quotes: [{ amount: 3600, fee: 400 }] });
    for (const text of ["ok thanks", "yes"]) await chat.say(text);
    expect(await desk.paid()).toEqual([]);
  });

  test.each([
    ["before", (open, settled) => move.all(open, settled)],
    ["after", (open, settled) => move.all(settled, open)],
  ])("does not hide a request that came back unsettled %s it", async (_, both) => {
    const text = "I cannot find your other order.";
    const refund = [both(offerOn("ORD-0"), offerOn("ORD-3300")), move.say(text)];
    const answer = await (await faultyDesk(script({ refund }))).conversation().say(EARBUDS);
    expect(answer).toMatchObject({ reply: expect.stringContaining(text), offers: [{}] });
  });

  test("names the goods of a cancelled order, and where the money goes", async () => {
    const { reply } = await (await testDesk()).conversation().say("Cancel ORD-3304");
    expect(reply).toMatch(/Phone Stand.*original payment method/);
  });

  test("is never put in the same words twice running, and a yes still counts", async () => {
    const desk = await testDesk();
    const chat = desk.conversation();
    const replies = [];
    for (const _ of [1, 2, 3]) replies.push((await chat.say(EARBUDS)).reply);
    expect(new Set(replies).size).toBe(3);
    await chat.say("yes");
    expect(await desk.paid()).toEqual([4900]);
  });

  test.each([
    ["Yes please. But why was I charged twice?", /issued.*charged twice for Smart Plug/s],
    ["Yes, go ahead please. And where is my speaker?", /issued.*on its way/s],
  ])("is accepted by %j, and the rest is answered", async (text, reply) => {
    const desk = await testDesk();
    const chat = desk.conversation();
    await chat.say(EARBUDS);
    expect([(await chat.say(text)).reply, await desk.paid()]).toEqual([
      expect.stringMatching(reply),
      [4900],
    ]);
  });

  test.each([
    ["Ja, bitte die Kopfhörer erstatten", [4900]],
    ["Ja, bitte die Lampe erstatten", []],
  ])("may be named as the customer named it before: %j", async (text, paid) => {
    const confirm = move.call("confirm_offer", {});
    const desk = await faultyDesk(
      script({ triage: [move.transfer("refund")], refund: [offerOn("ORD-3300"), confirm] }),
    );
    const chat = desk.conversation();
    await chat.say("Ich möchte meine Kopfhörer zurückgeben");
    await chat.say(text);
    expect(await desk.paid()).toEqual(paid);
  });
});

describe("messages in a row", () => {
  test("get one answer, which each request returns, and which replays", async () => {
    const desk = await testDesk();
    const chat = desk.conversation();
    await chat.say("hello");
    const answers = await Promise.all(
      ["hi", "I want a refund", "for ORD-3300"].map((it) => chat.say(it)),
    );
    expect(answers.map(({ offer }) => offer?.amount)).toEqual([4900, 4900, 4900]);
    expect(await chat.events("message_sent")).toHaveLength(2);
    await chat.say("yes");
    expect(await desk.paid()).toEqual([4900]);
    expect((await exportTicket(desk, chat.ticketId)).inexact).toBeUndefined();
  });

  test("are answered in the end, however long the customer goes on", async () => {
    const sending = [];
    const desk = await faultyDesk(async ({ nth }) => {
      if (nth === 1 || nth > 8) return;
      await new Promise((received) => {
        sending.push(desk.customers.chat(CALLER, { message: "hello", ticketId }, received));
      });
    });
    const { ticketId } = await desk.conversation().say("hello");
    await desk.customers.chat(CALLER, { message: "hello", ticketId });
    const events = await desk.store.tickets.events(ticketId);
    const answered = events.findIndex(
      ({ type, message }) => type === "turn_ended" && message === 3,
    );
    expect(events.slice(0, answered).filter(({ type }) => type === "turn_retaken")).toHaveLength(3);
    await desk.idle();
    await Promise.all(sending);
  });
});

describe("a request that needs a person", () => {
  const MIXED = "Please change my address. And refund ORD-3300.";

  test("waits until the rest has been offered, and is then read back", async () => {
    const both = move.all(escalate("change my address"), move.transfer("refund"));
    const desk = await faultyDesk(script({ triage: [both], refund: [offerOn("ORD-3300")] }));
    const chat = desk.conversation();
    const { reply, status } = await chat.say(MIXED);
    expect(reply).toMatch(/\$49\.00.*not something I can do.*a person.*“change my address”/s);
    await chat.say("yes");
    expect([status, await desk.paid()]).toEqual(["with_human", [4900]]);
  });

  test("is never read back in a model's words", async () => {
    const desk = await faultyDesk(script({ triage: [escalate("your $500 voucher")] }));
    const { reply } = await desk.conversation().say(MIXED);
    expect(reply).toMatch(/whole conversation/);
    expect(reply).not.toContain("voucher");
  });
});

test("an answer beside a transfer is sent, in its writer's name", async () => {
  const told = move.call("tell_customer", { text: "Your speaker is on its way." });
  const desk = await faultyDesk(script({ triage: [move.all(told, move.transfer("refund"))] }));
  const chat = desk.conversation();
  await chat.say(EARBUDS);
  expect(await chat.events("message_sent")).toMatchObject([
    { author: "triage", text: "Your speaker is on its way." },
    { author: "refund", asks: { about: "offer" } },
  ]);
});

describe("an agent reads", () => {
  test("the question that another agent asked", async () => {
    const question = "Is this about the earbuds, or the lamp?";
    const desk = await faultyDesk(
      script({ triage: [move.say(question), move.transfer("refund")] }),
    );
    const chat = desk.conversation();
    await chat.say("I have a problem");
    await chat.say("the first");
    expect(JSON.stringify(desk.calls[2].request.input)).toContain(question);
  });

  test("the records and articles of the replies before", async () => {
    const desk = await faultyDesk(honest);
    const chat = desk.conversation();
    for (const text of ["How long does shipping take?", "What were my last charges?", "hello"])
      await chat.say(text);
    const { records, discussed } = caseFileOf(desk.calls.at(-1));
    const kinds = [...records, ...discussed].map(({ kind }) => kind);
    expect(kinds).toEqual(expect.arrayContaining(["article", "charge"]));
  });

  test("the conversation and whether they are signed in, if it is the supervisor", async () => {
    const desk = await faultyDesk(honest);
    const chat = desk.conversation("guest_1", { guest: true });
    await chat.say("hello");
    await chat.say("Tell me about refunds, the earbuds warranty and shipping");
    const { request } = desk.calls.find(({ agent }) => agent === "supervisor");
    expect(JSON.parse(request.input[0].content)).toMatchObject({
      signedIn: false,
      conversation: [{ from: "customer", text: "hello" }, { from: "desk" }],
    });
  });

  test("the shop's voice", async () => {
    const desk = await faultyDesk(honest, { settings: { voice: "Sign off as Team Globex." } });
    await desk.conversation().say(EARBUDS);
    expect(
      desk.calls.map(({ request }) => request.systemInstructions.endsWith("Team Globex.")),
    ).toEqual([true, true]);
  });
});

describe("language and zone", () => {
  const offering = () =>
    faultyDesk(script({ triage: [move.transfer("refund")], refund: [offerOn("ORD-3300")] }));

  test.each([
    ["Ich möchte meine Kopfhörer zurückgeben", "de", "49,00\u00a0$"],
    ["イヤホンを返品したいです", "ja", "返金"],
    ["Je veux retourner mes écouteurs", "fr", "rembourser"],
    ["我想把耳机退货", "zh", "退"],
    ["Hej, jag vill lämna tillbaka mina hörlurar", "sv", "I can refund $49.00"],
  ])("%j is offered in the desk's nearest words", async (text, language, words) => {
    const desk = await offering();
    expect((await desk.conversation().say(text)).reply).toContain(words);
    expect(caseFileOf(desk.calls[1]).language).toBe(language);
  });

  test("a short or mixed message leaves the language as it is", async () => {
    const desk = await testDesk();
    const chat = desk.conversation();
    for (const text of [
      "Wo ist meine Bestellung, bitte?",
      "ok",
      "ORD-3300",
      "die Wireless Earbuds",
    ])
      await chat.say(text);
    expect((await chat.events("message_received")).map(({ language }) => language)).toEqual(
      Array(4).fill("de"),
    );
  });

  test.each([
    ["Asia/Tokyo", /Mittwoch, 10\. Juni um 23:00 /],
    ["Mars/Olympus", /Mittwoch, 10\. Juni mit/],
  ])("a time is given in the zone %s, if there is one", async (timeZone, when) => {
    const desk = await testDesk();
    const request = { message: "human", language: "de-AT", timeZone };
    expect((await desk.customers.chat(CALLER, request)).reply).toMatch(when);
  });
});

test.each([
  ["I want to return the earbuds", "Yes that's the order. I don't want a refund though."],
  ["I want to return the lamp", "Yes. Do not refund yet."],
  ["I want to return the lamp", "Yes. And do not refund yet."],
  ["I want to return the lamp", "Yes, I understand. I'll think about it."],
  ["I want to return the lamp", "Yes. To a different card please."],
  ["I want to return the lamp", "Yes, cancel that"],
  ["I want to return the lamp", "Ja, stornieren"],
  ["Cancel ORD-3304", "Yes, I meant my Globex Plus"],
  ["I want to cancel my subscription", "Yes, I meant the phone stand"],
  ["I want to return the lamp and cancel the speaker order", "ok"],
])("after %j, %j is no consent, even to a model that confirms", async (request, answer) => {
  const confirm = move.call("confirm_offer", { moreToAnswer: false, only: null });
  const desk = await faultyDesk(onMessage(answer, confirm));
  const chat = desk.conversation();
  expect((await chat.say(request)).offers).toHaveLength(1);
  await chat.say(answer);
  const changes = await chat.events("offer_changed");
  expect(changes.map(({ change }) => change.status)).not.toContain("accepted");
});
