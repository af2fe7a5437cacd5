import type { AgentOutputItem, ModelResponse } from "@openai/agents";
import type { OutputPart } from "../../domain/events.ts";
import { safeText } from "../safe-text.ts";

// Both are far past what the later checks accept, so cutting here never hides a slip.
const MAX_PARTS = 40;
const PART_CHARS = 12_000;

/** How servers say that a response ran to its end. Any other reason means that it did not. */
const FINISHED = /^(completed?|stop(_sequence)?|tool_(calls|use)|function_call|eos.*|end_turn)?$/i;

/**
 * All that the desk takes from a response, with no secrets and no provider ids. It is what is
 * logged and what is acted on, so a ticket can be replayed from its log.
 */
export function outputOf({ output, providerData }: ModelResponse): OutputPart[] {
  const items = Array.isArray(output) ? output : [];
  const parts = items.flatMap(partsOf);
  // The SDK counts a Chat Completion that ran out of room, or was aborted, as a success.
  const endings: unknown[] = [
    providerData?.status,
    providerData?.choices?.[0]?.finish_reason,
    ...items.map((item) => ("status" in item && item.status === "incomplete" ? item.status : "")),
  ];
  if (endings.includes("content_filter")) return [{ type: "refusal" }];
  const finished =
    parts.length <= MAX_PARTS && endings.every((it) => FINISHED.test(String(it ?? "")));
  return finished ? parts : [...parts.slice(0, MAX_PARTS), { type: "cut_off" }];
}

/** For each call, in order, what its server wants back with it. */
export function echoesOf({ output }: ModelResponse): unknown[] {
  const items = Array.isArray(output) ? output : [];
  return items.flatMap((item) => (item.type === "function_call" ? [item.providerData?.echo] : []));
}

function partsOf(item: AgentOutputItem): OutputPart[] {
  if (item.type === "reasoning") return [{ type: "reasoning" }];
  if (item.type === "function_call") {
    // Some servers leave their template's markers on the name.
    const name = textOf(item.name).replace(/^functions\.|<\|.*$/gs, "");
    return [{ type: "call", name, arguments: textOf(item.arguments) }];
  }
  if (!("role" in item) || item.role !== "assistant" || !Array.isArray(item.content)) return [];
  // What a model says to itself as it works is not for the customer.
  if ((item.phase ?? item.providerData?.phase) === "commentary") return [{ type: "reasoning" }];
  return item.content.flatMap((part): OutputPart[] => {
    if (part.type === "refusal") return [{ type: "refusal" }];
    return part.type === "output_text" && typeof part.text === "string" ? proseOf(part.text) : [];
  });
}

/** A server with no parser for it leaves the model's reasoning in front of the reply. */
function proseOf(written: string): OutputPart[] {
  const pieces = written.split("</think>");
  const text = textOf(pieces.at(-1));
  const parts: OutputPart[] = pieces.length > 1 ? [{ type: "reasoning" }] : [];
  return text ? [...parts, { type: "text", text }] : parts;
}

/** Some servers send a call's arguments as an object, and some send none. */
function textOf(value: unknown): string {
  return safeText(typeof value === "string" ? value : JSON.stringify(value ?? {}), PART_CHARS);
}
