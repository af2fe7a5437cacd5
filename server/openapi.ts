import { z } from "zod";
import { ABOUT } from "../app/paths.ts";
import { methodAndPath, type Route } from "./route.ts";

type Schema = z.core.JSONSchema.BaseSchema;
type Describe = (schema: z.ZodType) => Schema;

const errorSchema = z
  .object({ error: z.object({ code: z.string(), message: z.string() }) })
  .meta({ id: "Error" });

/** A customer route with no token serves a guest. */
const SECURITY = {
  customer: [{ customer: [] }, {}],
  operator: [{ operator: [] }],
  storefront: [],
  open: [],
};

const FILE_NAME = { name: "name", in: "query", schema: { type: "string" } };
const FILE = { required: true, content: { "application/octet-stream": {} } };

export function openApiDocument(table: Route[]): Record<string, unknown> & {
  openapi: string;
  paths: Record<string, object>;
} {
  const schemas: Record<string, unknown> = {};
  // As input, since that leaves an object open to the fields of later versions.
  const describe: Describe = (schema) => {
    const json = JSON.stringify(z.toJSONSchema(z.object({ schema }), { io: "input" }));
    const { $defs, properties } = JSON.parse(json.replaceAll("#/$defs/", "#/components/schemas/"));
    Object.assign(schemas, $defs);
    return properties.schema;
  };
  const paths: Record<string, object> = {};
  for (const entry of table) {
    const [method, pattern] = methodAndPath(entry);
    const path = pattern.replace(/:(\w+)/g, "{$1}");
    paths[path] = { ...paths[path], [method]: operationOf(entry, describe) };
  }
  return {
    openapi: "3.1.0",
    info: { title: "Handoff Desk", version: ABOUT.version, description: ABOUT.description },
    servers: [{ url: "." }],
    paths,
    components: {
      schemas,
      securitySchemes: {
        customer: { type: "http", scheme: "bearer", bearerFormat: "JWT" },
        operator: { type: "http", scheme: "bearer" },
      },
    },
  };
}

function operationOf(entry: Route, describe: Describe): object {
  const { access, role, summary, takes, gives } = entry;
  const [method, path] = methodAndPath(entry);
  const json = (schema?: Schema): object => ({ "application/json": { schema } });
  const input = takes && describe(takes);
  const inPath = [...path.matchAll(/:(\w+)/g)].map(([, name]) => ({
    name,
    in: "path",
    required: true,
    schema: { type: "string" },
  }));
  const inQuery = Object.entries((method === "get" && input?.properties) || {}).map(
    ([name, schema]) => ({ name, in: "query", schema }),
  );
  const body = { required: Boolean(input?.required?.length), content: json(input) };
  const content =
    typeof gives === "string" ? { [gives]: { schema: { type: "string" } } } : json(describe(gives));
  return {
    tags: [access === "storefront" ? "open" : access],
    security: SECURITY[access],
    "x-role": role,
    summary,
    parameters: [...inPath, ...inQuery],
    requestBody: method === "post" && input ? body : undefined,
    ...(entry.body === "file" && { parameters: [...inPath, FILE_NAME], requestBody: FILE }),
    responses: {
      "2XX": { description: "Done.", content },
      default: {
        description: "An error that names its cause.",
        content: json(describe(errorSchema)),
      },
    },
  };
}
