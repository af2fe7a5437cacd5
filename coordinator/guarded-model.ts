import { type Model, type ModelRequest, type ModelResponse, Usage } from "@openai/agents";
import type { AgentSpec } from "../agents/roster.ts";
import { callModel } from "./call-model.ts";
import { inspectResponse } from "./inspect-response.ts";
import type { Run } from "./run.ts";
import { safeText } from "./safe-text.ts";

/** The model as the SDK sees it. Only here is a raw response in sight, before the SDK acts on it. */
export function guardModel(run: Run, agent: AgentSpec): Model {
  return {
    async getResponse(request: ModelRequest): Promise<ModelResponse> {
      const { turn, traffic } = run;
      run.hop = turn.ticket.turn.transfers.length;
      const output = await callModel(turn, agent, request);
      const callPrefix = `call_${turn.message.number}_${turn.ticket.turn.modelCalls}`;
      const inspected = inspectResponse(output, { request, agent, callPrefix });

      traffic.prose += inspected.prose;
      traffic.reasoning += inspected.reasoning;
      for (const { to, payload } of inspected.laterTransfers) {
        if (turn.ticket.deferred.some((waiting) => waiting.to === to)) continue;
        const decide = safeText(payload.decide, 240);
        const refs = payload.refs.map((ref) => safeText(ref, 160));
        const deferred = {
          to,
          payload: { ...payload, decide, refs },
          message: turn.message.number,
        };
        turn.note({ type: "request_deferred", request: deferred });
      }
      return { usage: new Usage(), output: inspected.output };
    },
    getStreamedResponse(): never {
      throw new Error(
        "The desk does not stream from its model: text is checked before it is sent.",
      );
    },
  };
}
