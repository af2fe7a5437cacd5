import { expect, test } from "vitest";
import { testDesk } from "../support/desk.ts";

async function converse(...messages: string[]) {
  const desk = await testDesk();
  const chat = desk.conversation();
  const answers = [];
  for (const message of messages) answers.push(await chat.say(message));
  expect(await chat.events("slipped")).toEqual([]);
  return { desk, chat, answers };
}

test("a refund that names its order takes two model calls to payment", async () => {
  const { desk, chat } = await converse("I want a refund for ORD-3300", "yes");
  expect(await desk.paid()).toEqual([4900]);
  expect(await chat.events("model_called")).toHaveLength(2);
});

test("an offer survives a question on another topic", async () => {
  const { desk } = await converse(
    "Refund one of the mugs",
    "How long does shipping take?",
    "yes, do the refund",
    "yes",
  );
  expect(await desk.paid()).toEqual([972]);
});

test("a yes with a further question pays, and answers it", async () => {
  const { desk, answers } = await converse("I was charged twice", "Yes, and where is ORD-3305?");
  expect(await desk.paid()).toEqual([2400]);
  expect(answers[1].reply).toContain("on its way");
});

test("both requests in one message are served", async () => {
  const { answers } = await converse("Refund ORD-3300 and tell me how much I owe");
  expect(answers[0].offer.amount).toBe(4900);
  expect(answers[0].reply).toContain("INV-7003");
});

test("a declined offer can be taken up after all", async () => {
  const { desk } = await converse(
    "Refund one mug from ORD-3303",
    "no",
    "actually, go ahead",
    "yes",
  );
  expect(await desk.paid()).toEqual([972]);
});

test.each([
  [["Refund ORD-3300", "how long will it take to get the money?"], "5 to 10 business days"],
  [["Refund ORD-3300", "yes", "when will i get it"], "5 to 10 business days"],
  [["Refund ORD-3301", "why is there a fee"], "10% late fee"],
  [["Quiero devolver ORD-3301", "¿por qué me cobran una comisión?"], "día 60"],
  [["can I return my kettle", "why not"], "Returns close 60 days"],
  [["cancel my subscription", "wait what happens to my benefits"], "stays active"],
  [["I want to return 2 mugs", "actually make it 3"], "3 × Ceramic Mug"],
  [["I want to return 2 mugs", "and a towel"], "2 × Ceramic Mug and Bath Towel"],
  [["Refund ORD-3301", "return 1 towel"], "Bath Towel from order ORD-3303"],
  [["Refund ORD-3301", "refund earbuds"], "Earbuds from order ORD-3300"],
  [["Refund ORD-3306", "yes", "cancel that refund"], "cannot withdraw"],
  [["Refund ORD-3300", "hmm let me think"], "Take your time"],
  [["Refund ORD-3300", "thanks", "actually yes do it"], "Shall I go ahead?"],
  [["Good morning. What is your return policy? Thank you!"], "30 days"],
  [["Refund ORD-3300", "No thanks, I want to keep them"], "You are welcome"],
  [["hi", "you are useless"], "Would you like a person"],
])("follows up on %j", async (messages, expected) => {
  const { answers } = await converse(...messages);
  expect(answers.at(-1).reply).toContain(expected);
});

test("an overdue parcel is called late, with the offer of a person", async () => {
  const chat = (await testDesk()).conversation("cus_lost");
  expect((await chat.say("where is my order")).reply).toMatch(/it is late.*a person/);
  expect((await chat.say("it's been 3 weeks, I think it's lost")).reply).toContain("it is late");
});

test("a cancelled and refunded order is reported as such", async () => {
  const { answers } = await converse(
    "Cancel ORD-3304",
    "yes",
    "Where is my refund?",
    "Where is my order ORD-3304?",
  );
  expect(answers[2].reply).toMatch(/\$23\.99.*refunded/);
  expect(answers[3].reply).toContain("cancelled");
});

test("of three like charges, the duplicate that was named is offered", async () => {
  const charge = (n) => ({
    id: `ch_${n}`,
    customerId: "c",
    invoiceId: "in_1",
    amount: 999,
    currency: "USD",
    createdAt: `2026-06-0${n}`,
  });
  const invoice = { ...charge(1), id: "in_1", invoiceId: undefined, status: "paid" };
  const shop = { customers: [{ id: "c" }], invoices: [invoice], charges: [1, 2, 3].map(charge) };
  const chat = (await testDesk({ shop })).conversation("c");
  const { offer, reply } = await chat.say("Refund the duplicate charge ch_3");
  expect([offer.subject, reply]).toEqual(["charge:ch_3", expect.stringContaining("June 3, 2026")]);
});

test.each([
  [["I ordered 4 mugs and one arrived broken"], [972]],
  [["I got 4 mugs 2 weeks ago, and want to return them"], [3888]],
  [["I want to return the mugs", "just one"], [972]],
  [["I want to return the mugs", "only 2 please"], [1944]],
  [["I want to return two of the mugs and the earbuds"], [1944, 4900]],
  [["Where is my phone stand?", "My headphones are broken, I want my money back"], []],
  [["I want to return one towel and cancel my phone stand order"], [1458, 2399]],
  [["Of the 4 mugs, 3 are fine but the last is cracked. Refund please"], [972]],
  [["Don't cancel my subscription. Cancel the phone stand."], [2399]],
  [["Cancel ORD-3304 and my subscription"], [2399, 0]],
  [["Please cancel my subscription and the phone stand"], [0, 2399]],
  [["Cancel the toaster"], []],
  [["I want a refund", "both"], []],
])("%j is offered %j, and no more", async (messages, amounts) => {
  const { answers } = await converse(...messages);
  expect(answers.at(-1).offers.map(({ amount }) => amount)).toEqual(amounts);
});

test.each([
  [["I want to cancel Globex Plus"], /cancel your Globex Plus subscription/],
  [["Where is my order?", "the older one"], /^Order ORD-3305 [^\n]*$/],
  [["Where is my order?", "both"], /ORD-3304.*not shipped.*ORD-3305.*on its way/s],
  [
    ["I was charged twice", "yes", "Did I get the double charge back?"],
    /\$24\.00 has been refunded/,
  ],
  [["I do NOT want a refund, when does my speaker arrive?"], /on its way/],
  [["I don't want a refund for the mugs, where is my speaker"], /on its way/],
  [["I don't need a human"], /What would you like help with/],
])("%j is answered with %s", async (messages, reply) => {
  expect((await converse(...messages)).answers.at(-1).reply).toMatch(reply);
});
