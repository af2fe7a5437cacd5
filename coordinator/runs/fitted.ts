import { z } from "zod";
import { jsonOrText } from "../../domain/json.ts";

/**
 * A call's arguments as its schema wants them, where the meaning is plain. On a server that does not
 * enforce schemas, a model leaves out what may be null, sends an id as a number, and sends a list, a
 * null or a flag as a string of JSON.
 */
export function fitted(given: unknown, schema: z.core.$ZodType): unknown {
  if (z.safeParse(schema, given).success) return given;
  if (given === undefined) return null;
  const wanted = schema instanceof z.ZodNullable ? schema.unwrap() : schema;
  if (wanted instanceof z.ZodString && Number.isSafeInteger(given)) return String(given);
  const value = typeof given === "string" ? jsonOrText(given) : given;
  if (Array.isArray(value)) {
    return wanted instanceof z.ZodArray ? value.map((it) => fitted(it, wanted.element)) : value;
  }
  if (!(wanted instanceof z.ZodObject) || typeof value !== "object" || !value) return value;
  const fields = Object.entries(wanted.shape).map(([name, field]) => [
    name,
    fitted(Object(value)[name], field),
  ]);
  return { ...value, ...Object.fromEntries(fields) };
}
