import type { z } from "zod";
import { redactData } from "../../filters/redact.ts";
import type { DeskContext, ToolContext } from "../context.ts";

export interface ToolSpec<Input extends z.ZodObject = z.ZodObject, Context = DeskContext> {
  name: string;
  description: string;
  /** Use `.nullable()`, never `.optional()`: strict schemas require every field. */
  parameters: Input;
  /** A read changes nothing, so it is safe to repeat and to lend to a worker. */
  access: "read" | "write";
  /** If set, a guest is asked to sign in and the tool does not run. */
  needsCustomer?: boolean;
  /** If set, the model sees the tool only while this holds. */
  isEnabled?(context: Context): boolean;
  /** The result reaches the model as JSON. Return a refusal; a throw sends the ticket to a person. */
  run(input: z.infer<Input>, context: Context): unknown;
}

/** Defines one of the desk's own tools. */
export function deskTool<Input extends z.ZodObject>(spec: ToolSpec<Input>): ToolSpec {
  return spec;
}

/**
 * Defines a look-up for an agent of your own. It must change nothing: a turn is run again after a
 * slip of the model or a crash, and its tools with it. Secrets are taken out of its result.
 */
export function defineTool<Input extends z.ZodObject>(
  spec: Omit<ToolSpec<Input, ToolContext>, "access" | "isEnabled">,
): ToolSpec {
  return {
    ...spec,
    access: "read",
    async run(input: z.infer<Input>, context: ToolContext): Promise<unknown> {
      return redactData(await spec.run(input, context));
    },
  };
}
