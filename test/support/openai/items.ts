// What the two APIs' conversions share.

export function textOf(content) {
  return typeof content === "string" ? content : content.map((part) => part.text ?? "").join("");
}

export function messageItem(role, content) {
  const text = textOf(content);
  return role === "assistant"
    ? { role, status: "completed", content: [{ type: "output_text", text }] }
    : { role: role === "developer" ? "system" : role, content: text };
}

export function callItem(callId, { name, arguments: input }) {
  return { type: "function_call", callId, name, arguments: input, status: "completed" };
}

/** The wire does not say which tool a result is from, so its call does. */
export function resultItem(callId, content, earlier) {
  const name = earlier.find((item) => item.callId === callId)?.name;
  const output = { type: "text", text: textOf(content) };
  return { type: "function_call_result", callId, name, output, status: "completed" };
}

export function isCutOff(output) {
  return output.some(({ status }) => status === "incomplete");
}

/** No tokens stands for a server that reports no usage. */
export function usageOf({ inputTokens = 0, outputTokens = 0 } = {}, inputField, outputField) {
  const total = inputTokens + outputTokens;
  if (total === 0) return undefined;
  return { [inputField]: inputTokens, [outputField]: outputTokens, total_tokens: total };
}
