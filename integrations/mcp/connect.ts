import type { z } from "zod";
import { SetupError } from "../../domain/errors.ts";
import { mcpAddressSchema } from "../../domain/mcp.ts";
import { describeProblems } from "../../domain/problems.ts";
import { McpConnection } from "./connection.ts";

export type McpOptions = z.input<typeof mcpAddressSchema>;

/** A client for the writes of a `defineAction`. It connects on first use, and never repeats a call. */
export function connectMcp(options: McpOptions): Pick<McpConnection, "call" | "close"> {
  const { data, error } = mcpAddressSchema.safeParse(options);
  if (data && !data.url !== !data.command) return new McpConnection(data);
  const problem = error ? describeProblems(error) : "it needs either a url or a command";
  throw new SetupError(`connectMcp cannot use these options: ${problem}`);
}
