import { setImmediate } from "node:timers/promises";
import type { ModelRequest, ModelResponse } from "@openai/agents";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import type { Models } from "../../agents/models/models.ts";
import type { TokenUse } from "../../domain/cost.ts";
import { interceptModels } from "../trial/faulty-model.ts";
import { textOf } from "./item-text.ts";

/**
 * A model that answers at once would finish one call before the next of a batch had begun, and the
 * two would seem to depend on each other. So every call lasts this many turns of the event loop.
 */
const LEAST_TICKS = 40;

/** A customer can type `<|endoftext|>`, and it is then just text. */
const AS_TEXT = { disallowedSpecial: new Set<string>() };

export interface MeteredCall extends TokenUse {
  /** One more than the last round to have ended when this call began. */
  round: number;
  answered: boolean;
}

/** Adds each call to `calls`, also one that fails. Use one meter a ticket. */
export function meter(models: Models, calls: MeteredCall[]): Models {
  let ended = 0;
  return (wanted, user) => {
    const named = models(wanted, user);
    return interceptModels(
      () => named,
      async (send, request) => {
        const inputTokens = requestTokens(request);
        const call = {
          model: named.name,
          inputTokens,
          outputTokens: 0,
          round: ended + 1,
          answered: false,
        };
        calls.push(call);
        try {
          for (let tick = 0; tick < LEAST_TICKS; tick += 1) await setImmediate();
          const response = await send();
          call.outputTokens = responseTokens(response);
          call.answered = true;
          return response;
        } finally {
          ended = Math.max(ended, call.round);
        }
      },
    )();
  };
}

/** The instructions, every item, and the name, description and schema of every tool and handoff. */
export function requestTokens({
  systemInstructions = "",
  input,
  tools,
  handoffs,
}: ModelRequest): number {
  const functions = [
    ...tools.flatMap((it) =>
      it.type === "function"
        ? { name: it.name, description: it.description, parameters: it.parameters }
        : [],
    ),
    ...handoffs.map((it) => ({
      name: it.toolName,
      description: it.toolDescription,
      parameters: it.inputJsonSchema,
    })),
  ];
  return tokensIn([
    systemInstructions,
    ...(typeof input === "string" ? [input] : input.map(textOf)),
    ...functions.map((it) => JSON.stringify(it)),
  ]);
}

function responseTokens({ output }: ModelResponse): number {
  return tokensIn((output ?? []).map(textOf));
}

function tokensIn(texts: string[]): number {
  return texts.reduce((sum, text) => sum + countTokens(text, AS_TEXT), 0);
}
