import {
  type AgentInputItem,
  getDefaultModel,
  getDefaultModelSettings,
  type Model,
  type ModelRequest,
  type ModelResponse,
  type ModelSettings,
  OpenAIChatCompletionsModel,
  OpenAIResponsesModel,
  type protocol,
} from "@openai/agents";
import OpenAI, { APIError } from "openai";
import type { Models, NamedModel } from "./models.ts";

const OUTPUT_TOKENS = 4_096;
/** Reasoning counts as output, and a tight cap would be spent before the answer began. */
const OUTPUT_TOKENS_WITH_REASONING = 16_384;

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
  const create = api === "chat" ? chatModel : responsesModel;
  const made = new Map<string, NamedModel>();
  return (name = options.model ?? getDefaultModel()) => {
    const named = made.get(name) ?? { name, model: create(client, name) };
    made.set(name, named);
    return named;
  };
}

function responsesModel(client: OpenAI, name: string): Model {
  return withSettings(new OpenAIResponsesModel(client, name), {
    ...getDefaultModelSettings(name),
    maxTokens: isOpenAIs(name) ? outputCap(name) : undefined,
    // Responses keeps every request unless it is told not to.
    store: false,
  });
}

function chatModel(client: OpenAI, name: string): Model {
  const model = tolerantOfServers(new OpenAIChatCompletionsModel(client, name));
  if (!isOpenAIs(name)) return model;
  return withSettings(model, {
    store: false,
    providerData: {
      // Reasoning models refuse `max_tokens`, which is what the SDK makes of `maxTokens`.
      max_completion_tokens: outputCap(name),
      // GPT-5.6 refuses tools on this API unless it is told not to reason.
      reasoning_effort: canSkipReasoning(name) ? "none" : undefined,
    },
  });
}

/**
 * Other models get no optional parameter. Their servers may refuse one that they do not know, or a
 * cap beyond a small context, so only the model timeout bounds their output.
 */
function isOpenAIs(name: string): boolean {
  return /^(gpt-|o)\d/.test(name);
}

function canSkipReasoning(name: string): boolean {
  return getDefaultModelSettings(name).reasoning?.effort === "none";
}

function outputCap(name: string): number {
  const reasons = !/^gpt-[34]/.test(name) && !canSkipReasoning(name);
  return reasons ? OUTPUT_TOKENS_WITH_REASONING : OUTPUT_TOKENS;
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

/**
 * Some chat templates, such as Qwen's, take a system message only at the start. Moving the brief
 * there spoils prompt caching, so it is done only once a server has refused it in its own place.
 */
function tolerantOfServers(model: Model): Model {
  let systemFirst = false;
  const adjust = (request: ModelRequest): ModelRequest =>
    systemFirst ? withSystemFirst(request) : request;

  async function getResponse(request: ModelRequest): Promise<ModelResponse> {
    const sent = adjust(request);
    try {
      return requireChoice(await model.getResponse(sent));
    } catch (error) {
      const misplaced = error instanceof APIError && /system message/i.test(error.message);
      if (!misplaced || sent !== request) throw error;
      systemFirst = true;
      return getResponse(request);
    }
  }
  return {
    getResponse,
    getStreamedResponse: (request) => model.getStreamedResponse(adjust(request)),
  };
}

function withSystemFirst(request: ModelRequest): ModelRequest {
  const items = typeof request.input === "string" ? [] : request.input;
  const briefs = items.filter(isSystem).map(({ content }) => content);
  return {
    ...request,
    systemInstructions: [request.systemInstructions, ...briefs].join("\n\n"),
    input: briefs.length > 0 ? items.filter((item) => !isSystem(item)) : request.input,
  };
}

function isSystem(item: AgentInputItem): item is protocol.SystemMessageItem {
  return "role" in item && item.role === "system";
}

/** The SDK reads a proxy's error page with status 200 as a model that said nothing. */
function requireChoice(response: ModelResponse): ModelResponse {
  if (response.providerData?.choices?.[0]) return response;
  throw new Error("The server's answer is not a chat completion.");
}
