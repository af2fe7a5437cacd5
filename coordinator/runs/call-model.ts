import { ModelBehaviorError, type ModelRequest, type Usage } from "@openai/agents";
import { z } from "zod";
import type { AgentSpec } from "../../agents/roster.ts";
import type { ModelCalled, OutputPart } from "../../domain/events.ts";
import { ModelDown, withTimeout } from "../interruptions.ts";
import { estimateTokens } from "../turn/budget.ts";
import { outputOf } from "./model-output.ts";
import type { Run } from "./run.ts";

const RETRY_DELAYS_MS = [250, 1_000];
const LONGEST_RETRY_AFTER_MS = 5_000;

/** An agent's prompt and tools are most of a request, and the same each time. */
const prefixTokens = new WeakMap<AgentSpec, number>();

type Result = Pick<ModelCalled, "output" | "error" | "retryAfterMs"> & { usage?: Usage };

/** One answer from the model, within the turn's caps. Each attempt is counted and logged. */
export async function callModel(
  run: Run,
  agent: AgentSpec,
  request: ModelRequest,
): Promise<OutputPart[]> {
  for (let retries = 0; ; retries += 1) {
    const { output, error, retryAfterMs } = await attempt(run, agent, request);
    run.bounds.signal.throwIfAborted();
    if (error === undefined) return output;
    const delay = RETRY_DELAYS_MS[retries];
    if (
      delay === undefined ||
      retryAfterMs === undefined ||
      retryAfterMs > LONGEST_RETRY_AFTER_MS
    ) {
      throw new ModelDown(error);
    }
    await run.turn.limits.clock.sleep(Math.max(delay, retryAfterMs));
  }
}

async function attempt(
  { turn, bounds }: Run,
  agent: AgentSpec,
  request: ModelRequest,
): Promise<Result> {
  const { clock } = turn.limits;
  const { systemInstructions, input, tools, handoffs } = request;
  const prefix = prefixTokens.get(agent) ?? estimateTokens([systemInstructions, tools, handoffs]);
  prefixTokens.set(agent, prefix);
  const estimate = prefix + estimateTokens(input);
  bounds.signal.throwIfAborted();
  bounds.budget.admit(estimate);

  const { name, model } = turn.agents.models(agent.model, {
    ticketId: turn.log.ticket.id,
    agent: agent.name,
  });
  const ms = turn.voice.settings.limits.modelTimeoutMs;
  const timeout = {
    ms,
    reason: () => new ModelDown(`no answer in ${ms} ms`),
    outer: bounds.signal,
  };
  const startedAt = clock.now().getTime();
  const { usage, ...result } = await withTimeout(timeout, async (signal): Promise<Result> => {
    const response = await model.getResponse({ ...request, signal });
    return { output: outputOf(response), usage: response.usage };
  }).catch((error: unknown) => (bounds.signal.aborted ? ABANDONED : failureOf(error)));

  const tokens = tokensOf(usage, estimate, result.output);
  bounds.budget.charge(tokens.inputTokens + tokens.outputTokens - estimate);
  turn.log.note({
    type: "model_called",
    agent: agent.name,
    agentVersion: agent.version,
    model: name,
    ...tokens,
    durationMs: clock.now().getTime() - startedAt,
    ...result,
    briefing: turn.briefing,
  });
  return result;
}

const ABANDONED: Result = { output: [], error: "abandoned" };

/** Missing usage reads as 0, and a budget that counted it so would never bind. */
function tokensOf(
  usage: Usage | undefined,
  inputEstimate: number,
  output: OutputPart[],
): Pick<ModelCalled, "inputTokens" | "outputTokens" | "estimated"> {
  const reported = (count: number): boolean => Number.isSafeInteger(count) && count > 0;
  if (usage && reported(usage.inputTokens) && reported(usage.outputTokens)) {
    return { inputTokens: usage.inputTokens, outputTokens: usage.outputTokens, estimated: false };
  }
  return { inputTokens: inputEstimate, outputTokens: estimateTokens(output), estimated: true };
}

const word = z
  .string()
  .regex(/^[a-z_]{1,40}$/)
  .optional()
  .catch(undefined);

const httpErrorSchema = z.object({
  status: z.int(),
  code: word,
  type: word,
  headers: z.instanceof(Headers).optional().catch(undefined),
});

/** The server's own message is never kept: it may quote the API key. */
function failureOf(thrown: unknown): Result {
  if (thrown instanceof ModelDown) return { output: [], error: thrown.message };
  if (thrown instanceof ModelBehaviorError && /incomplete|length/.test(thrown.message)) {
    return { output: [{ type: "cut_off" }] };
  }
  const http = httpErrorSchema.safeParse(thrown).data;
  if (!http) return { output: [], error: "no usable response", retryAfterMs: 0 };

  const { status, code, type, headers } = http;
  const error = `HTTP ${status} ${code ?? type ?? ""}`.trim();
  const passing = status >= 500 || [408, 409, 429].includes(status);
  if (!passing || [code, type].includes("insufficient_quota")) return { output: [], error };
  return { output: [], error, retryAfterMs: Number(headers?.get("retry-after")) * 1000 || 0 };
}
