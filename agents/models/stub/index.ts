import { randomUUID } from "node:crypto";
import {
  type Model,
  type ModelRequest,
  type ModelResponse,
  type protocol,
  type StreamEvent,
  Usage,
} from "@openai/agents";
import type { Roster } from "../../roster.ts";
import { decide } from "./decide.ts";
import { type Move, nextMove } from "./move.ts";
import { parsePrompt } from "./parsed-prompt.ts";

const CHARS_PER_TOKEN = 4;

type Output = protocol.AssistantMessageItem | protocol.FunctionCallItem;
type Tokens = Pick<Usage, "inputTokens" | "outputTokens" | "totalTokens">;

/**
 * A model of rules, for running the desk with no key. It keeps nothing between calls and reads
 * nothing but its request, so what a filter leaves out is lost to it as to any other model.
 */
export function createStubModel(roster: Roster): Model {
  function respond(request: ModelRequest): { move: Move; output: Output[]; tokens: Tokens } {
    request.signal?.throwIfAborted();
    const prompt = parsePrompt(request);
    const move = nextMove(prompt, decide(prompt, roster));
    const { systemInstructions, input, tools, handoffs } = request;
    const inputTokens = estimateTokens([systemInstructions, input, tools, handoffs]);
    const outputTokens = estimateTokens(move);
    const tokens = { inputTokens, outputTokens, totalTokens: inputTokens + outputTokens };
    return { move, output: outputOf(move), tokens };
  }

  return {
    async getResponse(request: ModelRequest): Promise<ModelResponse> {
      const { output, tokens } = respond(request);
      return { output, usage: new Usage({ requests: 1, ...tokens }) };
    },
    async *getStreamedResponse(request: ModelRequest): AsyncIterable<StreamEvent> {
      const { move, output, tokens } = respond(request);
      yield { type: "response_started" };
      if (move.kind === "reply") {
        for (const delta of move.text.split(/(?<= )/)) yield { type: "output_text_delta", delta };
      }
      const usage = { requests: 1, ...tokens };
      yield { type: "response_done", response: { id: `resp_${randomUUID()}`, output, usage } };
    },
  };
}

function estimateTokens(value: unknown): number {
  const withoutPhotos = JSON.stringify(value, (key, field) => (key === "image" ? "" : field));
  return Math.ceil(withoutPhotos.length / CHARS_PER_TOKEN);
}

export function outputOf(move: Move): Output[] {
  const status = "completed";
  if (move.kind === "reply") {
    const content = [{ type: "output_text" as const, text: move.text }];
    return [{ type: "message", role: "assistant", status, content }];
  }
  return [move, ...(move.beside ?? [])].map(({ name, input }) => ({
    type: "function_call",
    callId: `call_${randomUUID()}`,
    name,
    arguments: input,
    status,
  }));
}
