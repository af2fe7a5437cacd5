import { once } from "node:events";
import express from "express";
import { onTestFinished } from "vitest";

/** An MCP server over HTTP, which lists one tool a page. A tool's `run` gives its result, its text or `{error}`. */
export async function fakeMcp(tools) {
  const fake = { tools, calls: [], headers: {}, down: false, session: 1, url: "" };
  const methods = {
    initialize: ({ protocolVersion }) => ({
      protocolVersion,
      capabilities: { tools: {} },
      serverInfo: { name: "fake", version: "1" },
    }),
    "tools/list"({ cursor = "0" } = {}) {
      const next = Number(cursor) + 1;
      const page = fake.tools.slice(next - 1, next);
      return { tools: page, nextCursor: next < fake.tools.length ? String(next) : undefined };
    },
    async "tools/call"({ name, arguments: input }) {
      fake.calls.push([name, input]);
      const result = await fake.tools.find((it) => it.name === name).run(input);
      return typeof result === "string" ? { content: [{ type: "text", text: result }] } : result;
    },
  };
  const app = express()
    .post("/", express.json(), async ({ body: { id, method, params }, headers }, response) => {
      fake.headers = headers;
      if (fake.down) return response.sendStatus(503);
      const stale = method !== "initialize" && headers["mcp-session-id"] !== String(fake.session);
      if (stale) return response.sendStatus(404);
      response.set("mcp-session-id", String(fake.session));
      if (id === undefined) return response.sendStatus(202);
      const result = await methods[method](params);
      return response.json({ jsonrpc: "2.0", id, ...(result.error ? result : { result }) });
    })
    .use((_request, response) => response.sendStatus(405));
  const server = app.listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => {
    server.close().closeAllConnections();
  });
  fake.url = `http://127.0.0.1:${server.address().port}/`;
  return fake;
}
