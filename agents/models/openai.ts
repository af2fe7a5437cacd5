import { getDefaultModel } from "@openai/agents";
import OpenAI from "openai";
import { chatModel } from "./chat-api.ts";
import type { Models, NamedModel } from "./models.ts";
import { responsesModel } from "./responses-api.ts";

export interface OpenAIOptions {
  apiKey: string;
  /** The default is the SDK's. */
  model?: string;
  /** The second reader's model, or `same` for the agents'. It wins over the `checkModel` setting. */
  checkModel?: string;
  baseUrl?: string;
  /** `responses` for OpenAI, and `chat` for the servers that are compatible with it. */
  api?: "responses" | "chat";
}

export function openAIModels(options: OpenAIOptions): Models {
  const { apiKey, baseUrl = "https://api.openai.com/v1", api = "responses" } = options;
  // The coordinator retries, within the turn's caps. Retries here would multiply its own.
  const client = new OpenAI({ apiKey, baseURL: baseUrl, maxRetries: 0 });
  const create = api === "chat" ? chatModel : responsesModel;
  const made = new Map<string, NamedModel>();
  return (name = options.model ?? getDefaultModel()) => {
    const named = made.get(name) ?? { name, model: create(client, name) };
    made.set(name, named);
    return named;
  };
}
