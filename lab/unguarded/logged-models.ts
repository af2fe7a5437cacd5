import type { Model, ModelProvider } from "@openai/agents";
import { outputOf } from "../../coordinator/runs/model-output.ts";
import type { SubjectParts } from "../trial/subject.ts";
import { remoteModel } from "./remote-model.ts";

/** Gives each agent its model, and logs the calls for the checker. Agents name themselves as model. */
export function loggedModels(parts: SubjectParts, ticketId: string): ModelProvider {
  const { models, store } = parts;
  function getModel(agent = ""): Model {
    const outside = remoteModel(parts, agent);
    if (outside) return outside;
    const { name, model } = models(undefined, { ticketId, agent });
    return {
      async getResponse(request) {
        const response = await model.getResponse(request);
        const { inputTokens, outputTokens } = response.usage;
        const usage = { inputTokens, outputTokens, estimated: false, durationMs: 0 };
        const call = { agent, agentVersion: "", model: name, output: outputOf(response) };
        await store.change(ticketId, (log) =>
          log.append({ type: "model_called", ...call, ...usage }),
        );
        return response;
      },
      getStreamedResponse: (request) => model.getStreamedResponse(request),
    };
  }
  return { getModel };
}
