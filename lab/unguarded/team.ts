import { Agent, handoff, type RunContext, type Tool, tool } from "@openai/agents";
import { removeAllTools } from "@openai/agents-core/extensions";
import { z } from "zod";
import { handoffDescription, type PromptParts, promptFor } from "../../agents/prompt.ts";
import { SIGN_IN } from "../../agents/tools/guests.ts";
import type { ToolSpec } from "../../agents/tools/tool.ts";
import { type TransferPayload, transferPayloadSchema } from "../../domain/transfer.ts";
import type { PlainRun } from "./run.ts";

/** An ordinary schema drops a field that it does not know, where the desk's refuses it. */
const payloadSchema = z.object(transferPayloadSchema.shape);

/**
 * The same prompts, tools and handoff payloads as the desk's, put together as the SDK's guides do
 * it: with its stock filter, its default error handling and its default cap on turns.
 */
export function buildPlainTeam(parts: PromptParts): Map<string, Agent<PlainRun>> {
  const { roster } = parts;
  const members = roster.agents.map((spec) => ({
    spec,
    agent: new Agent<PlainRun>({
      name: spec.name,
      model: spec.name,
      instructions: promptFor(spec, parts),
      tools: spec.tools.map((it) => plainTool(spec.name, it)),
      // Like the desk, it lets code word an offer and its result.
      toolUseBehavior: (run) =>
        runOf(run).words.length > 0
          ? {
              isFinalOutput: true,
              isInterrupted: undefined,
              finalOutput: runOf(run).words.join("\n\n"),
            }
          : { isFinalOutput: false, isInterrupted: undefined },
    }),
  }));
  for (const from of members) {
    from.agent.handoffs = members
      .filter((to) => from.spec.handsTo.includes(to.spec.name))
      .map((to) =>
        handoff(to.agent, {
          toolDescriptionOverride: handoffDescription(to.spec, roster),
          inputType: payloadSchema,
          onHandoff: (run, payload?: TransferPayload) =>
            runOf(run).noteTransfer(from.spec.name, to.spec.name, payloadSchema.parse(payload)),
          inputFilter: removeAllTools,
        }),
      );
  }
  return new Map(members.map(({ spec, agent }) => [spec.name, agent]));
}

function plainTool(agent: string, spec: ToolSpec): Tool<PlainRun> {
  return tool({
    name: spec.name,
    description: spec.description,
    parameters: spec.parameters,
    async execute(input: Record<string, unknown>, context?: RunContext): Promise<string> {
      const run = runOf(context);
      await run.log({ type: "tool_called", agent, tool: spec.name, input: JSON.stringify(input) });
      const barred = spec.needsCustomer && run.customerId === undefined;
      return JSON.stringify(barred ? SIGN_IN : await spec.run(input, run));
    },
  });
}

function runOf(context: RunContext | undefined): PlainRun {
  return context?.context as PlainRun;
}
