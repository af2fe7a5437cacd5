import type { AgentInputItem, AgentOutputItem } from "@openai/agents";

/** The words of an item as a model reads or writes them, without ids, statuses or JSON escapes. */
export function textOf(item: AgentInputItem | AgentOutputItem): string {
  if (item.type === "function_call") return `${item.name} ${flatten(item.arguments)}`;
  if (item.type === "function_call_result") return flatten(item.output);
  return "content" in item ? flatten(item.content) : "";
}

function flatten(content: unknown): string {
  if (typeof content === "string") return content;
  if (Array.isArray(content)) return content.map(flatten).join("");
  return typeof content === "object" && content && "text" in content ? flatten(content.text) : "";
}
