import { messageOf, SetupError } from "../../domain/errors.ts";
import { type McpServers, mcpToolsOf } from "../../domain/mcp.ts";
import type { Checks } from "../checks.ts";
import { McpConnection } from "./connection.ts";
import { declare } from "./declaration.ts";

/** A row in `doctor` for each server. It lists the tools, and calls none. */
export function mcpChecks(servers: McpServers): Checks {
  return Object.fromEntries(
    Object.entries(servers).map(([name, server]) => [`mcp ${name}`, () => check(name, server)]),
  );
}

async function check(name: string, server: McpServers[string]): Promise<string> {
  const connection = new McpConnection(server);
  const all = await connection
    .listTools()
    .catch((error: unknown) => {
      const fix = server.url ? "url and headers" : "command and env";
      throw new SetupError(`It cannot be reached (${messageOf(error)}). Check its ${fix}.`);
    })
    .finally(() => connection.close());
  const tools = mcpToolsOf({ [name]: server });
  const refusals = tools.flatMap((it) => {
    const verdict = declare(it, all);
    return "refused" in verdict ? `${it.tool} is left out: ${verdict.refused}.` : [];
  });
  if (refusals.length > 0) throw new SetupError(refusals.join(" "));
  return `${server.agent} can call ${tools.map(({ tool }) => tool).join(", ")}.`;
}
