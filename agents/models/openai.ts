import {
  getDefaultModel,
  getDefaultModelSettings,
  type Model,
  type ModelRequest,
  type ModelSettings,
  OpenAIChatCompletionsModel,
  OpenAIResponsesModel,
} from "@openai/agents";
import OpenAI from "openai";
import type { Models } from "./models.ts";

export interface OpenAIOptions {
  apiKey: string;
  /** The default is the SDK's. */
  model?: string;
  baseUrl?: string;
  /** `responses` for OpenAI, and `chat` for the servers that are compatible with it. */
  api?: "responses" | "chat";
}

export function openAIModels(options: OpenAIOptions): Models {
  const { apiKey, baseUrl = "https://api.openai.com/v1", api = "responses" } = options;
  // The coordinator retries, within the turn's caps. Retries here would multiply its own.
  const client = new OpenAI({ apiKey, baseURL: baseUrl, maxRetries: 0 });
  return (name = options.model ?? getDefaultModel()) => ({
    name,
    model:
      api === "chat"
        ? new OpenAIChatCompletionsModel(client, name)
        : // Responses keeps every request unless it is told not to.
          withSettings(new OpenAIResponsesModel(client, name), {
            ...getDefaultModelSettings(name),
            store: false,
          }),
  });
}

function withSettings(model: Model, settings: ModelSettings): Model {
  const adjust = (request: ModelRequest): ModelRequest => ({
    ...request,
    modelSettings: { ...request.modelSettings, ...settings },
  });
  return {
    getResponse: (request) => model.getResponse(adjust(request)),
    getStreamedResponse: (request) => model.getStreamedResponse(adjust(request)),
  };
}
