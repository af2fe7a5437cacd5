import { z } from "zod";
import { messageOf } from "../../domain/errors.ts";
import type { Declaration, McpTool } from "../../domain/mcp.ts";
import { plainSchema } from "./plain-schema.ts";

const DESCRIPTION_CHARS = 1_000;
const NAMES_SHOWN = 20;

const listedSchema = z.object({
  description: z.string().nullish(),
  inputSchema: z.looseObject({ type: z.literal("object") }),
  annotations: z
    .object({ readOnlyHint: z.boolean().nullish(), destructiveHint: z.boolean().nullish() })
    .nullish(),
});

export type Verdict = Declaration | { refused: string };

/** A listed tool as a model may be shown it, given all that its server has. */
export function declare({ tool, bound }: McpTool, all: unknown[]): Verdict {
  const found = all.find((it) => Object(it).name === tool);
  if (!found) {
    const names = all.slice(0, NAMES_SHOWN).map((it) => String(Object(it).name).slice(0, 64));
    return { refused: `the server has no such tool. It has: ${names.join(", ") || "none"}` };
  }
  const { data, error } = listedSchema.safeParse(found);
  if (!data) return { refused: `its ${error.issues[0]?.path.join(".")} is malformed` };
  const { readOnlyHint, destructiveHint } = data.annotations ?? {};
  if (destructiveHint || readOnlyHint === false) {
    const mark = destructiveHint ? "destructive" : "not read-only";
    return { refused: `its server marks it as ${mark}, and a write belongs in defineAction` };
  }

  try {
    const { properties: common, required = [], anyOf = [] } = plainSchema(data.inputSchema);
    // Model servers take no choice at the top, so each alternative's arguments are shown as optional.
    const properties: Declaration["parameters"]["properties"] = Object.assign(
      {},
      ...anyOf.map((it) => it.properties),
      common,
    );
    // Otherwise a slip of the pen would leave the real argument for the model to fill in.
    const unknown = Object.keys(bound).find((name) => !Object.hasOwn(properties, name));
    if (unknown) return { refused: `it has no argument ${unknown}, which \`customer\` names` };
    const isShown = (name: string): boolean => !Object.hasOwn(bound, name);
    return {
      description: (data.description ?? tool).slice(0, DESCRIPTION_CHARS).toWellFormed(),
      parameters: {
        type: "object",
        properties: Object.fromEntries(Object.entries(properties).filter(([it]) => isShown(it))),
        required: required.filter(isShown),
        additionalProperties: false,
      },
    };
  } catch (cause) {
    return { refused: `its schema cannot be used: ${messageOf(cause).slice(0, 200)}` };
  }
}
