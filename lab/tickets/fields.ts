import { isObject } from "../../domain/lenient.ts";

/** A record of another system's export. Its fields vary by version and plan, so none is trusted. */
export type Fields = Record<string, unknown>;

export function objectOf(value: unknown): Fields {
  return isObject(value) ? value : {};
}

export function objectsOf(value: unknown): Fields[] {
  return Array.isArray(value) ? value.filter(isObject) : [];
}

/** Text or a number, as text. Anything else, and blank text, is absent. */
export function textOf(value: unknown): string | undefined {
  if (typeof value === "number") return String(value);
  return (typeof value === "string" && value.trim()) || undefined;
}

export function textsOf(value: unknown): string[] {
  return Array.isArray(value) ? value.flatMap((item) => textOf(item) ?? []) : [];
}

/** A flag as JSON or a spreadsheet writes it. */
export function flagOf(value: unknown): boolean | undefined {
  const text = String(value).trim();
  if (/^(true|yes|y|1)$/i.test(text)) return true;
  return /^(false|no|n|0)$/i.test(text) ? false : undefined;
}
