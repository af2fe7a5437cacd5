// Stands for a loyalty scheme's own MCP server. It speaks just enough of the protocol for this example.

import { once } from "node:events";
import express from "express";

const strings = (...names) => ({
  type: "object",
  properties: Object.fromEntries(names.map((name) => [name, { type: "string" }])),
  required: names,
});

export async function startScheme() {
  const points = new Map([["cus_demo", 1240]]);
  const redeemed = new Set();
  const tools = {
    get_points: {
      description: "Reads a member's balance of loyalty points.",
      inputSchema: strings("member"),
      annotations: { readOnlyHint: true },
      run: ({ member }) => ({ points: points.get(member) ?? 0 }),
    },
    plant_tree: {
      description: "Spends 500 points on a tree, once for each key.",
      inputSchema: strings("member", "key"),
      annotations: { destructiveHint: true },
      run({ member, key }) {
        if (!redeemed.has(key) && points.get(member) >= 500) {
          points.set(member, points.get(member) - 500);
          redeemed.add(key);
        }
        return { planted: redeemed.has(key) };
      },
    },
    find_tree: {
      description: "Says whether a key has planted a tree.",
      inputSchema: strings("key"),
      annotations: { readOnlyHint: true },
      run: ({ key }) => ({ planted: redeemed.has(key) }),
    },
  };
  const methods = {
    initialize: ({ protocolVersion }) => ({
      protocolVersion,
      capabilities: { tools: {} },
      serverInfo: { name: "loyalty", version: "1" },
    }),
    "tools/list": () => ({ tools: Object.entries(tools).map(([name, it]) => ({ name, ...it })) }),
    "tools/call": ({ name, arguments: input }) => ({
      content: [{ type: "text", text: JSON.stringify(tools[name].run(input)) }],
    }),
  };

  const app = express()
    .post("/mcp", express.json(), ({ body: { id, method, params } }, response) => {
      if (id === undefined) response.sendStatus(202);
      else response.json({ jsonrpc: "2.0", id, result: methods[method](params) });
    })
    .use((_request, response) => response.sendStatus(405));
  const server = app.listen(0, "127.0.0.1");
  await once(server, "listening");
  return { url: `http://127.0.0.1:${server.address().port}/mcp`, close: () => server.close() };
}
