import { distance } from "fastest-levenshtein";
import { z } from "zod";
import type { Path, Problem } from "../../domain/problems.ts";

/** Dropping one of these, or one of the lists, would change what is refunded. */
const COSTLY =
  /Amount$|^(disputed|staffOnly|finalSale|available|customers|orders|charges|subscriptions|invoices)$/;

/** Files were accepted with other spellings of these before the desk read them, and still are. */
const ADDED = new Set([
  ...["productId", "variantId", "shippingAddress", "trackingUrl", "paymentMethods"],
  ...["paymentMethodId", "cancelledQuantity", "cancelledAt", "remainingAmount"],
]);

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/**
 * Brings what exports write to the form that `schema` takes, where the meaning is plain. An unknown
 * field is dropped, unless it looks meant for a known one that is absent: that is a problem.
 */
export function tidyFields(
  schema: z.core.$ZodType,
  value: unknown,
  problems: Problem[],
  path: Path = [],
): unknown {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault) {
    const blank = value === null || value === "";
    return blank ? undefined : tidyFields(schema.unwrap(), value, problems, path);
  }
  if (schema instanceof z.ZodArray && Array.isArray(value)) {
    return value.map((item, index) => tidyFields(schema.element, item, problems, [...path, index]));
  }
  if (schema instanceof z.ZodObject && isObject(value)) {
    return tidyRecord(schema.shape, value, problems, path);
  }
  // A larger number has already lost digits, and would name another record.
  if (schema instanceof z.ZodString && Number.isSafeInteger(value)) return String(value);
  return typeof value === "string" ? tidyText(schema, value) : value;
}

function tidyText(schema: z.core.$ZodType, text: string): unknown {
  const plain = text.trim().toLowerCase();
  if (schema instanceof z.ZodEnum)
    return plain.replace(/[ -]/g, "_").replace("canceled", "cancelled");
  if (schema instanceof z.ZodNumber && /^\d+$/.test(plain)) return Number(plain);
  if (schema instanceof z.ZodUnion) {
    return schema.options.map((option) => tidyText(option, text)).find((it) => it !== text) ?? text;
  }
  if (schema instanceof z.ZodBoolean && /^(true|false)$/.test(plain)) return plain === "true";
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
  problems: Problem[],
  path: Path,
): Record<string, unknown> {
  const tidy: Record<string, unknown> = {};
  for (const [key, value] of Object.entries(record)) {
    const schema = Object.hasOwn(shape, key) ? shape[key] : undefined;
    if (schema) {
      const field = tidyFields(schema, value, problems, [...path, key]);
      if (field !== undefined) tidy[key] = field;
    } else if (value !== null) {
      const absent = Object.keys(shape).filter((field) => (record[field] ?? "") === "");
      const meant = absent.find((field) => !ADDED.has(field) && looksLike(key, value, field));
      const message = `is not a known field: rename it to ${meant}, or remove it`;
      if (meant) problems.push({ path: [...path, key], message });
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
