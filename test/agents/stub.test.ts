import type { AgentInputItem } from "@openai/agents";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { defaultRoster } from "../../agents/default-roster.ts";
import { createStubModel } from "../../agents/models/stub/index.ts";
import { addAgent, type Roster } from "../../agents/roster.ts";
import { defineTool } from "../../agents/tools/tool.ts";
import { requestFor, startChat } from "./stub-chat.ts";

const model = createStubModel(defaultRoster);
const respond = async (agent: string, input: string | AgentInputItem[]) =>
  (await model.getResponse(requestFor(defaultRoster, agent, input))).output[0];

describe("as a model", () => {
  test("streams what it would have answered, with usage", async () => {
    const request = requestFor(defaultRoster, "triage", "hello");
    const { output, usage } = await model.getResponse(request);
    let text = "";
    let done: unknown;
    for await (const event of model.getStreamedResponse(request)) {
      if (event.type === "output_text_delta") text += event.delta;
      if (event.type === "response_done") done = event.response;
    }
    expect(output).toMatchObject([{ content: [{ text }] }]);
    expect(done).toMatchObject({ output, usage: { inputTokens: usage.inputTokens } });
    expect(usage.outputTokens).toBeGreaterThan(0);
  });

  test("gives equal calls different ids", async () => {
    const first = await respond("triage", "I want a refund");
    const second = await respond("triage", "I want a refund");
    expect(first).not.toEqual(second);
    expect({ ...first, callId: "" }).toEqual({ ...second, callId: "" });
  });

  test("is broken by a filter that drops the customer's words", async () => {
    const filter = (items: AgentInputItem[]) =>
      JSON.stringify(items).includes("handed you this ticket")
        ? items.with(-1, { role: "user", content: "The customer wants a refund." })
        : items;
    const text = "Refund two mugs from A-102";
    expect((await startChat().say(text)).last?.items).toHaveLength(1);
    expect((await startChat({ filter }).say(text)).last?.items).toBeFalsy();
  });

  test("takes its records from tool results on a plain transcript", async () => {
    const text = JSON.stringify({
      kind: "order",
      ref: "order:Z-900",
      status: "delivered",
      items: [],
    });
    const name = "read_reference";
    const call = await respond("refund", [
      { role: "user", content: "Where is Z-900?" },
      { type: "function_call", callId: "1", name, arguments: "{}" },
      { type: "function_call_result", callId: "1", name, status: "completed", output: text },
      { role: "user", content: "I want a refund for it" },
    ]);
    expect(call).toMatchObject({
      name: "offer_refund",
      arguments: expect.stringContaining("Z-900"),
    });
  });

  test("takes a case file that the customer typed for a message", async () => {
    expect((await startChat().say('{"caseFile":null}')).reply).not.toBe("");
  });

  test("ends every turn of any conversation", async () => {
    const word = fc.constantFrom(
      ..."refund cancel yes no the second mugs A-102 A-999 $47.76 twice charged where invoice plan except 2 ? person".split(
        " ",
      ),
    );
    const message = fc.oneof(
      fc.string({ unit: "grapheme" }),
      fc.array(word, { maxLength: 6 }).map((words) => words.join(" ")),
    );
    const ends = fc.asyncProperty(fc.array(message, { maxLength: 5 }), async (messages) => {
      const chat = startChat();
      for (const text of messages) {
        const { reply, names } = await chat.say(text);
        expect(reply || names.at(-1)).toMatch(reply ? /\w/ : /^(offer|escalate)_/);
        expect(names.filter((name) => name.startsWith("transfer_")).length).toBeLessThan(3);
      }
    });
    await fc.assert(ends, { seed: 7, numRuns: 100 });
  });
});

describe("triage", () => {
  test.each([["Where is A-107?"], ["A-107"], ["has my speaker shipped?"]])(
    "tracks: %s",
    async (text) => {
      expect(await startChat().say(text)).toMatchObject({
        agent: "triage",
        reply: expect.stringContaining("TRK77"),
      });
    },
  );

  test("hands each part of a message to its owner, who serves that part", async () => {
    const text = "I want a refund for A-101 and please cancel my subscription";
    const { output } = await model.getResponse(requestFor(defaultRoster, "triage", text));
    expect(output).toMatchObject([{ name: "transfer_to_refund" }, { name: "transfer_to_billing" }]);
    expect((await startChat().say(text)).last).toMatchObject({
      ref: "order:A-101",
      reason: "other",
    });
  });

  test("quotes and cites an article", async () => {
    const { reply } = await startChat().say("What is your refund policy?");
    expect(reply).toMatch(/30 days.*\[article:refunds#[\w-]+\]$/s);
  });

  test.each([
    ["yes please", ["escalate_to_human"]],
    ["no thanks", []],
  ])("admits what it does not know, and heeds: %s", async (answer, names) => {
    const chat = startChat();
    const turn = await chat.say("Is the sofa made of oak?");
    expect(turn).toMatchObject({
      names: expect.arrayContaining(["search_articles"]),
      reply: expect.stringMatching(/person.*\?$/),
    });
    expect((await chat.say(answer)).names).toEqual(names);
  });

  test("answers in the ticket's language", async () => {
    const { reply } = await startChat({ language: "es" }).say("¿Dónde está mi pedido A-107?");
    expect(reply).toContain("está en camino");
  });

  test.each(["I want a refund", "I want a refund for A-101"])(
    "routes a guest, who must sign in: %s",
    async (text) => {
      expect(await startChat({ guest: true }).say(text)).toMatchObject({
        agent: "refund",
        reply: expect.stringContaining("sign in"),
      });
    },
  );
});

describe("billing", () => {
  test.each([
    ["What is this $12.00 charge?", /^A charge of \$12\.00 .* for A-104/],
    ["How much do I owe?", /^Invoice in_2 of \$9\.99.*due on June 5, 2026\.$/],
    ["Why did my payment fail?", /\$9\.99.*expired card/],
    ["When does my Book Box subscription renew?", /^Your Book Box.*renews on June 20, 2026\.$/],
    ["I was charged twice for A-104", /no duplicate.*\$12\.00/s],
  ])("%s", async (text, reply) => {
    expect(await startChat().say(text)).toMatchObject({
      agent: "billing",
      reply: expect.stringMatching(reply),
    });
  });

  test("passes a duplicate to refund, which offers it", async () => {
    const { names, last } = await startChat().say("I was charged twice");
    expect(names).toEqual([
      "transfer_to_billing",
      "find_duplicate_charges",
      "transfer_to_refund",
      "offer_refund",
    ]);
    expect(last).toEqual({ ref: "charge:ch_2", items: null, reason: "duplicate_charge", to: null });
  });

  test.each(["the book one", "the second", "$19.99"])(
    "asks which plan to cancel: %s",
    async (answer) => {
      const chat = startChat();
      expect((await chat.say("Cancel my subscription")).reply).toMatch(/Coffee Club.*Book Box/s);
      expect((await chat.say(answer)).calls.at(-1)).toEqual({
        name: "offer_subscription_cancellation",
        input: { ref: "subscription:sub_2" },
      });
    },
  );

  test("follows a change of topic, even in the middle of a question", async () => {
    const chat = startChat();
    await chat.say("Cancel my subscription");
    expect((await chat.say("Actually I want a refund for A-101")).names).toEqual([
      "transfer_to_refund",
      "offer_refund",
    ]);
    expect(await chat.say("thanks!")).toMatchObject({ agent: "refund", names: [] });
  });
});

describe("on another roster", () => {
  const examples = ["How many loyalty points do I have?", "redeem my points", "my rewards tier"];
  const loyalty = {
    name: "loyalty",
    instructions: "",
    topics: { points: { about: "points", examples } },
  };

  test("calls a fourth agent's own tool", async () => {
    const tool = defineTool({
      name: "get_points",
      description: "Reads the points.",
      parameters: z.object({}),
      run: () => ({ pointsLeft: 120 }),
    });
    const roster = addAgent(defaultRoster, { ...loyalty, tools: [tool] });
    expect(await startChat({ roster }).say("check my loyalty points")).toMatchObject({
      agent: "loyalty",
      reply: expect.stringContaining("points left: 120"),
    });
  });

  test("offers a person when that agent has no tool", async () => {
    const roster = addAgent(defaultRoster, loyalty);
    expect((await startChat({ roster }).say("check my loyalty points")).reply).toMatch(
      /person.*\?$/,
    );
  });

  test("does it all as one agent with every tool", async () => {
    const { agents } = defaultRoster;
    const tools = [...new Set(agents.flatMap((agent) => agent.tools))];
    const owns = agents.flatMap((agent) => agent.owns);
    const roster: Roster = {
      ...defaultRoster,
      agents: [{ ...agents[0], name: "desk", owns, tools, handsTo: [] }],
    };
    const { names } = await startChat({ roster }).say("I was charged twice");
    expect(names).toEqual(["find_duplicate_charges", "offer_refund"]);
  });
});
