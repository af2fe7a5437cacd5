import type { Mcp, McpServers } from "../../../domain/mcp.ts";
import { ofType } from "../../checker/log.ts";
import type { Recording } from "./recording.ts";

const NOWHERE = "https://recorded.invalid";

/** The servers' settings without their addresses and secrets, which a recording must not hold. */
export function withoutAddresses(servers: McpServers): McpServers {
  return Object.fromEntries(
    Object.entries(servers).map(([name, { url: _, command: __, args: ___, ...server }]) => [
      name,
      { ...server, url: NOWHERE, headers: {}, env: {} },
    ]),
  );
}

/** Servers that give each tool's logged answers, in order. */
export function recordedMcp({ events }: Recording, missing: (what: string) => void): Mcp {
  const unused = new Set(ofType(events, "mcp_answered"));
  return {
    declaration: ({ tool }) => ({
      description: tool,
      parameters: { type: "object", properties: {}, required: [], additionalProperties: false },
    }),
    async call({ name }) {
      const logged = [...unused].find(({ tool }) => tool === name);
      if (logged) unused.delete(logged);
      else missing(`an answer of ${name}`);
      return logged?.answer ?? { unavailable: true };
    },
  };
}
