import { createHash } from "node:crypto";
import {
  getDefaultModelSettings,
  type Model,
  type ModelRequest,
  type ModelResponse,
  OpenAIResponsesModel,
  Usage,
} from "@openai/agents";
import type OpenAI from "openai";
import type {
  ResponseCreateParamsNonStreaming as Body,
  Response,
} from "openai/resources/responses/responses";
import { isOpenAIs, outputCap, takesCacheBreakpoint } from "./openai-models.ts";

export function responsesModel(client: OpenAI, name: string): Model {
  const adjust = (request: ModelRequest): ModelRequest => ({
    ...request,
    modelSettings: {
      ...request.modelSettings,
      ...getDefaultModelSettings(name),
      maxTokens: isOpenAIs(name) ? outputCap(name) : undefined,
      // Responses keeps every request unless it is told not to.
      store: false,
    },
  });

  async function getResponse(request: ModelRequest): Promise<ModelResponse> {
    let answer: Response | undefined;
    const create = async (body: Body, options: OpenAI.RequestOptions): Promise<Response> => {
      answer = await client.responses.create(isOpenAIs(name) ? cached(body, name) : body, options);
      return answer;
    };
    const through: OpenAI = Object.create(client, { responses: { value: { create } } });
    return new OpenAIResponsesModel(through, name)
      .getResponse(adjust(request))
      .catch((error: unknown) => {
        // The SDK reports a filtered answer as one that was cut off, which would be asked for again.
        if (answer?.incomplete_details?.reason !== "content_filter") throw error;
        return { output: [], usage: new Usage(), providerData: { status: "content_filter" } };
      });
  }
  const plain = new OpenAIResponsesModel(client, name);
  return {
    getResponse,
    getStreamedResponse: (request) => plain.getStreamedResponse(adjust(request)),
  };
}

/** An agent's calls share a key, and where the model needs it, a mark at the end of their prefix. */
function cached(body: Body, name: string): Body {
  const { instructions: text, input } = body;
  if (!text) return body;
  const keyed = {
    ...body,
    prompt_cache_key: createHash("sha256").update(text).digest("hex").slice(0, 32),
  };
  if (!takesCacheBreakpoint(name) || !Array.isArray(input)) return keyed;
  const prefix = {
    type: "input_text",
    text,
    prompt_cache_breakpoint: { mode: "explicit" },
  } as const;
  return {
    ...keyed,
    instructions: undefined,
    input: [{ role: "system", content: [prefix] }, ...input],
  };
}
