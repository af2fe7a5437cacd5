import { z } from "zod";
import { ABOUT } from "../../app/paths.ts";
import { OPERATIONS, type Operation } from "./operations.ts";
import { RESPONSES } from "./responses.ts";

/** A customer route with no token serves a guest. */
const SECURITY = { customer: [{ customer: [] }, {}], operator: [{ operator: [] }], open: [] };

export function openApiDocument(): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const tag of ["customer", "operator", "open"] as const) {
    for (const [route, operation] of Object.entries(OPERATIONS[tag])) {
      const [method = "", path = ""] = route.split(" ");
      const described = {
        tags: [tag],
        security: SECURITY[tag],
        ...describe(method, path, operation),
      };
      paths[path] = { ...paths[path], [method]: described };
    }
  }
  return {
    openapi: "3.1.0",
    info: { title: "Handoff Desk", version: ABOUT.version, description: ABOUT.description },
    servers: [{ url: "." }],
    paths,
    components: {
      schemas: Object.fromEntries(
        Object.entries(RESPONSES).map(([name, it]) => [name, jsonSchema(it)]),
      ),
      securitySchemes: {
        customer: { type: "http", scheme: "bearer", bearerFormat: "JWT" },
        operator: { type: "http", scheme: "bearer" },
      },
    },
  };
}

function describe(method: string, path: string, { summary, takes, gives }: Operation): object {
  const input = takes && jsonSchema(takes);
  const inPath = [...path.matchAll(/\{(\w+)\}/g)].map(([, name]) => ({
    name,
    in: "path",
    required: true,
    schema: { type: "string" },
  }));
  const inQuery = Object.entries((method === "get" && input?.properties) || {}).map(
    ([name, schema]) => ({ name, in: "query", schema }),
  );
  const body = {
    required: Boolean(input?.required?.length),
    content: { "application/json": { schema: input } },
  };
  return {
    summary,
    parameters: [...inPath, ...inQuery],
    requestBody: method === "post" && input ? body : undefined,
    responses: {
      "2XX": { description: "Done.", content: contentOf(gives) },
      default: { description: "An error that names its cause.", content: contentOf("Error") },
    },
  };
}

function contentOf(gives: Operation["gives"]): object {
  if (gives?.startsWith("text/")) return { [gives]: { schema: { type: "string" } } };
  const schema = gives ? { $ref: `#/components/schemas/${gives}` } : { type: "object" };
  return { "application/json": { schema } };
}

/** As input, since that leaves an object open to the fields of later versions. */
function jsonSchema(schema: z.ZodType): z.core.JSONSchema.BaseSchema {
  const { $schema: _, ...described } = z.toJSONSchema(schema, { io: "input" });
  return described;
}
