import { z } from "zod";

/** As a server's `agent`: its tools go to the supervisor's workers alone. */
export const WORKERS = "worker";

const NAME_CHARS = 64;

const text = z.string().trim().min(1);
const values = z.record(z.string(), z.string()).default({});

export const mcpAddressSchema = z.strictObject({
  url: z
    .url({ protocol: /^https?$/, error: "must be an address such as https://carrier.example/mcp" })
    .optional(),
  headers: values,
  /** With no `args`, it is split at its spaces. */
  command: z.union([text, z.array(text).min(1)]).optional(),
  args: z.array(z.string()).optional(),
  env: values,
  timeoutMs: z.int().min(1).max(600_000).default(8_000),
});

/** How to reach a server: over streamable HTTP, or as a child process. */
export type McpAddress = z.infer<typeof mcpAddressSchema>;

const serverSchema = mcpAddressSchema
  .extend({
    agent: text,
    tools: z.array(text).min(1).max(32),
    /** By tool and then by argument: what the desk fills in for the signed-in customer. */
    customer: z.record(z.string(), z.record(z.string(), z.enum(["id", "email"]))).default({}),
  })
  .refine(({ url, command }) => !url !== !command, "needs either a url or a command")
  .refine(({ tools, customer }) => Object.keys(customer).every((it) => tools.includes(it)), {
    path: ["customer"],
    error: "must name listed tools, as in { get_balance: { member_id: id } }",
  });

export const mcpServersSchema = z
  .record(z.string().regex(/^[a-z][\w-]{0,29}$/i, "must be a short name"), serverSchema)
  .default({});

export type McpServers = z.infer<typeof mcpServersSchema>;

/** One listed tool of one server. */
export interface McpTool {
  /** What a model calls it. A server's own name may hold signs that no model server takes. */
  name: string;
  server: string;
  tool: string;
  agent: string;
  bound: Record<string, "id" | "email">;
}

export function mcpToolsOf(servers: McpServers): McpTool[] {
  return Object.entries(servers).flatMap(([server, { tools, agent, customer }]) =>
    [...new Set(tools)].map((tool) => ({
      name: `${server}_${tool}`.replace(/\W/g, "_").slice(0, NAME_CHARS),
      server,
      tool,
      agent,
      bound: Object.hasOwn(customer, tool) ? { ...customer[tool] } : {},
    })),
  );
}

/** What a model is shown of a tool. */
export interface Declaration {
  description: string;
  parameters: {
    type: "object";
    properties: Record<string, object>;
    required: string[];
    additionalProperties: false;
  };
}

export type McpResult =
  | {
      text: string;
      isError?: true;
      /** The rest was too long to keep. */
      cut?: true;
    }
  | { unavailable: true };

/** The servers, as a turn reaches them. */
export interface Mcp {
  /** Undefined until its server has been reached, and for a tool that is refused. */
  declaration(tool: McpTool): Declaration | undefined;
  /** It never rejects. */
  call(tool: McpTool, input: Record<string, unknown>, signal: AbortSignal): Promise<McpResult>;
}
