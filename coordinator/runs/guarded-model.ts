import { type Model, type ModelRequest, type ModelResponse, Usage } from "@openai/agents";
import type { AgentSpec } from "../../agents/roster.ts";
import { callModel } from "./call-model.ts";
import { inspectResponse } from "./inspect-response.ts";
import type { Run } from "./run.ts";

/** The model as the SDK sees it. Only here is a raw response in sight, before the SDK acts on it. */
export function guardModel(run: Run, agent: AgentSpec): Model {
  return {
    async getResponse(request: ModelRequest): Promise<ModelResponse> {
      const { turn } = run;
      const { output, echoes } = await callModel(run, agent, declared(request, agent, run));
      const callPrefix = `${turn.log.ticket.id} ${turn.log.ticket.seq}`;
      const inspected = inspectResponse(output, { request, agent, callPrefix, echoes });
      run.noteResponse(inspected);
      return { usage: new Usage(), output: inspected.output };
    },
    getStreamedResponse(): never {
      throw new Error(
        "The desk does not stream from its model: text is checked before it is sent.",
      );
    },
  };
}

/** The request with each MCP tool as its server now describes it. */
function declared(request: ModelRequest, { tools }: AgentSpec, run: Run): ModelRequest {
  const described = request.tools.map((it) => {
    const mcp = tools.find(({ name }) => name === it.name)?.mcp;
    return mcp && it.type === "function" ? { ...it, ...run.mcp.declaration(mcp) } : it;
  });
  return { ...request, tools: described };
}
