import { createHash } from "node:crypto";
import type { AgentOutputItem, ModelRequest } from "@openai/agents";
import { transferToolName } from "../../agents/handoffs.ts";
import type { AgentSpec } from "../../agents/roster.ts";
import type { OutputPart } from "../../domain/events.ts";
import { type TransferPayload, transferPayloadSchema } from "../../domain/transfer.ts";
import { ModelDown, Slipped } from "../interruptions.ts";
import { fitted } from "./fitted.ts";

const MAX_CALLS = 8;

export interface Asked {
  request: ModelRequest;
  agent: AgentSpec;
  /** Unique to this model call within the ticket. */
  callPrefix: string;
  echoes?: unknown[];
}

export interface Inspected {
  /** Either one message, or valid calls with ids of our own and at most one transfer. */
  output: AgentOutputItem[];
  /** The transfers after the first, which the SDK would drop without a word. */
  laterTransfers: { to: string; payload: TransferPayload }[];
  /** How many pieces of text beside the calls, and of reasoning, were left out. */
  prose: number;
  reasoning: number;
}

interface Call {
  name: string;
  input: Record<string, unknown>;
  /** Set on a transfer. */
  to?: string;
  echo?: unknown;
}

/**
 * Rebuilds a response from the parts that are sound, or throws the slip that it holds. Provider ids
 * and reasoning items are left out, since an API rejects either one without its partner.
 */
export function inspectResponse(parts: OutputPart[], asked: Asked): Inspected {
  const texts = parts.flatMap((part) => (part.type === "text" ? part.text : []));
  const rawCalls = parts.filter((part) => part.type === "call");
  const reasoning = parts.filter(({ type }) => type === "reasoning").length;

  if (parts.some(({ type }) => type === "refusal")) throw new ModelDown("the model refused");
  if (parts.some(({ type }) => type === "cut_off")) {
    const note = "Your last answer was cut off, and was not sent. Answer again, more briefly.";
    throw new Slipped({ kind: "cut_off", note, withheld: texts.join("\n\n") });
  }
  if (rawCalls.length === 0) {
    return { output: [reply(texts)], laterTransfers: [], prose: 0, reasoning };
  }

  const calls = withoutRepeats(
    rawCalls.map((call, index) => ({ ...parseCall(call, asked), echo: asked.echoes?.[index] })),
  );
  if (calls.length > MAX_CALLS) {
    throw new Slipped({ kind: "too_many_calls", note: `Make at most ${MAX_CALLS} calls at once.` });
  }
  const [, ...later] = calls.filter(({ to }) => to !== undefined);
  return {
    output: calls
      .filter((call) => !later.includes(call))
      .map(({ name, input, echo }, index) => ({
        type: "function_call",
        callId: callIdOf(`${asked.callPrefix} ${index}`),
        ...(echo !== undefined && { providerData: { echo } }),
        name,
        arguments: JSON.stringify(input),
        status: "completed",
      })),
    laterTransfers: later.map(({ to = "", input }) => ({
      to,
      payload: transferPayloadSchema.parse(input),
    })),
    prose: texts.length,
    reasoning,
  };
}

/** Nine letters or digits, which is all that Mistral takes. */
function callIdOf(name: string): string {
  return createHash("sha256").update(name).digest("hex").slice(0, 9);
}

/** With no message at all, the SDK would quietly call the model again. */
function reply(texts: string[]): AgentOutputItem {
  const text = texts.join("\n\n");
  if (text === "") {
    const note = "Your last answer was empty. Call a tool, or write to the customer.";
    throw new Slipped({ kind: "empty_reply", note });
  }
  return {
    type: "message",
    role: "assistant",
    status: "completed",
    content: [{ type: "output_text", text }],
  };
}

/** Two equal calls with different ids would both run. Two transfers to one agent are one. */
function withoutRepeats(calls: Call[]): Call[] {
  const keyOf = ({ name, input, to }: Call): string => to ?? `${name} ${JSON.stringify(input)}`;
  const seen = new Set<string>();
  return calls.filter((call) => !seen.has(keyOf(call)) && seen.add(keyOf(call)));
}

function parseCall(call: { name: string; arguments: string }, { request, agent }: Asked): Call {
  const offered = [
    ...request.tools.map(({ name }) => name),
    ...request.handoffs.map((it) => it.toolName),
  ];
  const { name } = call;
  const to = agent.handsTo.find((target) => transferToolName(target) === name);
  const schema = to
    ? transferPayloadSchema
    : agent.tools.find((it) => it.name === name)?.parameters;
  const withheld = `${name} ${call.arguments}`;
  if (!schema || !offered.includes(name)) {
    const note = `You called a tool that you do not have now. Yours are: ${offered.join(", ")}.`;
    throw new Slipped({ kind: "unknown_tool", note, withheld });
  }

  const given = parseObject(call.arguments);
  const parsed = schema.safeParse(given && fitted(given, schema));
  if (parsed.success) return { name, input: parsed.data, to };
  // The note is an instruction, so it names only fields of the schema, and none that the model made up.
  const wrong = Object.keys(schema.shape).flatMap((field) => {
    const issue = parsed.error.issues.find(({ path }) => path[0] === field);
    if (!issue) return [];
    const safe = issue.code === "too_big" || issue.code === "invalid_value";
    return safe ? `${field} (${issue.message})` : field;
  });
  const fix =
    wrong.length > 0
      ? `Correct ${wrong.join(" and ")}.`
      : `Send one JSON object with exactly these fields: ${Object.keys(schema.shape).join(", ")}.`;
  throw new Slipped({
    kind: "bad_payload",
    note: `Your call to ${name} was not valid. ${fix}`,
    withheld,
  });
}

/** Takes JSON that is in a code fence or encoded twice as well, since its meaning is plain. */
function parseObject(json: string): object | undefined {
  try {
    const once: unknown = JSON.parse(json.replace(/^```(?:json)?|```$/g, "") || "{}");
    const value: unknown = typeof once === "string" ? JSON.parse(once) : once;
    return typeof value === "object" && value !== null && !Array.isArray(value) ? value : undefined;
  } catch {
    return undefined;
  }
}
