import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import nock from "nock";
import { onTestFinished } from "vitest";
import { openAIModels } from "../../agents/models/openai.ts";
import { chatApi } from "./openai/chat.ts";
import { responsesApi } from "./openai/responses.ts";
import { checkTools, Rejection } from "./openai/rules.ts";

export const APIS = ["responses", "chat"];
export const API_KEY = "sk-test-not-a-real-key-7c1d";

/**
 * OpenAI at a made-up address, for the length of the test. It refuses what OpenAI refuses, and has
 * `model`, any SDK `Model`, answer the rest. If that never answers, the request stalls. If it
 * throws, the error's `status` (or 500), `code`, `type` and `headers` make the HTTP error, and its
 * `body`, if it has one, is sent as it is.
 *
 * Give `models` to `testDesk`, or `options` to `createDesk`. `requests` holds every body that
 * arrived, and `rejections` the reason for each that was refused.
 */
export function fakeOpenAI({ api = "responses", model }) {
  const origin = `https://${randomUUID()}.openai.test`;
  const { path, answer, seen } = bridge(api, model);
  const interceptor = nock(origin).persist().post(path);
  interceptor.reply(function (_uri, body) {
    return answer(this.req.headers, body);
  });
  onTestFinished(() => void nock.removeInterceptor(interceptor));
  const options = { api, apiKey: API_KEY, baseUrl: `${origin}/v1` };
  return { ...seen, url: origin + path, options, models: openAIModels(options) };
}

/** The same on a loopback port, for a process that nock cannot reach. `env` points a desk at it. */
export async function loopbackOpenAI({ api = "responses", model }) {
  const { answer, seen } = bridge(api, model);
  const server = createServer(async (request, response) => {
    const [status, body, headers] = await answer(request.headers, await json(request));
    response.writeHead(status, headers).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const baseUrl = `http://127.0.0.1:${server.address().port}/v1`;
  return { ...seen, env: { OPENAI_API: api, OPENAI_API_KEY: API_KEY, OPENAI_BASE_URL: baseUrl } };
}

function bridge(api, model) {
  const { path, read, write } = api === "chat" ? chatApi() : responsesApi();
  const seen = { requests: [], rejections: [] };
  const testEnd = new AbortController();
  onTestFinished(() => testEnd.abort());

  async function answer({ authorization }, body) {
    seen.requests.push(body);
    try {
      if (authorization !== `Bearer ${API_KEY}`) {
        const refused = new Rejection(`Incorrect API key provided: ${authorization}.`);
        throw Object.assign(refused, { status: 401, code: "invalid_api_key" });
      }
      const response = await model.getResponse(modelRequest(read(body), testEnd.signal));
      return [200, JSON.stringify(write(response, body)), { "content-type": "application/json" }];
    } catch (error) {
      if (error instanceof Rejection) seen.rejections.push(error.message);
      return httpError(error);
    }
  }
  return { path, answer, seen };
}

/** On the wire, only its name tells a handoff from a tool. */
function modelRequest({ functions, ...prompt }, signal) {
  checkTools(functions);
  const isHandoff = ({ name }) => name.startsWith("transfer_to_");
  return {
    ...prompt,
    tools: functions.filter((it) => !isHandoff(it)).map((it) => ({ ...it, type: "function" })),
    handoffs: functions.filter(isHandoff).map(({ name, description, parameters }) => ({
      toolName: name,
      toolDescription: description,
      inputJsonSchema: parameters,
      strictJsonSchema: true,
    })),
    modelSettings: {},
    outputType: "text",
    tracing: false,
    signal,
  };
}

function httpError({ status = 500, code = null, type = code, message = "", headers, body }) {
  const contentType = body === undefined ? "application/json" : "text/html";
  return [
    status,
    body ?? JSON.stringify({ error: { message, type, code, param: null } }),
    { "content-type": contentType, ...Object.fromEntries(new Headers(headers)) },
  ];
}
