import { z } from "zod";
import { SetupError } from "../../domain/errors.ts";
import { type McpServers, type McpTool, mcpToolsOf, WORKERS } from "../../domain/mcp.ts";
import type { AgentSpec, Roster } from "../roster.ts";
import type { ToolSpec } from "./tool.ts";

/** Its description and schema come from its server, and are put in as each request is sent. */
export function mcpToolSpec(mcp: McpTool): ToolSpec {
  return {
    name: mcp.name,
    description: `${mcp.tool}, from ${mcp.server}`,
    parameters: z.looseObject({}),
    access: "read",
    own: true,
    needsCustomer: Object.keys(mcp.bound).length > 0,
    mcp,
    isEnabled: (run) => run.mcp.declaration(mcp) !== undefined,
    run: (input, run) => run.mcp.call(mcp, input),
  };
}

/** The roster with each server's tools given to its agent. */
export function withMcpTools(roster: Roster, servers: McpServers): Roster {
  const tools = mcpToolsOf(servers);
  const names = [...roster.agents.map(({ name }) => name), WORKERS];
  const taken = new Set(roster.agents.flatMap((agent) => agent.tools.map(({ name }) => name)));
  for (const { server, agent, name } of tools) {
    if (!names.includes(agent)) {
      throw new SetupError(`mcpServers.${server}.agent must be one of ${names.join(", ")}.`);
    }
    if (taken.has(name)) {
      throw new SetupError(`Two tools would be named ${name}. Rename mcpServers.${server}.`);
    }
    taken.add(name);
  }
  const equip = (agent: AgentSpec): AgentSpec => ({
    ...agent,
    tools: [...agent.tools, ...tools.filter((it) => it.agent === agent.name).map(mcpToolSpec)],
  });
  const [first, ...others] = roster.agents;
  return { ...roster, agents: [equip(first), ...others.map(equip)] };
}
