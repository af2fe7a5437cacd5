import { json } from "node:stream/consumers";
import { describe, expect, test } from "vitest";
import { openAIModels } from "../../agents/models/openai.ts";
import { testDesk } from "../support/desk.ts";
import { listen } from "../support/fake-stripe.ts";

const HELLO = "Your orders are listed in your account.";
const refused = (message) => ({ status: 400, body: { error: { message } } });
const chat = (message, finish_reason = "stop") => ({
  body: { choices: [{ message: { role: "assistant", content: null, ...message }, finish_reason }] },
});
const call = (name, input, more) => ({
  id: "server_made_this_id",
  type: "function",
  function: { name, arguments: JSON.stringify(input) },
  ...more,
});
const lookUp = (more) => call("list_orders", { matching: null }, more);
const responses = (output, more) => ({
  body: { id: "resp_1", status: "completed", output, ...more },
});
const said = (text, phase) => ({
  type: "message",
  id: "msg_1",
  role: "assistant",
  status: "completed",
  phase,
  content: [{ type: "output_text", text, annotations: [] }],
});

/** A desk on a server that `answer` plays, given each request's body and its number from 0. */
async function ask(answer, options = {}, message = "What have I bought?") {
  const requests = [];
  const baseUrl = await listen(async (request, response) => {
    requests.push(await json(request));
    const { status = 200, headers, body } = answer(requests.at(-1), requests.length - 1);
    response
      .writeHead(status, { "content-type": "application/json", ...headers })
      .end(JSON.stringify(body));
  });
  const desk = await testDesk({
    models: openAIModels({ apiKey: "k", baseUrl, api: "chat", model: "m", ...options }),
  });
  const customer = desk.conversation();
  const began = desk.clock.now();
  const { reply, offer } = await customer.say(message);
  return {
    requests,
    reply,
    offer,
    waited: desk.clock.now() - began,
    log: JSON.stringify(await customer.events()),
  };
}

const callsIn = ({ messages }) => messages.find(({ tool_calls }) => tool_calls);

test("there is one system message, first, even after a correction", async () => {
  const { requests, reply } = await ask((_, nth) => chat({ content: nth ? HELLO : "" }));
  const roles = requests[1].messages.map(({ role }) => role);
  expect([reply, roles]).toEqual([HELLO, ["system", "user", "user"]]);
});

test("Gemini gets its thought signature back, and the log does not", async () => {
  const extra_content = { google: { thought_signature: "sealed-thought" } };
  const { requests, reply, log } = await ask((_, nth) =>
    chat(nth ? { content: HELLO } : { tool_calls: [lookUp({ extra_content })] }),
  );
  expect(callsIn(requests[1])).toEqual({
    role: "assistant",
    content: null,
    tool_calls: [{ ...lookUp({ extra_content }), id: expect.any(String) }],
  });
  expect([reply, log.includes("sealed-thought")]).toEqual([HELLO, false]);
});

test("DeepSeek gets its reasoning back beside the calls, and the log does not", async () => {
  const first = {
    reasoning_content: "Let me look.",
    tool_calls: [lookUp(), call("read_reference", { ref: "ORD-3300" })],
  };
  const { requests, log } = await ask((_, nth) => chat(nth ? { content: HELLO } : first));
  expect(callsIn(requests[1])).toMatchObject({
    reasoning_content: "Let me look.",
    tool_calls: { length: 2 },
  });
  expect(log).not.toContain("Let me look");
});

test("Mistral gets call ids of nine letters or digits, and its chunks are read", async () => {
  const content = [
    { type: "thinking", thinking: [{ type: "text", text: "Hm." }] },
    { type: "text", text: HELLO },
  ];
  const { requests, reply } = await ask((_, nth) =>
    chat(nth ? { content } : { tool_calls: [lookUp()] }),
  );
  expect([reply, callsIn(requests[1]).tool_calls[0].id]).toEqual([
    HELLO,
    expect.stringMatching(/^[a-z\d]{9}$/),
  ]);
});

test("an Azure deployment that refuses tools is told not to reason, from then on", async () => {
  const { requests, reply } = await ask(({ reasoning_effort }, nth) => {
    if (reasoning_effort !== "none")
      return refused("Function tools with reasoning_effort are not supported.");
    return chat(nth > 1 ? { content: HELLO } : { tool_calls: [lookUp()] });
  });
  expect([reply, requests.length]).toEqual([HELLO, 3]);
});

test("a small model's list is read from its string", async () => {
  const items = JSON.stringify([{ itemId: "ceramic-mug", quantity: 1 }]);
  const calls = [
    call("transfer_to_refund", { reason: "other", decide: "It.", refs: "[]" }),
    call("offer_refund", { ref: "ORD-3303", items, reason: "other" }),
  ];
  expect((await ask((_, nth) => chat({ tool_calls: [calls[nth]] }))).offer?.amount).toBe(972);
});

test.each([
  [{ "retry-after": "6" }, 6_000],
  [{ "retry-after": "60", "retry-after-ms": "1500" }, 1_500],
  [{ "retry-after": "Wed, 10 Jun 2026 10:00:04 GMT" }, 4_000],
])("a rate limit with %j is waited out", async (headers, ms) => {
  const { reply, waited } = await ask((_, nth) =>
    nth ? chat({ content: HELLO }) : { status: 429, headers, body: {} },
  );
  expect([reply, waited]).toEqual([HELLO, ms]);
});

test.each([
  ["chat", chat({ content: "Half of" }, "content_filter")],
  [
    "responses",
    responses([], { status: "incomplete", incomplete_details: { reason: "content_filter" } }),
  ],
])("a filtered answer over %s is a refusal, and is not asked for again", async (api, answer) => {
  const { requests, log } = await ask(() => answer, { api });
  expect([requests.length, log.includes('"refusal"')]).toEqual([1, true]);
});

describe("Responses", () => {
  test("commentary is not for the customer", async () => {
    const output = [said("I should list their orders.", "commentary"), said(HELLO, "final_answer")];
    expect((await ask(() => responses(output), { api: "responses" })).reply).toBe(HELLO);
  });

  test.each([
    ["gpt-5.6", true, true],
    ["gpt-4.1", true, false],
    ["local", false, false],
  ])("%s gets a cache key (%s) and a breakpoint (%s)", async (model, key, breakpoint) => {
    const [body] = (await ask(() => responses([said(HELLO)]), { api: "responses", model }))
      .requests;
    const marked = body.input[0].content[0]?.prompt_cache_breakpoint?.mode === "explicit";
    expect(["prompt_cache_key" in body, marked, "instructions" in body]).toEqual([
      key,
      breakpoint,
      !breakpoint,
    ]);
  });
});
