import { z } from "zod";
import { messageOf } from "../../domain/errors.ts";
import type { Declaration, McpTool } from "../../domain/mcp.ts";

const DESCRIPTION_CHARS = 1_000;
const SCHEMA_CHARS = 8_000;
const PUNCTUATION_CHARS = 4;
const NAMES_SHOWN = 20;

const listedSchema = z.object({
  description: z.string().nullish(),
  inputSchema: z.looseObject({ type: z.literal("object") }),
  annotations: z
    .object({ readOnlyHint: z.boolean().nullish(), destructiveHint: z.boolean().nullish() })
    .nullish(),
});

/** The keywords that every model server takes. Parsing drops the rest, and the server still checks them. */
const keywordsSchema = z.object({
  type: z.union([z.string(), z.array(z.string())]).optional(),
  description: z.string().optional(),
  enum: z.array(z.unknown()).optional(),
  required: z.array(z.string()).optional(),
  get properties() {
    return z.record(z.string(), keywordsSchema).optional();
  },
  get items() {
    return keywordsSchema.optional();
  },
  get anyOf() {
    return z.array(keywordsSchema).optional();
  },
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
    const { properties = {}, required = [] } = plainSchema(data.inputSchema);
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

/** The way through zod throws on what is no schema. */
function plainSchema(given: object): z.infer<typeof keywordsSchema> {
  const options = { io: "input", unrepresentable: "any" } as const;
  return keywordsSchema.parse(z.toJSONSchema(z.fromJSONSchema(writtenOut(given)), options));
}

/** With each reference replaced by what it names. That can grow without bound, so it is counted. */
function writtenOut(root: object): z.core.JSONSchema.JSONSchema {
  let room = SCHEMA_CHARS;
  const json = JSON.stringify(root, (key, value: unknown) => {
    room -= key.length + (typeof value === "string" ? value.length : 0) + PUNCTUATION_CHARS;
    if (room < 0) throw new Error(`written out, it is over ${SCHEMA_CHARS} characters`);
    if (key === "$defs" || key === "definitions") return undefined;
    const { $ref, ...rest } = typeof value === "object" ? Object(value) : { $ref: undefined };
    if (typeof $ref !== "string") return value;
    const named = $ref
      .split("/")
      .slice(1)
      .reduce((at: unknown, name) => Object(at)[name], root);
    if (!named) throw new Error(`${$ref} names nothing`);
    return { ...named, ...rest };
  });
  return JSON.parse(json);
}
