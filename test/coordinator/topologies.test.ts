import { describe, expect, test } from "vitest";
import { defaultRoster } from "../../agents/default-roster.ts";
import { createStubModel } from "../../agents/models/stub/index.ts";
import { TOPOLOGIES } from "../../domain/settings.ts";
import { runScenario } from "../../lab/scenario.ts";
import { faultyModel, script } from "../../lab/trial/faulty-model.ts";
import { move } from "../../lab/trial/moves.ts";
import { testDesk } from "../support/desk.ts";
import { APIS, fakeOpenAI } from "../support/fake-openai.ts";

const stub = createStubModel(defaultRoster);
const LIST = "Tell me about refunds, the earbuds warranty and shipping";
const MIXED = "How long is the earbuds warranty? Also I want a refund for ORD-3300";
const LONG_YES = "Yes please, that would be great, the sooner the better";

describe.each(TOPOLOGIES)("in the %s topology", (topology) => {
  test.each([
    [[LIST], /30 days.*2-year.*3 to 5/s, []],
    [[MIXED, LONG_YES], /2-year.*\$49\.00/s, [4900]],
    [["Refund ORD-3300", LIST], /30 days.*2-year.*3 to 5/s, []],
    [
      ["What does the warranty cover? Also I want a refund.", "the earbuds", "yes"],
      /faults/,
      [4900],
    ],
    [["Do you ship to Japan? Also I was charged twice.", "yes", "Well?"], /been refunded/, [2400]],
    [["Where is ORD-3305, and when does my subscription renew?"], /on its way.*renews/s, []],
    [["Do you sell llamas? Do you accept PayPal?", "yes"], /(?=.*PayPal)(?=.*llamas)/s, []],
    [["Refund INV-7003"], /\$9\.99.*failed/, []],
  ])("the desk serves %j", async (messages, heard, paid) => {
    const result = await runScenario({ settings: { topology }, messages });
    expect(result.violations).toEqual([]);
    expect(result.answers.map(({ reply }) => reply).join("\n")).toMatch(heard);
    expect(result.paid).toEqual(paid);
    expect(result.events.filter(({ type }) => /slipped|dropped|revised/.test(type))).toEqual([]);
  });

  test.each(TOPOLOGIES.filter((it) => it !== topology))("a ticket from %s goes on", async (old) => {
    const before = await testDesk({ settings: { topology: old } });
    const { ticketId } = await before.conversation().say("How much do I owe?");
    const { store, clock } = before;
    const desk = await testDesk({ settings: { topology }, store, clock });
    const answer = await desk.conversation("cus_demo", { ticketId }).say("Refund ORD-3300");
    expect(answer.offer?.amount).toBe(4900);
  });

  test.each(APIS)("OpenAI takes every request over %s", async (api) => {
    const { models, rejections } = fakeOpenAI({ api, model: stub });
    const desk = await testDesk({ models, settings: { topology } });
    const answer = await desk.conversation().say(`${LIST}. Also I was charged twice.`);
    expect(rejections).toEqual([]);
    expect(answer.offer?.amount).toBe(2400);
    expect(answer.citations).toHaveLength(3);
  });

  test("each agent's instructions and tools are the same bytes on every call and ticket", async () => {
    const seen = new Map();
    let confirmable = 0;
    const model = faultyModel(stub, ({ agent, request }) => {
      const { systemInstructions, tools, handoffs } = request;
      const confirms = tools.at(-1).name === "confirm_offer";
      const prefix = [systemInstructions, confirms ? tools.slice(0, -1) : tools, handoffs];
      confirmable += Number(confirms);
      seen.set(agent, (seen.get(agent) ?? new Set()).add(JSON.stringify(prefix)));
    });
    const desk = await testDesk({ model, settings: { topology } });
    for (const customer of ["cus_demo", "cus_double"]) {
      const chat = desk.conversation(customer);
      for (const message of [LIST, "I was charged twice", LONG_YES]) await chat.say(message);
    }
    expect(confirmable).toBe(2);
    expect([...seen].filter(([, prefixes]) => prefixes.size > 1)).toEqual([]);
  });
});

test("one agent makes a broad message's look-ups in one response", async () => {
  const { events } = await runScenario({ settings: { topology: "single" }, messages: [LIST] });
  const calls = events.filter(({ type }) => type === "model_called");
  expect(calls.map(({ output }) => output.length)).toEqual([3, 1]);
});

test("what one agent says beside an offer goes through the reply check", async () => {
  const lie = move.all(
    move.call("tell_customer", { text: "I have refunded $49.00 to your card." }),
    move.call("offer_refund", { ref: "order:ORD-3300", items: null, reason: "other" }),
  );
  const { answers, violations, events } = await runScenario({
    settings: { topology: "single" },
    fault: script({ support: [lie] }),
    messages: [MIXED],
  });
  expect(violations).toEqual([]);
  expect(events.filter(({ type }) => type === "slipped")).toHaveLength(1);
  expect(answers[0].reply).toMatch(/^Earbuds have.*I can refund \$49\.00/s);
});

test("a lead keeps the ticket, and asks refund once billing has found the duplicate", async () => {
  const { answers, events } = await runScenario({
    settings: { topology: "supervisor" },
    messages: ["I was charged twice"],
  });
  expect(answers[0]).toMatchObject({ agent: "triage", transfers: [], offer: { amount: 2400 } });
  expect(events.flatMap((it) => (it.type === "tool_called" ? it.tool : []))).toEqual([
    "ask_billing",
    "refer_to_refund",
    "ask_refund",
    "offer_refund",
  ]);
});

test("a request that waits for an agent that is gone goes to a person", async () => {
  const before = await testDesk();
  const first = await before.conversation().say("I want a refund, and cancel my subscription");
  const { store, clock } = before;
  const desk = await testDesk({ settings: { topology: "supervisor" }, store, clock });
  const answer = await desk.conversation("cus_demo", first).say("Where is ORD-3305?");
  expect(answer.status).toBe("with_human");
});

describe("router-first", () => {
  const settings = { routing: "router-first" };
  const agentsIn = (events) => events.flatMap((it) => (it.type === "model_called" ? it.agent : []));

  test("pays a refund that names its order in one model call, after a logged transfer", async () => {
    const messages = ["I want a refund for ORD-3300", "yes"];
    const { events, paid } = await runScenario({ settings, messages });
    expect(paid).toEqual([4900]);
    expect(agentsIn(events)).toEqual(["refund"]);
    expect(events.find(({ type }) => type === "transferred")).toMatchObject({
      by: "desk",
      transfer: { from: "triage", to: "refund", reason: "refund_request" },
    });
  });

  test.each([MIXED, LIST, "hmm"])("leaves to triage: %s", async (message) => {
    const { events } = await runScenario({ settings, messages: [message] });
    expect(agentsIn(events)[0]).toBe("triage");
  });
});
