import { ModelBehaviorError, type ModelRequest, type ModelResponse, Usage } from "@openai/agents";
import { z } from "zod";
import type { AgentSpec } from "../agents/roster.ts";
import { CUT_OFF } from "./inspect-response.ts";
import { ModelDown, Slipped, Stopped, withTimeout } from "./interruptions.ts";
import type { Turn } from "./turn.ts";

const RETRY_DELAYS_MS = [250, 1_000];
const LONGEST_RETRY_AFTER_MS = 5_000;
const CHARS_PER_TOKEN = 4;

/** One answer from the model, within the turn's caps. Each attempt is counted and logged. */
export async function callModel(
  turn: Turn,
  agent: AgentSpec,
  request: ModelRequest,
): Promise<ModelResponse> {
  for (let retries = 0; ; retries += 1) {
    const result = await attempt(turn, agent, request);
    if (!("failure" in result)) return result;
    const { description, retryAfterMs } = result.failure;
    const delay = RETRY_DELAYS_MS[retries];
    if (delay === undefined || retryAfterMs > LONGEST_RETRY_AFTER_MS)
      throw new ModelDown(description);
    await turn.parts.clock.sleep(Math.max(delay, retryAfterMs));
  }
}

async function attempt(
  turn: Turn,
  agent: AgentSpec,
  request: ModelRequest,
): Promise<ModelResponse | { failure: Failure }> {
  const { models, settings, clock } = turn.parts;
  const { systemInstructions, input, tools, handoffs } = request;
  const estimate = estimateTokens([systemInstructions, input, tools, handoffs]);
  checkBudget(turn, estimate);

  const { name, model } = models(agent.model);
  const startedAt = clock.now().getTime();
  const log = (usage: Usage | undefined, output: unknown, error?: string): void =>
    turn.note({
      type: "model_called",
      agent: agent.name,
      agentVersion: agent.version,
      model: name,
      ...tokensOf(usage, estimate, output),
      durationMs: clock.now().getTime() - startedAt,
      error,
    });

  const ms = settings.limits.modelTimeoutMs;
  const reason = (): Error => new ModelDown(`no answer in ${ms} ms`);
  try {
    const { output, usage, providerData } = await withTimeout(
      { ms, reason, outer: turn.signal },
      (signal) => model.getResponse({ ...request, signal }),
    );
    log(usage, output);
    return { output, providerData, usage: new Usage() };
  } catch (error) {
    const failure = describeFailure(error);
    log(undefined, [], turn.signal.aborted ? "abandoned" : failure.description);
    turn.signal.throwIfAborted();
    if (error instanceof ModelBehaviorError && /incomplete|length/.test(error.message)) {
      throw new Slipped(CUT_OFF);
    }
    return { failure };
  }
}

function checkBudget({ ticket, parts, signal }: Turn, nextTokens: number): void {
  const { modelCallsPerTurn, tokensPerTicket } = parts.settings.limits;
  signal.throwIfAborted();
  if (ticket.turn.modelCalls >= modelCallsPerTurn) {
    throw new Stopped("call_cap", `The turn used its ${modelCallsPerTurn} model calls.`);
  }
  if (ticket.tokens + nextTokens > tokensPerTicket) {
    throw new Stopped(
      "token_cap",
      `The ticket used ${ticket.tokens} of ${tokensPerTicket} tokens.`,
    );
  }
}

function estimateTokens(content: unknown): number {
  return Math.ceil((JSON.stringify(content)?.length ?? 0) / CHARS_PER_TOKEN);
}

/** Missing usage reads as 0, and a budget that counted it so would never bind. */
function tokensOf(
  usage: Usage | undefined,
  inputEstimate: number,
  output: unknown,
): { inputTokens: number; outputTokens: number; estimated: boolean } {
  const reported = (count = 0): boolean => Number.isSafeInteger(count) && count > 0;
  if (usage && reported(usage.inputTokens) && reported(usage.outputTokens)) {
    return { inputTokens: usage.inputTokens, outputTokens: usage.outputTokens, estimated: false };
  }
  return { inputTokens: inputEstimate, outputTokens: estimateTokens(output), estimated: true };
}

interface Failure {
  /** Never the server's own message, which may quote the API key. */
  description: string;
  /** Infinite if trying again cannot help. */
  retryAfterMs: number;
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

function describeFailure(error: unknown): Failure {
  const never = Number.POSITIVE_INFINITY;
  if (error instanceof ModelDown) return { description: error.message, retryAfterMs: never };
  const http = httpErrorSchema.safeParse(error).data;
  if (!http) return { description: "no usable response", retryAfterMs: 0 };

  const { status, code, type, headers } = http;
  const outOfQuota = code === "insufficient_quota" || type === "insufficient_quota";
  const passing = status >= 500 || [408, 409, 429].includes(status);
  const retryAfterMs = Number(headers?.get("retry-after")) * 1000 || 0;
  return {
    description: `HTTP ${status} ${code ?? type ?? ""}`.trim(),
    retryAfterMs: passing && !outOfQuota ? retryAfterMs : never,
  };
}
