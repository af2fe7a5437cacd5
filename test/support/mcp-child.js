// An MCP server over stdio, with a tool that gives its process id and one that ends it.

import { createInterface } from "node:readline";

const tools = { pid: () => String(process.pid), crash: () => process.exit(1) };
const methods = {
  initialize: ({ protocolVersion }) => ({
    protocolVersion,
    capabilities: { tools: {} },
    serverInfo: { name: "child", version: "1" },
  }),
  "tools/list": () => ({
    tools: Object.keys(tools).map((name) => ({ name, inputSchema: { type: "object" } })),
  }),
  "tools/call": ({ name }) => ({ content: [{ type: "text", text: tools[name]() }] }),
};

for await (const line of createInterface(process.stdin)) {
  const { id, method, params } = JSON.parse(line);
  if (id === undefined) continue;
  console.log(JSON.stringify({ jsonrpc: "2.0", id, result: methods[method](params) }));
}
