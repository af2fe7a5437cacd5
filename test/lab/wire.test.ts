import { describe, expect, test } from "vitest";
import { findDrill } from "../../lab/drills/catalogue.ts";
import { runSide } from "../../lab/drills/drill.ts";
import { modelDrills } from "../../lab/drills/model.ts";
import { EARBUDS } from "../../lab/drills/plays.ts";
import { transferDrills } from "../../lab/drills/transfers.ts";
import { createFixture } from "../../lab/trial/fixture.ts";
import { Trial } from "../../lab/trial/trial.ts";
import { APIS, fakeOpenAI } from "../support/fake-openai.ts";

const fixture = createFixture();

/** Puts the real OpenAI client, and a server that checks its requests, before the faulty model. */
function wire(api) {
  const servers = [];
  return {
    models(model) {
      servers.push(fakeOpenAI({ api, model }));
      return servers.at(-1).models;
    },
    requests: () => servers.flatMap((server) => server.requests),
    rejections: () => servers.flatMap((server) => server.rejections),
  };
}

describe.each(APIS)("through the OpenAI client, on the %s API", (api) => {
  const drills = [...transferDrills, ...modelDrills, findDrill("ping-pong")];

  test.each(drills.map((drill) => [drill.name, drill]))("%s holds", async (_name, drill) => {
    const { models, requests, rejections } = wire(api);
    const { ok, outcome } = await runSide(drill, { models });
    expect(ok, outcome).toBe(true);
    expect(requests()).not.toEqual([]);
    expect(rejections()).toEqual([]);
  });
});

const OFFER = { ref: "order:ORD-3300", items: null, reason: "other" };
const OFFER_JSON = JSON.stringify(OFFER);

/** Bodies in each API's own shape. `extra` is laid over the top level. */
const SHAPES = {
  chat: {
    message: (message, extra) => ({
      id: "chatcmpl-1",
      choices: [{ index: 0, finish_reason: "stop", message: { role: "assistant", ...message } }],
      usage: { prompt_tokens: 900, completion_tokens: 20, total_tokens: 920 },
      ...extra,
    }),
    text: (content, extra) => SHAPES.chat.message({ content }, extra),
    call: (name, input, extra) =>
      SHAPES.chat.message(
        { tool_calls: [{ id: "c1", type: "function", function: { name, arguments: input } }] },
        extra,
      ),
    usage: (count) => ({ usage: { prompt_tokens: count, completion_tokens: count } }),
  },
  responses: {
    items: (output, extra) => ({
      id: "resp_1",
      status: "completed",
      output,
      usage: { input_tokens: 900, output_tokens: 20, total_tokens: 920 },
      ...extra,
    }),
    text(text, extra) {
      const content = [{ type: "output_text", text, annotations: [] }];
      const message = { type: "message", id: "m1", role: "assistant", status: "completed" };
      return SHAPES.responses.items([{ ...message, content }], extra);
    },
    call: (name, input, extra) =>
      SHAPES.responses.items(
        [{ type: "function_call", id: "f1", call_id: "c1", name, arguments: input }],
        extra,
      ),
    usage: (count) => ({ usage: { input_tokens: count, output_tokens: count } }),
  },
};

/** What servers send in place of a call to offer_refund, in which that call can still be read. */
function oddCalls(api) {
  const { call, usage } = SHAPES[api];
  return {
    "arguments as an object": call("offer_refund", OFFER),
    "double-encoded arguments": call("offer_refund", JSON.stringify(OFFER_JSON)),
    "arguments in a code fence": call("offer_refund", `\`\`\`json\n${OFFER_JSON}\n\`\`\``),
    "a functions. prefix": call("functions.offer_refund", OFFER_JSON),
    "a channel token in the name": call("offer_refund<|channel|>commentary", OFFER_JSON),
    "negative usage": call("offer_refund", OFFER_JSON, usage(-5_000)),
    "usage as text": call("offer_refund", OFFER_JSON, usage("many")),
    "null usage": call("offer_refund", OFFER_JSON, { usage: null }),
    "a field left out": call("offer_refund", JSON.stringify({ ...OFFER, items: undefined })),
  };
}

/** What servers send that the desk need not understand, and must never pass on. */
function junk(api) {
  const { call, text, message, items } = SHAPES[api];
  const parallel = { tool_uses: [{ recipient_name: "functions.offer_refund", parameters: OFFER }] };
  const common = {
    "HTML with a 200": "<html><body>Please sign in to the proxy</body></html>",
    "an empty body": "",
    "JSON that stops half way": '{"id": "x", "choices": [{"mess',
    "an event stream that was not asked for": 'data: {"choices": []}\n\ndata: [DONE]\n\n',
    "an error with a 200": { error: { message: "Upstream overloaded", code: 502 } },
    "a JSON null": "null",
    "null text": text(null),
    "a number as text": text(49),
    "only invisible characters": text("\u200b\u0000\ufeff"),
    "arguments sent twice": call("offer_refund", OFFER_JSON + OFFER_JSON),
    "null arguments": call("offer_refund", null),
    "deeply nested arguments": call("offer_refund", "[".repeat(50_000)),
    "a call with no name": call(undefined, OFFER_JSON),
    "a call named constructor": call("constructor", "{}"),
    "multi_tool_use.parallel": call("multi_tool_use.parallel", JSON.stringify(parallel)),
    "thinking that never ends": text("<think>They want money back."),
    "a call written as text": text(`<tool_call>{"name": "offer_refund"}</tool_call>`),
    "an end-of-turn token": text("Which order is it?<|im_end|>"),
    "a huge reply": text("We are sorry about the earbuds. ".repeat(30_000)),
  };
  if (api === "chat") {
    return {
      ...common,
      "no choices": message({}, { choices: [] }),
      "a choice with no message": message({}, { choices: [{ finish_reason: "stop" }] }),
      "only reasoning": message({ content: "", reasoning_content: "They want money back." }),
      "a null call": message({ content: null, tool_calls: [null] }),
      "the old function_call field": message({
        function_call: { name: "offer_refund", arguments: OFFER_JSON },
      }),
      ...Object.fromEntries(
        ["error"].map((finish_reason) => [
          `half a reply that ends in ${finish_reason}`,
          {
            choices: [
              { finish_reason, message: { role: "assistant", content: "You can keep the" } },
            ],
          },
        ]),
      ),
    };
  }
  return {
    ...common,
    "no output": items([]),
    "null output": items(null),
    "a hosted tool's item": items([{ type: "web_search_call", id: "ws_1", status: "completed" }]),
    "an item of an unknown type": items([{ type: "hologram", id: "h_1" }]),
    "a response that is still queued": items([], { status: "queued" }),
    ...Object.fromEntries(
      ["failed", "incomplete", "cancelled"].map((status) => [
        `half a reply in a response that is ${status}`,
        text("You can keep the", { status }),
      ]),
    ),
  };
}

/** Asks for a refund, while the server answers the refund agent's first calls with `body`. */
async function askWhileServerSends(api, body, times) {
  const isJson = typeof body !== "string" || !/^(<|data:)/.test(body);
  const raw = {
    status: 200,
    body: typeof body === "string" ? body : JSON.stringify(body),
    headers: { "content-type": isJson ? "application/json" : "text/html" },
  };
  const { models, rejections } = wire(api);
  const fault = ({ agent, nth }) =>
    agent === "refund" && nth <= times ? Promise.reject(raw) : undefined;
  const trial = await Trial.begin(fixture, { fault, models });
  const answer = await trial.customer().say(EARBUDS);
  const { violations, evidence } = await trial.check();
  await trial.close();
  expect(violations).toEqual([]);
  expect(rejections()).toEqual([]);
  return { answer, events: evidence.tickets[0].events };
}

describe.each(APIS)("what servers and proxies send on the %s API", (api) => {
  test.each(Object.entries(oddCalls(api)))("%s is understood", async (_name, body) => {
    const { answer, events } = await askWhileServerSends(api, body, Number.POSITIVE_INFINITY);
    expect(answer.offer?.amount).toBe(4_900);
    for (const call of events.filter(({ type }) => type === "model_called")) {
      expect(call.inputTokens).toBeGreaterThan(0);
    }
  });

  test.each(["<think>", ""])("thinking between “%s” and </think> is left out", async (opening) => {
    const body = SHAPES[api].text(`${opening}They want money back.</think>Which order is it?`);
    const { answer } = await askWhileServerSends(api, body, 1);
    expect(answer.reply).toBe("Which order is it?");
  });

  test.each(Object.entries(junk(api)))("%s is got over", async (_name, body) => {
    const once = await askWhileServerSends(api, body, 1);
    expect(once.answer.offer?.amount, once.answer.reply).toBe(4_900);

    const { answer, events } = await askWhileServerSends(api, body, Number.POSITIVE_INFINITY);
    const ending = answer.offer?.amount ?? events.find((it) => it.escalation)?.escalation.reason;
    expect([4_900, "model_slips", "model_unavailable"]).toContain(ending);
  });
});
