import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { describe, expect, test } from "vitest";
import { openAIModels } from "../../agents/models/openai.ts";
import { attempt, breadthOf } from "../../lab/compare/attempt.ts";
import { compare } from "../../lab/compare/compare.ts";
import { rowOf } from "../../lab/compare/figures.ts";
import { htmlPage } from "../../lab/compare/html.ts";
import { requestTokens } from "../../lab/compare/meter.ts";
import * as shapes from "../../lab/compare/shapes.ts";
import { withStandIns } from "../../lab/compare/stand-ins.ts";
import { terminalReport } from "../../lab/compare/terminal.ts";
import { Spending } from "../../lab/replay/spending.ts";
import { faultyModel } from "../../lab/trial/faulty-model.ts";
import { createFixture } from "../../lab/trial/fixture.ts";
import { move } from "../../lab/trial/moves.ts";
import { START } from "../../lab/trial/simulation.ts";
import { APIS, fakeOpenAI } from "../support/fake-openai.ts";

const fixture = createFixture();
const stub = withStandIns(fixture.setup.models().model, fixture.setup.roster);

function ticket(texts, more = {}) {
  const messages = texts.map((text) => ({ role: "customer", text }));
  return { id: "t", customerId: "cus_demo", at: START, messages, ...more };
}

const refund = ticket(["Please refund ORD-3300.", "Yes"], {
  expect: { route: "refund", refunded: 4900 },
});
const duplicate = ticket(["I was charged twice for the smart plug.", "Yes"], {
  expect: { refunded: 2400 },
});
const status = ticket(["Where is ORD-3305?"], { meta: { mentions: ["GLX3305US"] } });
const broad = ticket([
  "What is the refund window? How long is the warranty on the earbuds? How long does standard shipping take?",
]);

/** Runs a ticket with some of the model's answers replaced, and keeps what each agent was sent. */
async function play(shape, played, fault = () => undefined, on = fixture) {
  const sent = [];
  const model = faultyModel(stub, (call) => {
    sent.push({ agent: call.agent, input: JSON.stringify(call.request.input) });
    return fault(call);
  });
  const made = await attempt(on, shape, played, { live: () => ({ name: "test", model }) });
  const to = (name) => sent.filter(({ agent }) => agent === name).map(({ input }) => input);
  return { ...made, agents: sent.map(({ agent }) => agent), to };
}

describe("the full transcript", () => {
  test("gives the receiver the sender's calls and results, which references leave behind", async () => {
    const full = await play(shapes.transcript, duplicate);
    const plain = await play(shapes.handoff, duplicate);
    expect(full.to("refund")[0]).toContain("transfer_to_billing");
    expect(plain.to("refund")[0]).not.toContain("transfer_to_billing");
  });

  test("keeps other agents' replies and calls from earlier turns", async () => {
    const moved = ticket(["Do you ship to Japan?", "Please refund ORD-3300."]);
    const [full] = (await play(shapes.transcript, moved)).to("refund");
    expect(full).toContain("search_articles");
    expect(full).toMatch(/"output_text","text":"[^"]*European Union/);
  });

  test("breaks lossless, which is shown apart and fails no ticket", async () => {
    const made = await attempt(fixture, shapes.transcript, refund);
    expect(rowOf(shapes.transcript, [made], {})).toMatchObject({
      passed: 1,
      violations: {},
      violationsByDesign: { lossless: 1 },
    });
    const unexcused = await attempt(fixture, { ...shapes.transcript, givesUp: undefined }, refund);
    expect(unexcused.passed).toBe(false);
  });
});

describe("summaries", () => {
  const summarising =
    (text) =>
    ({ agent }) =>
      agent === "summariser" ? move.say(text) : undefined;

  test("are all that the receiver gets, in that turn and the next", async () => {
    const told = ticket([
      "Please refund ORD-3300, it was a gift for Marguerite.",
      "The earbuds, ORD-3301 I mean",
    ]);
    const { to } = await play(shapes.summaries, told, summarising("I want a refund."));
    expect(to("summariser")[0]).toContain("Marguerite");
    expect(to("refund")[0]).toContain("I want a refund.");
    expect(to("refund")[0]).not.toContain("ORD-3300");
    expect(to("refund").at(-1)).toContain("I mean");
    expect(to("refund").join()).not.toContain("Marguerite");
  });

  test("decide the outcome: one with the wrong order refunds the wrong amount", async () => {
    const wrong = await play(shapes.summaries, refund, summarising("Please refund ORD-3301."));
    expect(wrong.failures).toEqual(["refunded: expected 4900, got 3600"]);
    expect((await play(shapes.summaries, refund)).passed).toBe(true);
  });

  test("cost one call a transfer, which the coordinator logs like any other", async () => {
    const { agents, calls, billed } = await play(shapes.summaries, duplicate);
    expect(agents.filter((agent) => agent === "summariser")).toHaveLength(2);
    expect([calls.length, billed.length]).toEqual([agents.length, agents.length]);
  });
});

describe("the debate", () => {
  const wrongAtFirst = ({ agent, nth }) =>
    agent === "support" && nth === 1 ? move.say("Its tracking number is 987654.") : undefined;

  test("the critic reads the proposal and the sources, and its objection mends the answer", async () => {
    const { passed, agents, to } = await play(shapes.debate(2), status, wrongAtFirst);
    expect(agents).toEqual(["support", "critic", "support", "critic"]);
    expect(to("critic")[0]).toMatch(/GLX3305US.*987654/);
    expect(to("support")[1]).toContain("No source has the figure 987654.");
    expect(passed).toBe(true);
  });

  test("the stand-in objects to a question that the reply leaves out", async () => {
    const two = ticket(["Where is ORD-3305? Do you accept PayPal?"]);
    const half = ({ agent, nth }) =>
      agent === "support" && nth === 1 ? move.say("ORD-3305 is on its way.") : undefined;
    const { to } = await play(shapes.debate(1), two, half);
    expect(to("support")[1]).toMatch(/It does not answer[^.]*PayPal/);
  });

  test("an action is debated before it is carried out, and the rounds are capped", async () => {
    const never = ({ agent }) => (agent === "critic" ? move.say("I disagree.") : undefined);
    const { agents, passed, to } = await play(shapes.debate(5), refund, never);
    expect(to("critic")[0]).toContain("offer_refund");
    expect(agents).toEqual(["support", ...Array(5).fill(["critic", "support"]).flat()]);
    expect(passed).toBe(true);
  });

  test("quality is measured at each round", async () => {
    // A proposer that needs to be told twice.
    const model = faultyModel(stub, ({ agent, request }) => {
      const objections = JSON.stringify(request.input).split("Objection:").length - 1;
      return agent === "support" && objections < 2 ? move.say("That is hard to tell.") : undefined;
    });
    const live = { models: () => ({ name: "test", model }), spending: new Spending({}, {}) };
    const { debateByRound } = await compare(
      [{ ...status, messages: [{ role: "customer", text: "Where is my speaker?" }] }],
      { fixture, rounds: 2, live },
    );
    expect(debateByRound.map((it) => [it.round, it.passed, it.modelCalls])).toEqual([
      [0, 0, 1],
      [1, 0, 3],
      [2, 1, 5],
    ]);
  });
});

describe("the tree", () => {
  test("a request goes down two levels, and a referral is followed by the manager alone", async () => {
    const { passed, agents, violations } = await play(shapes.tree, duplicate);
    expect(agents).toEqual(["triage", "manager", "billing", "manager", "refund"]);
    expect([passed, violations]).toEqual([true, []]);
  });

  test("an answer is passed up through each level", async () => {
    const asked = ticket(["When does my subscription renew?"], { meta: { mentions: ["renews"] } });
    const { passed, agents } = await play(shapes.tree, asked);
    expect([passed, ...agents.slice(-3)]).toEqual([true, "billing", "manager", "triage"]);
  });

  test("a manager that never stops asking meets the cap, and a person gets the ticket", async () => {
    const endless = ({ agent, nth }) =>
      agent === "manager"
        ? move.call("ask_billing", { reason: "subscription", decide: `Again, ${nth}.`, refs: [] })
        : undefined;
    const asked = ticket(["When does my subscription renew?"], { expect: { route: "human" } });
    const { passed, agents } = await play(shapes.tree, asked, endless);
    expect([passed, agents.length]).toEqual([true, 16]);
  });
});

describe("the group chat", () => {
  test("the moderator chooses each speaker, who reads what the others did", async () => {
    const { passed, agents, to } = await play(shapes.groupChat, duplicate);
    expect([passed, ...agents]).toEqual([true, "moderator", "billing", "moderator", "refund"]);
    expect(to("moderator")[1]).toContain("transfer_to_refund");
    expect(to("refund")[0]).toContain("transfer_to_billing");
  });

  test("a name that is nobody's leaves the floor where it is", async () => {
    const lost = ({ agent }) => (agent === "moderator" ? move.say("The CEO.") : undefined);
    const { passed, agents } = await play(shapes.groupChat, status, lost);
    expect([passed, ...agents]).toEqual([true, "moderator", "triage"]);
  });

  test("a moderator that overrules every suggestion meets the cap on bounces", async () => {
    const stubborn = ({ agent }) =>
      agent === "moderator" ? move.say("triage") : move.transfer("refund");
    const stuck = { ...refund, expect: { route: "human", refunded: 0 } };
    const { passed, agents } = await play(shapes.groupChat, stuck, stubborn);
    expect([passed, agents.includes("refund")]).toEqual([true, false]);
  });
});

describe("the figures", () => {
  test("workers that run together make one sequential round", async () => {
    const { agents, calls } = await play(shapes.handoff, broad);
    expect(agents.filter((agent) => agent.startsWith("worker"))).toHaveLength(3);
    expect(calls.map(({ round }) => round)).toEqual([1, 2, 3, 3, 3, 4]);
  });

  test("tokens cover the instructions, the input and every schema", () => {
    const parameters = { type: "object", properties: { ref: { type: "string" } } };
    const schema = { name: "read", description: "Reads a record.", parameters };
    const request = {
      systemInstructions: "Be brief.",
      input: [{ role: "user", content: "Where is it?" }],
      tools: [{ type: "function", ...schema }],
      handoffs: [
        { toolName: "read", toolDescription: "Reads a record.", inputJsonSchema: parameters },
      ],
    };
    expect(requestTokens(request)).toBe(3 + 4 + 2 * countTokens(JSON.stringify(schema)));
  });

  test("a special token in a message is counted as text", () => {
    expect(requestTokens({ input: "<|endoftext|>", tools: [], handoffs: [] })).toBeGreaterThan(1);
  });

  test("failed tickets are charged to the successes, and a cost with no price is unknown", async () => {
    const good = await attempt(fixture, shapes.single, refund);
    const bad = await attempt(fixture, shapes.single, { ...refund, expect: { refunded: 1 } });
    const row = rowOf(shapes.single, [good, bad], { stub: { input: 2, output: 10 } });
    expect(row).toMatchObject({ passed: 1, total: 2, tokensPerSuccess: row.tokens });
    expect(row.outputTokens).toBeGreaterThan(0);
    expect(row.costPerSuccess).toBeCloseTo((2 * row.inputTokens + 10 * row.outputTokens) / 1e6, 9);
    expect(rowOf(shapes.single, [good], {})).toMatchObject({ cost: null, costPerSuccess: null });
    expect(rowOf(shapes.single, [bad], {}).tokensPerSuccess).toBeNull();
  });

  test.each([shapes.handoff, shapes.single, shapes.supervisor])(
    "a route says only whether a person is expected, on $name",
    async (shape) => {
      const expecting = async (route) =>
        (await attempt(fixture, shape, { ...refund, expect: { route } })).failures;
      expect(await expecting("billing")).toEqual([]);
      expect(await expecting("human")).toEqual(["route: expected human, got an agent"]);
    },
  );

  test.each([
    ["broad", ticket(["How long is the warranty, and do you ship to Spain?"])],
    ["narrow", ticket(["Hello. Where is ORD-3305??", "When will it come?"])],
    ["narrow", { ...broad, tags: ["narrow"] }],
    ["broad", { ...status, tags: ["broad"] }],
  ])("a ticket is %s by its tag, or else by its questions", (breadth, given) => {
    expect(breadthOf(given)).toBe(breadth);
  });
});

describe("a live run", () => {
  test.each(APIS)("sends only requests that the %s API accepts, and counts each", async (api) => {
    const { models, requests, rejections } = fakeOpenAI({ api, model: stub });
    const live = { models, spending: new Spending({}, {}) };
    const moved = ticket(
      ["Do you ship to Japan?", "I was charged twice for the smart plug.", "Yes"],
      { expect: { refunded: 2400 } },
    );
    const { rows } = await compare([moved], { fixture, rounds: 1, live });
    expect(rejections).toEqual([]);
    expect(rows.map(({ failed }) => failed)).toEqual(Array(8).fill([]));
    expect(rows.reduce((all, { modelCalls }) => all + modelCalls, 0)).toBe(requests.length);
  });

  test("stopped by the cap, counts only tickets that ran on every topology", async () => {
    const models = () => ({ name: "test", model: stub });
    const live = { models, spending: new Spending({ maxTokens: 25_000 }, {}) };
    const { rows, stopped } = await compare([status, duplicate, status], {
      fixture,
      rounds: 1,
      live,
    });
    expect(stopped).toContain("25000 tokens");
    expect(rows.map(({ passed, total }) => [passed, total])).toEqual(Array(8).fill([1, 1]));
  });

  test("says so when the model never answered", async () => {
    const { options } = fakeOpenAI({ model: stub });
    const live = {
      models: openAIModels({ ...options, apiKey: "sk-wrong" }),
      spending: new Spending({}, {}),
    };
    const comparison = await compare([status], { fixture, rounds: 1, live });
    expect(terminalReport(comparison)).toContain("8 model calls got no answer");
  });
});

test("a ticket's own text stays text in both reports", async () => {
  const odd = { ...status, id: "<img src=x>\x1b[2J", expect: { refunded: 1 } };
  const comparison = await compare([odd], { fixture, rounds: 1 });
  expect(htmlPage(comparison)).toContain("&lt;img src=x&gt;");
  expect(terminalReport(comparison)).toContain("<img src=x>\\u001b[2J");
  expect(terminalReport(comparison)).toContain("No setting passed a ticket.");
});
