import { randomUUID } from "node:crypto";
import { callItem, isCutOff, messageItem, resultItem, textOf, usageOf } from "./items.ts";
import { checkCalls, checkParameters, demand } from "./rules.ts";

const PARAMETERS = `model instructions input include tools tool_choice parallel_tool_calls stream
  store text reasoning temperature top_p truncation max_output_tokens previous_response_id metadata
  prompt_cache_key prompt_cache_retention`.split(/\s+/);

const newId = (prefix) => `${prefix}_${randomUUID().replaceAll("-", "")}`;

/** The Responses API. It remembers which item followed each reasoning item, as OpenAI does. */
export function responsesApi() {
  const reasoningBefore = new Map();

  function checkItem(item, index, { input, store }) {
    const { type, id } = item;
    const stored = type === "item_reference" || (type === "reasoning" && !item.encrypted_content);
    if (type === "reasoning") {
      const next = input[index + 1];
      const follows = next?.type === "function_call" || next?.role === "assistant";
      demand(follows, `Reasoning item '${id}' was provided without its required following item.`);
    }
    demand(
      store !== false || !stored,
      `Item '${id}' not found: nothing is kept when store is false.`,
    );
    const needed = reasoningBefore.get(id);
    demand(
      !needed || input[index - 1]?.id === needed,
      `Item '${id}' was provided without its required reasoning item.`,
    );
  }

  return {
    path: "/v1/responses",
    read(body) {
      checkParameters(body, PARAMETERS);
      demand(body.store !== false || !body.previous_response_id, "Previous response not found.");
      const input = [];
      for (const [index, item] of body.input.entries()) {
        checkItem(item, index, body);
        input.push(fromWire(item, input));
      }
      checkCalls(input, 64);
      const instructions =
        input[0]?.role === "system" ? textOf(input.shift().content) : body.instructions;
      demand(!input.some(({ role }) => role === "system"), "One system message, first.");
      return { systemInstructions: instructions, input, functions: body.tools ?? [] };
    },
    write({ output, usage }, { model, include }) {
      const items = output.map((item) => toWire(item, include));
      for (const [index, { id }] of items.entries()) {
        if (items[index - 1]?.type === "reasoning") reasoningBefore.set(id, items[index - 1].id);
      }
      return {
        id: newId("resp"),
        object: "response",
        model,
        status: isCutOff(output) ? "incomplete" : "completed",
        incomplete_details: isCutOff(output) ? { reason: "max_output_tokens" } : null,
        output: items,
        usage: usageOf(usage, "input_tokens", "output_tokens"),
      };
    },
  };
}

function fromWire(item, earlier) {
  if (item.type === "function_call") return callItem(item.call_id, item);
  if (item.type === "function_call_output") return resultItem(item.call_id, item.output, earlier);
  if (item.type === "reasoning") {
    const content = (item.summary ?? []).map(({ text }) => ({ type: "input_text", text }));
    return { type: "reasoning", id: item.id, content };
  }
  demand(item.role, `Invalid input item of type '${item.type}'.`);
  return messageItem(item.role, item.content);
}

function toWire(item, include = []) {
  const { type, status = "completed" } = item;
  if (type === "function_call") {
    const { callId, name, arguments: input } = item;
    return { type, id: item.id ?? newId("fc"), call_id: callId, name, arguments: input, status };
  }
  if (type === "reasoning") {
    const summary = (item.content ?? []).map(({ text }) => ({ type: "summary_text", text }));
    const sealed = include.includes("reasoning.encrypted_content") ? newId("sealed") : undefined;
    return { type, id: item.id ?? newId("rs"), summary, encrypted_content: sealed };
  }
  const content = item.content.map(({ type: kind, text, refusal }) =>
    kind === "refusal" ? { type: kind, refusal } : { type: kind, text, annotations: [] },
  );
  return { type: "message", id: item.id ?? newId("msg"), role: "assistant", status, content };
}
