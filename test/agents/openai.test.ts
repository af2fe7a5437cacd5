import { describe, expect, it } from "vitest";
import { defaultRoster } from "../../agents/default-roster.ts";
import { openAIModels } from "../../agents/models/openai.ts";
import { createStubModel } from "../../agents/models/stub/index.ts";
import { testDesk } from "../support/desk.ts";
import { API_KEY, APIS, fakeOpenAI } from "../support/fake-openai.ts";
import { testServer } from "../support/http.ts";

const REFUND = "I want a refund for ORD-3300";
const stub = createStubModel(defaultRoster);
const failing = (error) => ({ getResponse: () => Promise.reject(error) });
const saying = (text, status = "completed") => ({
  output: [
    { type: "message", role: "assistant", status, content: [{ type: "output_text", text }] },
  ],
});

/** The stub, but for its first answer. */
function first(getResponse) {
  const answers = [{ getResponse }];
  return { getResponse: (request) => (answers.shift() ?? stub).getResponse(request) };
}

async function onTheWire(api, model = stub, { name, ...options } = {}) {
  const fake = fakeOpenAI({ api, model });
  const desk = await testDesk({
    models: openAIModels({ ...fake.options, model: name }),
    ...options,
  });
  return { ...fake, desk, chat: desk.conversation() };
}

describe.each(APIS)("OpenAI over %s", (api) => {
  it("pays a refund that names its order in two requests, and has neither stored", async () => {
    const { chat, desk, requests } = await onTheWire(api);
    expect(await chat.say(REFUND)).toMatchObject({ agent: "refund", offer: { amount: 4900 } });
    await chat.say("yes");
    expect(await desk.paid()).toEqual([4900]);
    expect(requests.map(({ store }) => store)).toEqual([false, false]);
    expect(await chat.events("model_called")).toMatchObject([
      { estimated: false },
      { estimated: false },
    ]);
  });

  it("holds a conversation across every agent just as it does off the wire", async () => {
    const { chat, desk, requests, rejections } = await onTheWire(api);
    const direct = (await testDesk()).conversation();
    const agents = new Set();
    for (const message of [
      "How long does shipping take?",
      "Where is my speaker?",
      "Why did my payment fail?",
      "Please cancel my subscription",
      "no",
      "I want to return one mug from ORD-3303",
      "Yes please, that would be great, the sooner the better",
      "Where is my refund?",
    ]) {
      const { reply, agent } = await chat.say(message);
      expect(reply).toBe((await direct.say(message)).reply);
      agents.add(agent);
    }
    expect(rejections).toEqual([]);
    expect([...agents]).toEqual(["triage", "billing", "refund"]);
    expect(await desk.paid()).toEqual([972]);
    expect(JSON.stringify(requests)).toMatch(/"function_call_output"|"tool_call_id"/);
  });

  it("sends a valid request after reasoning and a call with no id", async () => {
    const careless = {
      async getResponse(request) {
        const { output } = await stub.getResponse(request);
        const reasoning = { type: "reasoning", content: [{ type: "input_text", text: "Hmm" }] };
        return { output: [reasoning, ...output.map((item) => ({ ...item, callId: "" }))] };
      },
    };
    const { chat, rejections } = await onTheWire(api, careless);
    expect((await chat.say("How long does shipping take?")).reply).toContain("3 to 5");
    expect(rejections).toEqual([]);
    expect(await chat.events("model_called")).toMatchObject([
      { estimated: true },
      { estimated: true },
    ]);
  });

  it("asks for an agent's own model, and the desk's for the others", async () => {
    const agents = defaultRoster.agents.map((agent) =>
      agent.name === "refund" ? { ...agent, model: "careful" } : agent,
    );
    const roster = { ...defaultRoster, agents };
    const { chat, requests } = await onTheWire(api, stub, { name: "quick", roster });
    await chat.say(REFUND);
    expect(requests.map(({ model }) => model)).toEqual(["quick", "careful"]);
  });

  it.each([
    ["gpt-5.6-luna", 4096],
    ["gpt-4.1-mini", 4096],
    ["o4-mini", 16_384],
    ["gpt-oss:20b", undefined],
  ])("caps the output of %s at %s tokens", async (name, cap) => {
    const { chat, requests, rejections } = await onTheWire(api, stub, { name });
    await chat.say("Hello");
    expect(requests.map((it) => it.max_output_tokens ?? it.max_completion_tokens)).toEqual([cap]);
    expect(rejections).toEqual([]);
  });

  it.each(["Your order has been", ""])("never shows the cut-off reply %j", async (text) => {
    const { chat } = await onTheWire(
      api,
      first(async () => saying(text, "incomplete")),
    );
    expect((await chat.say(REFUND)).offer.amount).toBe(4900);
    expect(await chat.events("slipped")).toMatchObject([{ slip: { kind: "cut_off" } }]);
  });

  it("waits as long as a 429 asks, and then goes on", async () => {
    const limited = first(() => Promise.reject({ status: 429, headers: { "retry-after": "3" } }));
    const { chat, desk } = await onTheWire(api, limited);
    const before = desk.clock.now();
    expect((await chat.say(REFUND)).offer.amount).toBe(4900);
    expect(desk.clock.now() - before).toBe(3000);
  });

  it.each([
    ["a 500", 3, { status: 500 }],
    ["a 429", 3, { status: 429, headers: { "retry-after": "1" } }],
    ["a 429 with a long wait", 1, { status: 429, headers: { "retry-after": "120" } }],
    ["a spent quota", 1, { status: 429, code: "insufficient_quota" }],
    ["a 401", 1, { status: 401, code: "invalid_api_key" }],
    ["a gateway's error page", 3, { status: 502, body: "<h1>Bad Gateway</h1>" }],
    ["a web page with status 200", 3, { status: 200, body: "<h1>Sign in to the Wi-Fi</h1>" }],
    ["an error with status 200", 3, { status: 200, code: "upstream" }],
    ["broken JSON", 3, { status: 200, body: "{", headers: { "content-type": "application/json" } }],
  ])("falls back on the articles after %s, in %i requests", async (_name, attempts, error) => {
    const { chat, requests } = await onTheWire(api, failing(error));
    expect((await chat.say("How long does standard shipping take?")).reply).toContain("3 to 5");
    expect(requests).toHaveLength(attempts);
    expect(await chat.events("fell_back")).toHaveLength(1);
  });

  it("gives up on a stalled request, and calls a person", async () => {
    const stalled = { getResponse: () => new Promise(() => undefined) };
    const { chat } = await onTheWire(api, stalled, {
      settings: { limits: { modelTimeoutMs: 200 } },
    });
    expect((await chat.say(REFUND)).status).toBe("with_human");
    expect(await chat.events("model_called")).toMatchObject([{ error: "no answer in 200 ms" }]);
  });

  it("keeps the key out of events and logs, though the server quotes it", async () => {
    const error = { status: 401, code: API_KEY, message: `Incorrect API key: ${API_KEY}` };
    const { models } = fakeOpenAI({ api, model: failing(error) });
    const { customer, operator, logs } = await testServer({ models });
    const { body } = await customer.chat(REFUND);
    const ticket = await operator.get(`/api/operator/tickets/${body.ticketId}`);
    const written = JSON.stringify([body, ticket.body, logs]);
    expect(written).toContain("HTTP 401");
    expect(written).not.toContain(API_KEY);
  });
});

describe("a server that is only compatible with Chat Completions", () => {
  it("is sent no optional parameter", async () => {
    const { chat, requests } = await onTheWire("chat", stub, { name: "mistral-small" });
    await chat.say("Hello");
    expect(Object.keys(requests[0]).sort()).toEqual(["messages", "model", "stream", "tools"]);
  });
});
