import { randomUUID } from "node:crypto";
import { callItem, isCutOff, messageItem, resultItem, textOf, usageOf } from "./items.ts";
import { checkCalls, checkParameters, demand } from "./rules.ts";

const PARAMETERS = `model messages tools tool_choice parallel_tool_calls stream store temperature
  top_p frequency_penalty presence_penalty max_tokens max_completion_tokens reasoning_effort
  verbosity response_format metadata prompt_cache_key prompt_cache_retention`.split(/\s+/);

/** The Chat Completions API. */
export function chatApi() {
  return { path: "/v1/chat/completions", read, write };
}

function read(body) {
  const { model, messages, tools = [] } = body;
  checkParameters(body, PARAMETERS);
  demand(!(/^(gpt-[5-9]|o\d)/.test(model) && body.max_tokens), "Use 'max_completion_tokens'.");
  demand(
    !model.startsWith("gpt-5.6") || tools.length === 0 || body.reasoning_effort === "none",
    "To use function tools with this model, set reasoning_effort to 'none'.",
  );
  const instructed = messages[0]?.role === "system";
  const input = [];
  for (const { role, content, tool_calls, tool_call_id } of messages.slice(instructed ? 1 : 0)) {
    if (role === "tool") {
      input.push(resultItem(tool_call_id, content, input));
      continue;
    }
    // Here the results must come straight after their calls.
    checkCalls(input, 40);
    demand(tool_calls?.length > 0 || (content ?? null) !== null, "A message must have content.");
    if (content || !tool_calls) input.push(messageItem(role, content));
    input.push(...(tool_calls ?? []).map((call) => callItem(call.id, call.function)));
  }
  checkCalls(input, 40);
  demand(!input.some(({ role }) => role === "system"), "One system message, first.");
  const systemInstructions = instructed ? textOf(messages[0].content) : undefined;
  return { systemInstructions, input, functions: tools.map((tool) => tool.function) };
}

function write({ output, usage }, { model }) {
  const ofType = (items, type) => items.filter((item) => item.type === type);
  const joined = (parts, field) =>
    parts.length > 0 ? parts.map((it) => it[field]).join("") : null;
  const said = output.flatMap((item) => (item.role === "assistant" ? item.content : []));
  const thought = ofType(output, "reasoning").flatMap((it) => it.rawContent ?? it.content ?? []);
  const calls = ofType(output, "function_call").map(({ callId, name, arguments: input }) => ({
    id: callId,
    type: "function",
    function: { name, arguments: input },
  }));
  const message = {
    role: "assistant",
    content: joined(ofType(said, "output_text"), "text"),
    refusal: joined(ofType(said, "refusal"), "refusal"),
    // OpenAI shows no reasoning on this API. Compatible servers put it here.
    reasoning: joined(thought, "text") ?? undefined,
    tool_calls: calls.length > 0 ? calls : undefined,
  };
  const ending = calls.length > 0 ? "tool_calls" : "stop";
  return {
    id: `chatcmpl-${randomUUID()}`,
    object: "chat.completion",
    model,
    choices: [{ index: 0, message, finish_reason: isCutOff(output) ? "length" : ending }],
    usage: usageOf(usage, "prompt_tokens", "completion_tokens"),
  };
}
