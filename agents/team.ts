import { Agent, type RunContext, type Tool, type ToolUseBehavior, tool } from "@openai/agents";
import type { RunState } from "./context.ts";
import { transferBetween, withoutDialect } from "./handoffs.ts";
import { handoffDescription, type PromptParts, promptFor } from "./prompt.ts";
import { type AgentSpec, checkRoster } from "./roster.ts";
import { withMcpTools } from "./tools/mcp.ts";
import type { ToolSpec } from "./tools/tool.ts";
import { agentsFor } from "./topology.ts";

export interface Member {
  spec: AgentSpec;
  agent: Agent<RunState>;
}

/** The roster as SDK agents, by name. They hold no state, so every turn shares them. */
export type Team = ReadonlyMap<string, Member>;

export function buildTeam(parts: PromptParts): Team {
  const { roster, settings } = parts;
  const equipped = withMcpTools(roster, settings.mcpServers);
  checkRoster(equipped);
  const members = agentsFor(equipped, settings.topology).map((spec) =>
    memberOf(spec, promptFor(spec, parts)),
  );
  // Handoffs form cycles, so they are added once every agent exists.
  for (const from of members) {
    from.agent.handoffs = members
      .filter((to) => from.spec.handsTo.includes(to.spec.name))
      .map((to) => transferBetween(from.spec.name, to.agent, handoffDescription(to.spec, roster)));
  }
  return new Map(members.map((member) => [member.spec.name, member]));
}

/** A supervisor, worker or writer: its own instructions are its whole prompt. */
export function buildHelper(spec: AgentSpec): Member {
  return memberOf(spec, spec.instructions);
}

function memberOf(spec: AgentSpec, instructions: string): Member {
  const agent = new Agent<RunState>({
    name: spec.name,
    instructions,
    // The run's model provider is asked for this name, and so learns which agent is calling.
    model: spec.name,
    tools: spec.tools.map(toolOf),
    toolUseBehavior: stopOnceConcluded,
  });
  return { spec, agent };
}

/** Building a tool converts its schema, which is too slow to do for every worker. */
const tools = new WeakMap<ToolSpec, Tool<RunState>>();

function toolOf(spec: ToolSpec): Tool<RunState> {
  const built = tools.get(spec) ?? buildTool(spec);
  tools.set(spec, built);
  return built;
}

const stopOnceConcluded: ToolUseBehavior = (run) =>
  stateOf(run).concluded
    ? { isFinalOutput: true, isInterrupted: undefined, finalOutput: "" }
    : { isFinalOutput: false, isInterrupted: undefined };

const ANY_OBJECT = {
  strict: false,
  parameters: { type: "object", properties: {}, required: [], additionalProperties: true },
} as unknown as Pick<ToolSpec, "parameters">;

function buildTool(spec: ToolSpec): Tool<RunState> {
  const built = tool<ToolSpec["parameters"], RunState>({
    name: spec.name,
    description: spec.description,
    // An MCP tool's optional fields break strict mode. Its server checks what it is sent.
    ...(spec.mcp ? ANY_OBJECT : { parameters: spec.parameters }),
    isEnabled: ({ runContext }) => spec.isEnabled?.(stateOf(runContext)) ?? true,
    // By default the SDK answers a throw by telling the model to try again.
    errorFunction: null,
    async execute(input: Record<string, unknown>, run?: RunContext): Promise<string> {
      const state = stateOf(run);
      state.noteToolCall(spec.name, input);
      const { needsCustomer: needs } = spec;
      const barred = needs && state.reach !== "account" && state.reach !== needs;
      const result = await (barred ? state.withoutProof(spec) : spec.run(input, state));
      state.noteToolResult({ tool: spec.name, own: spec.own && spec.description, result });
      return JSON.stringify(result);
    },
  });
  return { ...built, parameters: withoutDialect(built.parameters) };
}

/** The SDK loses the context's type on the way to its callbacks. */
function stateOf(run: RunContext | undefined): RunState {
  return run?.context as RunState;
}
