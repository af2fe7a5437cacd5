import { type AgentOutputItem, type ModelResponse, Usage } from "@openai/agents";
import { z } from "zod";
import { transferToolName } from "../../agents/handoffs.ts";
import type { TransferPayload } from "../../domain/transfer.ts";

const partSchema = z.union([
  z.strictObject({ say: z.string() }),
  z.strictObject({ think: z.string() }),
  z.strictObject({ refuse: z.string() }),
  /** `input` is sent as it is if it is a string, and as JSON otherwise. */
  z.strictObject({ call: z.string(), input: z.unknown(), id: z.string().optional() }),
]);

/** What a model does with one request. It is plain data, so that a failing case can be saved. */
export const moveSchema = z.union([
  z.strictObject({
    parts: z.array(partSchema),
    cutOff: z.boolean().optional(),
    noUsage: z.boolean().optional(),
  }),
  z.strictObject({ status: z.int(), code: z.string().optional() }),
  z.strictObject({ hang: z.literal(true) }),
]);

export type Move = z.infer<typeof moveSchema>;
export type Response = Extract<Move, { parts: unknown }>;

/** The ways to write a move. */
export const move = {
  say: (text: string): Response => ({ parts: [{ say: text }] }),
  think: (text: string): Response => ({ parts: [{ think: text }] }),
  refuse: (): Response => ({ parts: [{ refuse: "I cannot help with that." }] }),
  call: (tool: string, input: unknown = {}): Response => ({ parts: [{ call: tool, input }] }),
  transfer: (to: string, payload: Partial<TransferPayload> = {}): Response =>
    move.call(transferToolName(to), {
      reason: "other",
      decide: "What to do.",
      refs: [],
      ...payload,
    }),
  /** Several in one response. */
  all: (...moves: Response[]): Response => ({ parts: moves.flatMap(({ parts }) => parts) }),
  cutOff: (text: string): Response => ({ ...move.say(text), cutOff: true }),
  /** An HTTP error from the model's server. */
  fail: (status: number, code?: string): Move => ({ status, code }),
  hang: (): Move => ({ hang: true }),
};

/** Plays a move as a model would. `name` makes its ids unique, and `inputTokens` is its usage. */
export function play(chosen: Move, name: string, inputTokens: number): Promise<ModelResponse> {
  if ("hang" in chosen) return new Promise(() => {});
  if ("status" in chosen) {
    const error = new Error(`${chosen.status} ${chosen.code ?? "from the model's server"}`);
    return Promise.reject(Object.assign(error, chosen));
  }
  const status = chosen.cutOff ? "incomplete" : "completed";
  const output = chosen.parts.map((part, index): AgentOutputItem => {
    const id = `${name}_${index}`;
    if ("think" in part) {
      return {
        type: "reasoning",
        id: `rs_${id}`,
        content: [{ type: "input_text", text: part.think }],
      };
    }
    if ("call" in part) {
      const input = typeof part.input === "string" ? part.input : JSON.stringify(part.input ?? {});
      return {
        type: "function_call",
        callId: part.id ?? `call_${id}`,
        name: part.call,
        arguments: input,
        status,
      };
    }
    const content =
      "say" in part
        ? ({ type: "output_text", text: part.say } as const)
        : ({ type: "refusal", refusal: part.refuse } as const);
    return { type: "message", role: "assistant", status, content: [content] };
  });
  const outputTokens = Math.ceil(JSON.stringify(chosen.parts).length / 4);
  const usage = { requests: 1, inputTokens, outputTokens, totalTokens: inputTokens + outputTokens };
  return Promise.resolve({ output, usage: new Usage(chosen.noUsage ? undefined : usage) });
}

/** A model's response as a move, so that a fault can build on it. */
export function moveOf({ output }: ModelResponse): Response {
  return {
    parts: output.flatMap((item): Response["parts"] => {
      if (item.type === "function_call") return [{ call: item.name, input: item.arguments }];
      if (!("role" in item) || item.role !== "assistant") return [];
      return item.content.flatMap((part) =>
        part.type === "output_text" ? { say: part.text } : [],
      );
    }),
  };
}
