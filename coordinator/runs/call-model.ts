import type { ModelRequest, Usage } from "@openai/agents";
import type { AgentSpec } from "../../agents/roster.ts";
import type { ModelCalled, OutputPart } from "../../domain/events.ts";
import { ModelDown, withTimeout } from "../interruptions.ts";
import { estimateTokens } from "../turn/budget.ts";
import { type Attempt, failureOf } from "./model-failure.ts";
import { echoesOf, outputOf } from "./model-output.ts";
import { PHOTO_TOKENS, photosIn, withPhotos } from "./photos.ts";
import type { Run } from "./run.ts";

const RETRY_DELAYS_MS = [250, 1_000];

/** A wait that the server asks for is kept if it ends within this share of the turn's time. */
const WAIT_UNTIL = 0.5;

/** An agent's prompt and tools are most of a request, and the same each time. */
const prefixTokens = new WeakMap<AgentSpec, number>();

export interface Answered {
  output: OutputPart[];
  /** What the server must be sent again with each of its calls. It is never logged. */
  echoes?: unknown[];
}

type Result = Attempt & Answered & { usage?: Usage };

/** One answer from the model, within the turn's caps. Each attempt is counted and logged. */
export async function callModel(
  run: Run,
  agent: AgentSpec,
  request: ModelRequest,
): Promise<Answered> {
  for (let retries = 0; ; retries += 1) {
    const { output, echoes, error, retryAfterMs } = await attempt(run, agent, request);
    run.bounds.signal.throwIfAborted();
    if (error === undefined) return { output, echoes };
    if (retryAfterMs === undefined && photosIn(request.input).length > 0) {
      // The model may read no pictures, or one of them may be broken.
      return callModel(run, agent, { ...request, input: withPhotos(request.input, []) });
    }
    const delay = RETRY_DELAYS_MS[retries];
    if (
      delay === undefined ||
      retryAfterMs === undefined ||
      retryAfterMs > run.turn.limits.msUntil(WAIT_UNTIL)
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
  const photos = photosIn(input);
  const estimate = prefix + estimateTokens(input) + photos.length * PHOTO_TOKENS;
  const sent = photos.length > 0 ? withPhotos(input, await turn.records.files(photos)) : input;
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
  const { usage, echoes, ...result } = await withTimeout(
    timeout,
    async (signal): Promise<Result> => {
      const response = await model.getResponse({ ...request, input: sent, signal });
      return { output: outputOf(response), echoes: echoesOf(response), usage: response.usage };
    },
  ).catch(
    (error: unknown): Result => (bounds.signal.aborted ? ABANDONED : failureOf(error, clock.now())),
  );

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
    check: bounds.check,
  });
  return { ...result, echoes };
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
