import { distance } from "fastest-levenshtein";
import { z } from "zod";
import { isLenient, isObject } from "../../domain/lenient.ts";
import type { Path, Problem } from "../../domain/problems.ts";

/** Dropping one of these, or one of the lists, would change what is refunded. */
const COSTLY =
  /Amount$|^(disputed|staffOnly|finalSale|available|customers|orders|charges|subscriptions|invoices)$/;

const YES_OR_NO = new Map([
  ...["true", "yes", "1"].map((word) => [word, true] as const),
  ...["false", "no", "0"].map((word) => [word, false] as const),
]);

/** Where a value is, and the lists for what is wrong with it. */
interface Place {
  path: Path;
  problems: Problem[];
  leftOut: Problem[];
}

/**
 * Brings what exports write to the form that `schema` takes, where the meaning is plain. An unknown
 * field is dropped, unless it looks meant for a known one that is absent: that is a problem, or goes
 * in `leftOut` if the known one is lenient.
 */
export function tidyFields(
  schema: z.core.$ZodType,
  value: unknown,
  problems: Problem[],
  leftOut: Problem[] = [],
): unknown {
  return tidyValue(schema, value, { path: [], problems, leftOut });
}

function tidyValue(schema: z.core.$ZodType, value: unknown, place: Place): unknown {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault) {
    const blank = value === null || value === "";
    return blank ? undefined : tidyValue(schema.unwrap(), value, place);
  }
  if (schema instanceof z.ZodArray && Array.isArray(value)) {
    return value.map((item, index) =>
      tidyValue(schema.element, item, { ...place, path: [...place.path, index] }),
    );
  }
  if (schema instanceof z.ZodArray && typeof value === "string" && place.path.at(-1) === "tags") {
    return value.split(",").flatMap((tag) => tag.trim() || []);
  }
  if (schema instanceof z.ZodObject && isObject(value)) {
    return tidyRecord(schema.shape, value, place);
  }
  // A larger number has already lost digits, and would name another record.
  if (schema instanceof z.ZodString && Number.isSafeInteger(value)) return String(value);
  if (schema instanceof z.ZodBoolean && (value === 0 || value === 1)) return value === 1;
  return typeof value === "string" ? tidyText(schema, value) : value;
}

function tidyText(schema: z.core.$ZodType, text: string): unknown {
  const plain = text.trim().toLowerCase();
  if (schema instanceof z.ZodEnum)
    return plain.replace(/[ -]/g, "_").replace("canceled", "cancelled");
  if (schema instanceof z.ZodNumber && /^\d+$/.test(plain)) return Number(plain);
  if (schema instanceof z.ZodUnion) {
    const readings = schema.options.map((option) => tidyText(option, text));
    // Of stock, "1" is a count before it is a yes.
    return readings.find(Number.isInteger) ?? readings.find((it) => it !== text) ?? text;
  }
  if (schema instanceof z.ZodBoolean) return YES_OR_NO.get(plain) ?? text;
  return schema instanceof z.ZodPipe ? tidyTime(text.trim()) : text;
}

/** Takes a time as databases print it, such as `2026-03-01 12:00:00+01`. With no zone, it is UTC. */
function tidyTime(text: string): string {
  const [, day, time, seconds = ":00", hours = "+00", minutes = "00"] =
    /^([\d-]{10})[T ](\d\d:\d\d)(:[\d.]+)? ?(?:Z|UTC|([+-]\d\d):?(\d\d)?)?$/.exec(text) ?? [];
  return day ? `${day}T${time}${seconds}${hours}:${minutes}` : text;
}

function tidyRecord(
  shape: z.core.$ZodShape,
  record: Record<string, unknown>,
  { path, problems, leftOut }: Place,
): Record<string, unknown> {
  const listFor = (field: string): Problem[] => (isLenient(shape[field]) ? leftOut : problems);
  const tidy: Record<string, unknown> = {};
  for (const [key, value] of Object.entries(record)) {
    const schema = Object.hasOwn(shape, key) ? shape[key] : undefined;
    if (schema) {
      const place = { path: [...path, key], problems: listFor(key), leftOut };
      const field = tidyValue(schema, value, place);
      if (field !== undefined) tidy[key] = field;
    } else if (value !== null) {
      const absent = Object.keys(shape).filter((field) => (record[field] ?? "") === "");
      const meant = absent.find((field) => looksLike(key, value, field));
      const message = `is not a known field: rename it to ${meant}, or remove it`;
      if (meant) listFor(meant).push({ path: [...path, key], message });
    }
  }
  return tidy;
}

function wordsOf(name: string): string[] {
  return name
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .split(/[^a-z0-9]+/)
    .filter(Boolean);
}

/** `delivered_at` looks like `deliveredAt`; `amount_refunded` and `refunded` like `refundedAmount`. */
function looksLike(key: string, value: unknown, field: string): boolean {
  const [given, known] = [wordsOf(key), wordsOf(field)];
  if (given.join("") === known.join("")) return true;
  if (!COSTLY.test(field)) return false;
  const allowed = field.length > 9 ? 2 : 1;
  const spellings = [given.join(""), given.toReversed().join("")];
  if (spellings.some((spelling) => distance(spelling, known.join("")) <= allowed)) return true;
  const subject = given.filter((word) => !/^(is|total|amount|cents|cost|fee)$/.test(word)).join("");
  const isFigure = /^([\d.,]+|true)$/.test(typeof value === "object" ? "" : String(value));
  return isFigure && subject.replace(/(ed|s)$/, "") === known[0]?.replace(/ed$/, "");
}
