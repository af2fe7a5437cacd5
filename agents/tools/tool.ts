import type { z } from "zod";
import type { McpTool } from "../../domain/mcp.ts";
import { redactData } from "../../filters/redact.ts";
import type { Guarded, HelperContext, OwnerContext, ReadContext, ToolContext } from "../context.ts";

export interface ToolSpec<Input extends z.ZodObject = z.ZodObject, Context = ReadContext>
  extends Guarded {
  name: string;
  description: string;
  /** Use `.nullable()`, never `.optional()`: strict schemas require every field. */
  parameters: Input;
  /** Set on a shop's own look-up. */
  own?: true;
  mcp?: McpTool;
  /** If set, the model sees the tool only while this holds. */
  isEnabled?(context: Context): boolean | Promise<boolean>;
  /** The result reaches the model as JSON. Return a refusal; a throw sends the ticket to a person. */
  run(input: z.infer<Input>, context: Context): unknown;
}

type Own<Input extends z.ZodObject, Context> = Omit<ToolSpec<Input, Context>, "access">;

/** One of the desk's own look-ups, which any agent may have. */
export function readTool<Input extends z.ZodObject>(spec: Own<Input, ReadContext>): ToolSpec {
  return { ...spec, access: "read" };
}

/** A tool for the agents that serve the customer. */
export function ownerTool<Input extends z.ZodObject>(spec: Own<Input, OwnerContext>): ToolSpec {
  return { ...spec, access: "write" };
}

/** A tool through which a supervisor, worker or writer hands in its work. */
export function helperTool<Input extends z.ZodObject>(spec: Own<Input, HelperContext>): ToolSpec {
  return { ...spec, access: "write" };
}

/**
 * Defines a look-up for an agent of your own. It must change nothing: a turn is run again after a
 * slip of the model or a crash, and its tools with it. For a write, use `defineAction`. Secrets
 * are taken out of its result.
 */
export function defineTool<Input extends z.ZodObject>(
  spec: Omit<ToolSpec<Input, ToolContext>, "access" | "own" | "mcp" | "isEnabled">,
): ToolSpec {
  return {
    ...spec,
    access: "read",
    own: true,
    async run(input: z.infer<Input>, context: ToolContext): Promise<unknown> {
      return redactData(await spec.run(input, context));
    },
  };
}
