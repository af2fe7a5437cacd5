import { z } from "zod";
import { describeProblems } from "../../domain/problems.ts";

const SCHEMA_CHARS = 8_000;
const PUNCTUATION_CHARS = 4;

/** The keywords that every model server takes. The MCP server still checks the others. */
interface PlainSchema {
  type?: string | string[];
  description?: string;
  enum?: unknown[];
  required?: string[];
  properties?: Record<string, PlainSchema>;
  items?: PlainSchema;
  anyOf?: PlainSchema[];
}

const type = z.enum(["string", "number", "integer", "boolean", "object", "array", "null"]);

const keywords: z.ZodType<PlainSchema> = z.lazy(() =>
  z.preprocess(
    reworded,
    z.object({
      type: z.union([type, z.array(type)]).optional(),
      description: z.string().optional(),
      enum: z.array(z.unknown()).optional(),
      required: z.array(z.string()).optional(),
      properties: z.record(z.string(), keywords).optional(),
      items: keywords.optional(),
      anyOf: z.array(keywords).optional(),
    }),
  ),
);

/** A tool's JSON Schema in those keywords. It throws on one that is malformed or too large. */
export function plainSchema(given: Record<string, unknown>): PlainSchema {
  const { data, error } = keywords.safeParse(writtenOut(given));
  if (error) throw new Error(describeProblems(error));
  return data;
}

/** What `allOf`, `oneOf`, `const` and a tuple say, as nearly as the plain keywords can. */
function reworded(given: unknown): unknown {
  if (typeof given === "boolean") return {};
  if (typeof given !== "object" || !given) return given;
  const { allOf = [], ...own } = Object(given);
  const parts = [...allOf.map(reworded), own];
  const schema = Object.assign({}, ...parts);
  if (schema.properties) schema.properties = Object.assign({}, ...parts.map((it) => it.properties));
  if (schema.required) schema.required = [...new Set(parts.flatMap((it) => it.required ?? []))];
  if (schema.oneOf) schema.anyOf ??= schema.oneOf;
  if ("const" in schema) schema.enum = [schema.const];
  // OpenAI refuses the whole request for an array with no `items`.
  const lacksItems = !schema.items || Array.isArray(schema.items);
  if ([schema.type].flat().includes("array") && lacksItems) schema.items = {};
  return schema;
}

/** With each reference replaced by what it names. That can grow without bound, so it is counted. */
function writtenOut(root: Record<string, unknown>): unknown {
  const { $defs: _, definitions: __, ...body } = root;
  let room = SCHEMA_CHARS;
  const json = JSON.stringify(body, (key, value: unknown) => {
    room -= key.length + (typeof value === "string" ? value.length : 0) + PUNCTUATION_CHARS;
    if (room < 0) throw new Error(`written out, it is over ${SCHEMA_CHARS} characters`);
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
