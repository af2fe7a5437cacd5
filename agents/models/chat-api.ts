import {
  type AgentInputItem,
  type Model,
  type ModelRequest,
  type ModelResponse,
  OpenAIChatCompletionsModel,
} from "@openai/agents";
import type OpenAI from "openai";
import { APIError } from "openai";
import type {
  ChatCompletionCreateParamsNonStreaming as Body,
  ChatCompletion,
  ChatCompletionMessageParam,
} from "openai/resources/chat/completions";
import { canSkipReasoning, isOpenAIs, outputCap } from "./openai-models.ts";

/** What a server wants back with a tool call: Gemini its signature, and DeepSeek its reasoning. */
interface Echo {
  extra_content?: unknown;
  reasoning_content?: unknown;
}

/** Chat Completions, as OpenAI and the servers that imitate it speak it. */
export function chatModel(client: OpenAI, name: string): Model {
  // Reasoning models refuse `max_tokens`.
  const own = isOpenAIs(name) ? { store: false, max_completion_tokens: outputCap(name) } : {};
  let withoutReasoning = isOpenAIs(name) && canSkipReasoning(name);

  /** Some models take tools only if told not to reason. An Azure deployment's name does not say which. */
  async function send(body: Body, options: OpenAI.RequestOptions): Promise<ChatCompletion> {
    const effort = withoutReasoning && ({ reasoning_effort: "none" } as const);
    try {
      return await client.chat.completions.create({ ...body, ...own, ...effort }, options);
    } catch (error) {
      const refused = error instanceof APIError && error.status === 400;
      if (effort || !refused || !/reasoning[_ .]effort/i.test(error.message)) throw error;
      withoutReasoning = true;
      return send(body, options);
    }
  }

  async function getResponse(request: ModelRequest): Promise<ModelResponse> {
    const { input, echoes } = takeEchoes(request.input);
    const create = async (body: Body, options: OpenAI.RequestOptions): Promise<ChatCompletion> => {
      const messages = body.messages.map((message) => withEchoes(message, echoes));
      return withPlainContent(await send({ ...body, messages }, options));
    };
    const through: OpenAI = Object.create(client, { chat: { value: { completions: { create } } } });
    return keepEchoes(
      await new OpenAIChatCompletionsModel(through, name).getResponse({ ...request, input }),
    );
  }
  const plain = new OpenAIChatCompletionsModel(client, name);
  return { getResponse, getStreamedResponse: (request) => plain.getStreamedResponse(request) };
}

/** Puts them on the calls, where they travel through the run and come back in its next request. */
function keepEchoes(response: ModelResponse): ModelResponse {
  const { reasoning_content, tool_calls: raw = [] } =
    response.providerData?.choices[0].message ?? {};
  const calls = response.output.filter((item) => item.type === "function_call");
  for (const [index, call] of calls.entries()) {
    const echo: Echo = { reasoning_content, extra_content: raw[index]?.extra_content };
    if (echo.reasoning_content != null || echo.extra_content) call.providerData = { echo };
  }
  return response;
}

function takeEchoes(given: ModelRequest["input"]): {
  input: ModelRequest["input"];
  echoes: Map<string, Echo>;
} {
  const echoes = new Map<string, Echo>();
  const take = (item: AgentInputItem): AgentInputItem => {
    if (item.type !== "function_call" || !item.providerData?.echo) return item;
    echoes.set(item.callId, item.providerData.echo);
    return { ...item, providerData: undefined };
  };
  return { input: typeof given === "string" ? given : given.map(take), echoes };
}

function withEchoes(
  message: ChatCompletionMessageParam,
  echoes: Map<string, Echo>,
): ChatCompletionMessageParam {
  if (message.role !== "assistant" || !message.tool_calls?.[0]) return message;
  const { reasoning_content } = echoes.get(message.tool_calls[0].id) ?? {};
  const tool_calls = message.tool_calls.map((call) => ({
    ...call,
    extra_content: echoes.get(call.id)?.extra_content,
  }));
  return { ...message, tool_calls, ...{ reasoning_content } };
}

/** Mistral may give a list of chunks, of which only the text is the answer. */
function withPlainContent(completion: ChatCompletion): ChatCompletion {
  const [choice] = completion?.choices ?? [];
  // The SDK would read a proxy's error page with status 200 as a model that said nothing.
  if (!choice) throw new Error("The server's answer is not a chat completion.");
  const chunks: unknown = choice.message?.content;
  if (Array.isArray(chunks)) {
    choice.message.content =
      chunks.map((it) => (it?.type === "text" ? it.text : "")).join("") || null;
  }
  return completion;
}
