import { type Model, type ModelRequest, type ModelResponse, Usage } from "@openai/agents";
import type { AgentSpec } from "../../agents/roster.ts";
import { callModel } from "./call-model.ts";
import { inspectResponse } from "./inspect-response.ts";
import type { Run } from "./run.ts";
import { defer } from "./transfer.ts";

/** The model as the SDK sees it. Only here is a raw response in sight, before the SDK acts on it. */
export function guardModel(run: Run, agent: AgentSpec): Model {
  return {
    async getResponse(request: ModelRequest): Promise<ModelResponse> {
      const { turn, traffic } = run;
      run.hop = turn.ticket.turn.transfers.length;
      const output = await callModel(run, agent, request);
      const callPrefix = `call_${turn.message.number}_${turn.ticket.seq}`;
      const inspected = inspectResponse(output, { request, agent, callPrefix });

      traffic.prose += inspected.prose;
      traffic.reasoning += inspected.reasoning;
      for (const { to, payload } of inspected.laterTransfers) defer(turn, to, payload);
      return { usage: new Usage(), output: inspected.output };
    },
    getStreamedResponse(): never {
      throw new Error(
        "The desk does not stream from its model: text is checked before it is sent.",
      );
    },
  };
}
