import { withTrace } from "@openai/agents";
import { describe, expect, it } from "vitest";
import { API_KEY, APIS, fakeOpenAI } from "../support/fake-openai.ts";
import { client } from "../support/http.ts";

const text = { type: "string" };
const object = (properties, rest) => ({
  type: "object",
  properties,
  required: Object.keys(properties),
  additionalProperties: false,
  ...rest,
});
const user = { role: "user", content: "Hello" };
const said = (content, status = "completed") => ({
  type: "message",
  role: "assistant",
  status,
  content,
});
const hello = said([{ type: "output_text", text: "Hello" }]);
const answering = (output, usage) => ({ getResponse: async () => ({ output, usage }) });

const WIRE = {
  responses: {
    body: (input, tool) => ({ input, tools: tool && [{ type: "function", ...tool }] }),
    call: (id) => ({ type: "function_call", call_id: id, name: "look", arguments: "{}" }),
    result: (id) => ({ type: "function_call_output", call_id: id, output: "seen" }),
  },
  chat: {
    body: (messages, tool) => ({ messages, tools: tool && [{ type: "function", function: tool }] }),
    call: (id) => ({
      role: "assistant",
      tool_calls: [{ id, type: "function", function: { name: "look", arguments: "{}" } }],
    }),
    result: (id) => ({ role: "tool", tool_call_id: id, content: "seen" }),
  },
};

function post(fake, body, key = API_KEY) {
  return client(fake.url, key).post("", { model: "any", ...body });
}

async function expectRejected(api, body, reason) {
  const fake = fakeOpenAI({ api, model: answering([hello]) });
  const response = await post(fake, body);
  expect([response.status, response.body.error?.message]).toEqual([
    400,
    expect.stringContaining(reason),
  ]);
  expect(fake.rejections).toHaveLength(1);
}

describe.each(APIS)("the fake of the %s API", (api) => {
  const { body, call, result } = WIRE[api];
  const look = (parameters) => ({ name: "look", parameters, strict: true });
  const request = {
    input: "Hello",
    tools: [],
    handoffs: [],
    modelSettings: {},
    outputType: "text",
  };
  const through = (model) =>
    withTrace("test", () => fakeOpenAI({ api, model }).models().model.getResponse(request));

  it("hands a sound request to the model as SDK items", async () => {
    const asked = [];
    const getResponse = async (given) => asked.push(given) && { output: [hello] };
    const fake = fakeOpenAI({ api, model: { getResponse } });
    const response = await post(fake, body([user, call("a"), result("a")], look(object({ text }))));
    expect(response.status).toBe(200);
    expect(asked).toMatchObject([
      {
        tools: [{ name: "look" }],
        input: [user, { callId: "a", name: "look" }, { name: "look", output: { text: "seen" } }],
      },
    ]);
  });

  it.each([
    ["root must be an object", { type: "array", items: text }],
    ["'required' is missing 'text'", object({ text }, { required: [] })],
    ["look: 'additionalProperties'", object({ text }, { additionalProperties: true })],
    [
      "look.list.0.items: 'additionalProperties'",
      object({ list: { anyOf: [{ type: "array", items: { type: "object" } }, { type: "null" }] } }),
    ],
    ["'oneOf' is not permitted", object({ either: { oneOf: [text] } })],
    ["'uri' is not a valid format", object({ link: { ...text, format: "uri" } })],
    ["must have a 'type'", object({ anything: {} })],
  ])("rejects a schema: %s", (reason, schema) =>
    expectRejected(api, body([user], look(schema)), reason),
  );

  it.each([
    ["No tool call found", [result("a")]],
    ["No tool output found", [call("a")]],
    ["A call id must have", [call(""), result("")]],
    ["Duplicate call id", [call("a"), result("a"), call("a"), result("a")]],
  ])("rejects a history: %s", (reason, items) =>
    expectRejected(api, body([user, ...items]), reason),
  );

  it("rejects a parameter that it does not know", () =>
    expectRejected(api, { ...body([user]), colour: "red" }, "Unknown parameter"));

  it("rejects a request with no key", async () => {
    expect((await post(fakeOpenAI({ api }), body([user]), "")).status).toBe(401);
  });

  it("carries reasoning, and calls with whatever ids and arguments they have", async () => {
    const reasoning = { type: "reasoning", content: [{ type: "input_text", text: "Hmm" }] };
    const broken = { type: "function_call", callId: "", name: "look", arguments: "{oops" };
    const usage = { inputTokens: 7, outputTokens: 3 };
    const response = await through(answering([reasoning, hello, broken, broken], usage));
    expect(response).toMatchObject({
      output: [{ type: "reasoning" }, hello, broken, broken],
      usage,
    });
  });

  it("carries a refusal, and leaves out usage of no tokens", async () => {
    const refused = said([{ type: "refusal", refusal: "No." }]);
    const response = await through(answering([refused], { inputTokens: 0, outputTokens: 0 }));
    expect(response.output).toMatchObject([refused]);
    expect(response.providerData).not.toHaveProperty("usage");
  });

  it("marks an incomplete message as cut off", async () => {
    const fake = fakeOpenAI({ api, model: answering([said(hello.content, "incomplete")]) });
    const ending =
      api === "chat" ? { choices: [{ finish_reason: "length" }] } : { status: "incomplete" };
    expect((await post(fake, body([user]))).body).toMatchObject(ending);
  });

  it("makes an HTTP error of a thrown one", async () => {
    const thrown = { status: 429, code: "slow_down", headers: new Headers({ "retry-after": "2" }) };
    const error = await through({ getResponse: () => Promise.reject(thrown) }).catch((it) => it);
    expect([error.status, error.code, error.headers.get("retry-after")]).toEqual([
      429,
      "slow_down",
      "2",
    ]);
  });
});

describe("the rules of one API", () => {
  const { call, result } = WIRE.responses;
  const reasoning = { type: "reasoning", id: "rs_1", summary: [] };

  it.each([
    ["required following item", { input: [reasoning, user] }],
    ["store is false", { store: false, input: [user, reasoning, call("a"), result("a")] }],
    ["store is false", { store: false, input: [{ type: "item_reference", id: "msg_1" }] }],
    ["Previous response", { store: false, input: [user], previous_response_id: "resp_1" }],
  ])("Responses rejects: %s", (reason, body) => expectRejected("responses", body, reason));

  it("Responses rejects an item that has lost the reasoning that it came with", async () => {
    const fake = fakeOpenAI({ model: answering([{ type: "reasoning", content: [] }, hello]) });
    const [thought, message] = (await post(fake, { input: [user] })).body.output;
    expect((await post(fake, { input: [user, thought, message, user] })).status).toBe(200);
    expect((await post(fake, { input: [user, message, user] })).status).toBe(400);
  });

  it.each([
    ["No tool output", { messages: [WIRE.chat.call("a"), user, WIRE.chat.result("a")] }],
    ["max_completion_tokens", { messages: [user], model: "o3", max_tokens: 100 }],
    ["reasoning_effort", { messages: [user], model: "gpt-5.6-luna", tools: [{}] }],
  ])("Chat Completions rejects: %s", (reason, body) => expectRejected("chat", body, reason));
});
