import { type AgentInputItem, ModelBehaviorError, Runner, ToolCallError } from "@openai/agents";
import type { Member } from "../../agents/team.ts";
import { Slipped } from "../interruptions.ts";
import { guardModel } from "./guarded-model.ts";
import type { Run } from "./run.ts";

/**
 * One run of the SDK, from `first` and through any handoffs, with every model call guarded. Returns
 * the last agent's text, unchecked. A mistake of the model is thrown as `Slipped`.
 */
export async function runAgent(
  run: Run,
  first: Member,
  input: AgentInputItem[],
  { toolsAtOnce = 1 } = {},
): Promise<string> {
  const { team } = run.turn.agents;
  const specOf = (name = ""): Member["spec"] =>
    (name === first.spec.name ? first : (team.get(name) ?? first)).spec;
  const runner = new Runner({
    modelProvider: { getModel: (name) => guardModel(run, specOf(name)) },
    toolExecution: { maxFunctionToolConcurrency: toolsAtOnce },
    // The SDK would send its traces, with their content, to OpenAI.
    tracingDisabled: true,
  });
  try {
    // No cap here: the budget counts calls across all the runs of a turn.
    const result = await runner.run(first.agent, input, { context: run, maxTurns: null });
    return result.finalOutput ?? "";
  } catch (thrown) {
    const error = thrown instanceof ToolCallError ? thrown.error : thrown;
    if (!(error instanceof ModelBehaviorError)) throw error;
    throw new Slipped({
      kind: "bad_payload",
      note: "Your last call was not valid. Follow the tool's schema.",
    });
  }
}
