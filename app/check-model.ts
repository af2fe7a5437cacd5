import { Agent, ModelBehaviorError, Runner, tool } from "@openai/agents";
import { APIConnectionError, APIError } from "openai";
import { z } from "zod";
import { type OpenAIOptions, openAIModels } from "../agents/models/openai.ts";
import { SetupError } from "../domain/errors.ts";

const LOOK = "Check OPENAI_BASE_URL, which usually ends in /v1, and the network.";

/** About 6,000 tokens: a long conversation's worth, and more than Ollama takes by default. */
const FILLER = "The parcel is on its way to the door. ".repeat(600);
/** A count of prompt tokens in this range is that of a small context, such as 2,048 or 4,096. */
const CUT = { from: 1_000, to: 4_200 };

/**
 * Has a model call a tool and read its result, as every turn needs. Its `SetupError` gives the fix,
 * and none of the server's words, which can quote the key.
 */
export async function tryModel(
  options: OpenAIOptions,
  wanted: string | undefined,
  timeoutMs: number,
): Promise<string> {
  const { name, model } = openAIModels(options)(wanted);
  const lookUp = tool({
    name: "look_up_code",
    description: "Gives today's code.",
    parameters: z.object({}),
    execute: () => "4821",
  });
  const instructions = "Call look_up_code once, and then answer with the code that it gives.";
  const agent = new Agent({ name: "doctor", instructions, model, tools: [lookUp] });
  const signal = AbortSignal.timeout(2 * timeoutMs);
  const { newItems, rawResponses } = await new Runner({ tracingDisabled: true })
    .run(agent, `${FILLER}\nWhat is today's code?`, { signal, maxTurns: 3 })
    .catch((error: unknown) => {
      throw new SetupError(explain(error, signal.aborted, name, options));
    });

  const read = rawResponses[0]?.usage.inputTokens ?? 0;
  if (read >= CUT.from && read <= CUT.to) {
    throw new SetupError(
      `The server read only ${read} of about 6,000 tokens. Give it a context of 16,384 or more: for Ollama, set OLLAMA_CONTEXT_LENGTH.`,
    );
  }
  if (!newItems.some(({ type }) => type === "tool_call_item")) throw new SetupError(noTools(name));
  return name;
}

function noTools(name: string): string {
  return `${name} does not call tools. Choose a model that does. vLLM needs --enable-auto-tool-choice and a --tool-call-parser.`;
}

function explain(
  error: unknown,
  late: boolean,
  name: string,
  { api = "responses" }: OpenAIOptions,
): string {
  if (late || error instanceof APIConnectionError)
    return `The model's server gave no answer. ${LOOK}`;
  if (error instanceof ModelBehaviorError || Object(error).name === "MaxTurnsExceededError")
    return noTools(name);
  const otherApi =
    api === "responses" ? "If the server has only Chat Completions, set OPENAI_API=chat. " : "";
  if (!(error instanceof APIError))
    return `The server's answer is not a model's. ${otherApi}${LOOK}`;

  const { status, code, type, message } = error;
  if (status === 401) return "The server does not accept OPENAI_API_KEY. Copy a current key.";
  if ([code, type].includes("insufficient_quota"))
    return "The account has no credit left. Add some.";
  if (status === 429)
    return "The server is limiting this key's rate. Try again, or raise the limit.";
  if (status === 403)
    return `OPENAI_API_KEY may not use ${name}. Allow it, or set OPENAI_MODEL to another.`;
  if (status === 400 && /tool/i.test(message)) return noTools(name);
  if (status === 400 && /context|too long/i.test(message))
    return `${name} needs a context of 16,384 tokens or more.`;
  if (/\bmodel|deployment/i.test(`${code} ${message}`)) {
    return `The server does not serve ${name}. Set OPENAI_MODEL, or OPENAI_CHECK_MODEL, to one that it does.`;
  }
  return `The model's server answered ${status}. ${otherApi}${LOOK}`;
}
