import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";
import { messageOf } from "../../domain/errors.ts";
import {
  type Declaration,
  type Mcp,
  type McpAddress,
  type McpResult,
  type McpServers,
  type McpTool,
  mcpToolsOf,
} from "../../domain/mcp.ts";
import { McpConnection, type ToolAnswer } from "./connection.ts";
import { declare } from "./declaration.ts";

const FIRST_WAIT_MS = 500;
const LONGEST_WAIT_MS = 30_000;

/** Connects to each server. One that does not answer in time is left to connect later. */
export async function openMcpServers(
  settings: McpServers,
  logger: Logger,
): Promise<Mcp & { close(): Promise<void> }> {
  const servers = new Map(
    Object.entries(settings).map(([name, server]) => [
      name,
      new Server(server, mcpToolsOf({ [name]: server }), logger.child({ mcpServer: name })),
    ]),
  );
  await Promise.all([...servers.values()].map((server) => server.start()));
  return {
    declaration: (tool) => servers.get(tool.server)?.declared.get(tool.name),
    call: async (tool, input, signal) =>
      (await servers.get(tool.server)?.call(tool, input, signal)) ?? { unavailable: true },
    async close(): Promise<void> {
      await Promise.all([...servers.values()].map((server) => server.close()));
    },
  };
}

class Server {
  /** As last listed. They stay through an outage, so that an agent can say what it cannot check. */
  declared = new Map<string, Declaration>();
  readonly #connection: McpConnection;
  readonly #tools: McpTool[];
  readonly #timeoutMs: number;
  readonly #logger: Logger;
  #retry: NodeJS.Timeout | undefined;
  #waitMs = FIRST_WAIT_MS;
  #closed = false;

  constructor(address: McpAddress, tools: McpTool[], logger: Logger) {
    this.#connection = new McpConnection(address);
    this.#connection.onChange = (): void => this.#listLater();
    this.#tools = tools;
    this.#timeoutMs = address.timeoutMs;
    this.#logger = logger;
  }

  start(): Promise<void> {
    return Promise.race([this.#list(), sleep(this.#timeoutMs, undefined, { ref: false })]);
  }

  async call(
    { tool }: McpTool,
    input: Record<string, unknown>,
    outer: AbortSignal,
  ): Promise<McpResult> {
    const timeout = AbortSignal.timeout(this.#timeoutMs);
    const signal = AbortSignal.any([outer, timeout]);
    const send = (): Promise<ToolAnswer> => {
      signal.throwIfAborted();
      if (this.#closed) throw new Error("The desk is closing.");
      return this.#connection.call(tool, input, signal);
    };
    try {
      const late = new Promise<never>((_, reject) => {
        timeout.addEventListener("abort", () => reject(timeout.reason));
      });
      // A look-up is safe to repeat, and a server that has restarted has forgotten the session.
      const { text, isError } = await Promise.race([late, send().catch(send)]);
      this.#waitMs = FIRST_WAIT_MS;
      return { text, ...(isError && { isError }) };
    } catch (error) {
      this.#logger.warn({ tool, cause: messageOf(error) }, "an MCP tool gave no answer");
      this.#listLater();
      return { unavailable: true };
    }
  }

  close(): Promise<void> {
    this.#closed = true;
    clearTimeout(this.#retry);
    return this.#connection.close();
  }

  async #list(): Promise<void> {
    try {
      const all = await this.#connection.listTools();
      this.declared = new Map(
        this.#tools.flatMap((it): [string, Declaration][] => {
          const verdict = declare(it, all);
          if (!("refused" in verdict)) return [[it.name, verdict]];
          this.#logger.warn({ tool: it.tool, cause: verdict.refused }, "an MCP tool is refused");
          return [];
        }),
      );
    } catch (error) {
      if (!this.#closed) this.#logger.warn({ cause: messageOf(error) }, "an MCP server is down");
      this.#listLater();
    }
  }

  #listLater(): void {
    if (this.#closed || this.#retry) return;
    this.#retry = setTimeout(() => {
      this.#retry = undefined;
      void this.#list();
    }, this.#waitMs).unref();
    this.#waitMs = Math.min(2 * this.#waitMs, LONGEST_WAIT_MS);
  }
}
