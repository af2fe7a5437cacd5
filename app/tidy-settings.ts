import type { z } from "zod";

type Schema = z.core.JSONSchema.JSONSchema;
type Given = z.core.JSONSchema._JSONSchema | undefined;

/**
 * Brings settings to the form that their schema takes, where the meaning is plain: a name or a choice in
 * another letter case, a number or a flag in quotes, and a known name with no value, which takes its
 * default. The rest is left as it is, to be reported.
 */
export function tidySettings(value: unknown, schema: Given): unknown {
  if (typeof schema !== "object") return value;
  const forms = formsOf(schema);
  if (typeof value === "string") return tidyText(value, forms);
  if (Array.isArray(value)) {
    const items = forms.find(({ type }) => type === "array")?.items;
    return Array.isArray(items) ? value : value.map((item) => tidySettings(item, items));
  }
  const sections = forms.filter(({ type }) => type === "object");
  if (!value || typeof value !== "object" || sections.length === 0) return value;

  const known = new Map(sections.flatMap(({ properties = {} }) => Object.entries(properties)));
  const others = sections.find((it) => it.additionalProperties)?.additionalProperties;
  const taken = new Set(Object.keys(value));
  const entries = Object.entries(value).flatMap(([key, field]) => {
    // A name that is given twice keeps its spelling, so that neither value is lost unseen.
    const name = [...known.keys()].find((it) => isSame(it, key) && !taken.has(it)) ?? key;
    taken.add(name);
    if (field === null && known.has(name)) return [];
    return [[name, tidySettings(field, known.get(name) ?? others)]];
  });
  return Object.fromEntries(entries);
}

function formsOf(schema: Schema): Schema[] {
  const forms = schema.anyOf ?? schema.oneOf;
  return forms ? forms.flatMap(formsOf) : [schema];
}

function tidyText(text: string, forms: Schema[]): unknown {
  const choices = forms.flatMap((form) => form.enum ?? ("const" in form ? [form.const] : []));
  const chosen = choices.find((choice) => isSame(String(choice), text));
  if (chosen !== undefined) return chosen;
  const types = forms.flatMap((form) =>
    form.enum || "const" in form ? [] : (form.type ?? "string"),
  );
  if (types.includes("string")) return text;
  // For a whole number, "50.00" stays text: it may be dollars, where cents are meant.
  if (types.includes("integer") && /^\s*-?\d+\s*$/.test(text)) return Number(text);
  if (types.includes("number") && /^\s*-?\d+(\.\d+)?\s*$/.test(text)) return Number(text);
  if (types.includes("boolean") && /^\s*(true|false)\s*$/i.test(text)) return isSame("true", text);
  return text;
}

function isSame(known: string, given: string): boolean {
  return known.toLowerCase() === given.trim().toLowerCase();
}
