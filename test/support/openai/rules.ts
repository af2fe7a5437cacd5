// What OpenAI refuses. Each function throws the first problem that it finds.

const UNSUPPORTED_KEYWORDS = `allOf oneOf not if then else contains minContains maxContains
  uniqueItems prefixItems unevaluatedItems minProperties maxProperties patternProperties
  propertyNames unevaluatedProperties dependentRequired dependentSchemas dependencies`.split(/\s+/);
const FORMATS = "date-time time date duration email hostname ipv4 ipv6 uuid".split(" ");

export class Rejection extends Error {
  status = 400;
  type = "invalid_request_error";
}

export function demand(holds, problem) {
  if (!holds) throw new Rejection(problem);
}

export function checkTools(tools) {
  for (const { name, parameters, strict } of tools) {
    demand(/^[\w-]{1,64}$/.test(name), `Invalid function name '${name}'.`);
    if (strict === false) continue;
    demand(
      parameters?.type === "object" && !parameters.anyOf,
      `${name}: the root must be an object.`,
    );
    checkSchema(parameters, name);
  }
}

function checkSchema(schema, path) {
  const { properties = {}, required = [], items, anyOf = [], format } = schema;
  const unsupported = UNSUPPORTED_KEYWORDS.find((keyword) => keyword in schema);
  demand(!unsupported, `${path}: '${unsupported}' is not permitted.`);
  demand(!format || FORMATS.includes(format), `${path}: '${format}' is not a valid format.`);
  demand(schema.type || schema.$ref || anyOf.length > 0, `${path}: a schema must have a 'type'.`);
  const types = [schema.type].flat();
  demand(!types.includes("array") || items, `${path}: an array must have 'items'.`);
  if (types.includes("object")) {
    demand(schema.additionalProperties === false, `${path}: 'additionalProperties' must be false.`);
    const optional = Object.keys(properties).find((name) => !required.includes(name));
    demand(!optional, `${path}: 'required' is missing '${optional}'.`);
  }
  const inner = [properties, anyOf, items && { items }, schema.$defs, schema.definitions];
  for (const [name, child] of inner.flatMap((group) => Object.entries(group ?? {}))) {
    checkSchema(child, `${path}.${name}`);
  }
}

/** On SDK items, so that one rule serves both APIs. */
export function checkCalls(items, longestId) {
  const seen = new Set();
  const waiting = new Set();
  for (const { type, callId } of items) {
    if (type === "function_call") {
      demand(
        callId && callId.length <= longestId,
        `A call id must have 1 to ${longestId} characters.`,
      );
      demand(!seen.has(callId), `Duplicate call id '${callId}'.`);
      seen.add(callId);
      waiting.add(callId);
    } else if (type === "function_call_result") {
      demand(waiting.delete(callId), `No tool call found for the output '${callId}'.`);
    }
  }
  demand(waiting.size === 0, `No tool output found for the call '${[...waiting]}'.`);
}

export function checkParameters(body, known) {
  const unknown = Object.keys(body).find((name) => !known.includes(name));
  demand(!unknown, `Unknown parameter: '${unknown}'.`);
  demand(body.model, "Missing required parameter: 'model'.");
  demand(!body.stream, "This fake does not stream.");
}
