import type { AgentOutputItem, ModelResponse } from "@openai/agents";
import { z } from "zod";
import type { OutputPart } from "../domain/events.ts";
import { safeText } from "./safe-text.ts";

// Both are far past what the later checks accept, so cutting here never hides a slip.
const MAX_PARTS = 40;
const PART_CHARS = 12_000;

const cutOffCompletionSchema = z.object({
  choices: z.tuple(
    [z.object({ finish_reason: z.enum(["length", "content_filter"]) })],
    z.unknown(),
  ),
});

/**
 * All that the desk takes from a response, with no secrets and no provider ids. It is what is
 * logged and what is acted on, so a ticket can be replayed from its log.
 */
export function outputOf({ output, providerData }: ModelResponse): OutputPart[] {
  const items = Array.isArray(output) ? output : [];
  const parts = items.flatMap(partsOf);
  const cutOff =
    parts.length > MAX_PARTS ||
    items.some((item) => "status" in item && item.status === "incomplete") ||
    // The SDK counts a Chat Completion that ran out of room as a success.
    (providerData?.choices !== undefined && cutOffCompletionSchema.safeParse(providerData).success);
  return cutOff ? [...parts.slice(0, MAX_PARTS), { type: "cut_off" }] : parts;
}

function partsOf(item: AgentOutputItem): OutputPart[] {
  if (item.type === "reasoning") return [{ type: "reasoning" }];
  if (item.type === "function_call") {
    return [{ type: "call", name: textOf(item.name), arguments: textOf(item.arguments) }];
  }
  if (!("role" in item) || item.role !== "assistant" || !Array.isArray(item.content)) return [];
  return item.content.flatMap((part): OutputPart[] => {
    if (part.type === "refusal") return [{ type: "refusal" }];
    const text = part.type === "output_text" && typeof part.text === "string" && textOf(part.text);
    return text ? [{ type: "text", text }] : [];
  });
}

/** Some servers send a call's arguments as an object, and some send none. */
function textOf(value: unknown): string {
  return safeText(typeof value === "string" ? value : JSON.stringify(value ?? {}), PART_CHARS);
}
