import { once } from "node:events";
import { request as httpRequest } from "node:http";
import { createInterface } from "node:readline";
import { SignJWT } from "jose";
import { pino } from "pino";
import { onTestFinished } from "vitest";
import { defaultRoster } from "../../agents/default-roster.ts";
import { createStubModel } from "../../agents/models/stub/index.ts";
import { serve } from "../../server/serve.ts";
import { testDesk } from "./desk.ts";

export const SECRET = "the-shop-signs-tokens-with-this";
export const OPERATOR_TOKEN = "only-operators-know-this";

/** A token as the shop would sign it. A claim given as undefined is left out. */
export function tokenFor(sub, { secret = SECRET, header, ...claims } = {}) {
  const exp = Math.floor(Date.now() / 1000) + 3600;
  return new SignJWT({ sub, exp, ...claims })
    .setProtectedHeader({ alg: "HS256", ...header })
    .sign(Buffer.from(secret));
}

/** Calls the API with a bearer token, or none. Each call gives `{status, headers, body}`. */
export function client(url, token) {
  const auth = token ? { authorization: `Bearer ${token}` } : {};
  const json = { "content-type": "application/json" };

  async function send(path, { headers, ...init } = {}) {
    const response = await fetch(url + path, { ...init, headers: { ...auth, ...headers } });
    const text = await response.text();
    const isJson = text && response.headers.get("content-type")?.includes("json");
    const body = isJson ? JSON.parse(text) : text;
    return { status: response.status, headers: response.headers, body };
  }
  const post = (path, body, headers) =>
    send(path, { method: "POST", body: JSON.stringify(body), headers: { ...json, ...headers } });

  /** A request whose connection the test controls. */
  function open(path, { headers, body, ...options } = {}) {
    const all = { ...auth, ...json, ...headers };
    const request = httpRequest(url + path, { agent: false, ...options, headers: all });
    onTestFinished(() => request.destroy());
    return request.on("error", () => undefined).end(body && JSON.stringify(body));
  }

  async function feed(path, headers) {
    const request = open(path, { headers });
    const [response] = await once(request, "response");
    const lines = createInterface(response)
      .on("error", () => undefined)
      [Symbol.asyncIterator]();
    return {
      status: response.statusCode,
      close: () => request.destroy(),
      /** The events up to a line that matches, or else up to the feed's end. */
      async until(pattern) {
        const events = [];
        let id = 0;
        for (let line = await lines.next(); !line.done; line = await lines.next()) {
          const { value } = line;
          if (value.startsWith("id: ")) id = Number(value.slice(4));
          if (value.startsWith("data: ")) events.push({ ...JSON.parse(value.slice(6)), id });
          if (pattern?.test(value)) break;
        }
        return events;
      },
    };
  }
  const chat = (message, rest) => post("/api/chat", { message, ...rest });
  return { get: send, send, post, chat, open, feed };
}

/** A test desk behind a real server. `access` overrides the server's options. */
export async function testServer({ access, ...options } = {}) {
  const logs = [];
  const logger = pino({ level: "trace" }, { write: (line) => logs.push(JSON.parse(line)) });
  const desk = await testDesk({ logger, ...options });
  const keys = { customerTokenSecret: SECRET, operatorToken: OPERATOR_TOKEN };
  const server = await serve(desk, { port: 0, ...keys, ...access });
  onTestFinished(() => server.close());
  const { url } = server;
  return {
    desk,
    server,
    url,
    logs,
    customer: client(url, await tokenFor("cus_demo")),
    stranger: client(url, await tokenFor("cus_empty")),
    operator: client(url, OPERATOR_TOKEN),
    nobody: client(url),
  };
}

/** An error response as `[status, code]`. */
export function refusal({ status, body }) {
  return [status, body.error?.code];
}

/** The stub model, which answers only after `release`. `asked` resolves at its first request. */
export function heldModel() {
  const stub = createStubModel(defaultRoster);
  const model = {};
  model.asked = new Promise((asked) => {
    const released = new Promise((release) => Object.assign(model, { release }));
    model.getResponse = async (request) => {
      asked();
      await released;
      return stub.getResponse(request);
    };
  });
  return model;
}
