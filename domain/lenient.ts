// A shop's records may hold fields of its own, under names that the desk gave a meaning only later.
// Such a field is lenient: where it cannot be understood it is left out, and the rest still serves.

import { z } from "zod";
import { addressSchema } from "./address.ts";
import { listProblems, type Path, type Problem, problemsOf } from "./problems.ts";

type Schema = z.core.$ZodType;

const LENIENT = new WeakSet<Schema>();

/** An optional field that `parseLeniently` may leave out, whole or in part. */
export function lenient<T extends z.ZodType>(schema: T): z.ZodOptional<T> {
  const field = schema.optional();
  LENIENT.add(field);
  return field;
}

export function isLenient(field: Schema | undefined): boolean {
  return field !== undefined && LENIENT.has(field);
}

/** Whether the path leads to a lenient field, or into one. */
export function isLenientAt(schema: Schema | undefined, [step, ...rest]: Path): boolean {
  if (isLenient(schema)) return true;
  if (!schema || step === undefined) return false;
  const inner = unwrap(schema);
  if (inner instanceof z.ZodArray) return isLenientAt(inner.element, rest);
  return inner instanceof z.ZodObject && isLenientAt(inner.shape[String(step)], rest);
}

/** As `safeParse`. What it leaves out is added to `leftOut`, and `value` is not changed. */
export function parseLeniently<T>(
  schema: z.ZodType<T>,
  value: unknown,
  leftOut: Problem[],
): z.ZodSafeParseResult<T> {
  const whole = schema.safeParse(value);
  return whole.success ? whole : schema.safeParse(prune(schema, value, [], false, leftOut));
}

/** For `doctor` and the log. A field that is wrong in many records is named once. */
export function describeLeftOut(leftOut: readonly Problem[]): string {
  const firsts = new Map(leftOut.toReversed().map((problem) => [kindOf(problem), problem]));
  const named = leftOut.filter((problem) => firsts.get(kindOf(problem)) === problem);
  return `The desk leaves out what it cannot understand (${leftOut.length} in all):\n${listProblems(named)}`;
}

/** For a shop that is read on every turn, and would otherwise fill the log. */
export function warnOnce(warn: (warning: string) => void): (leftOut: Problem[]) => void {
  const known = new Set<string>();
  return (leftOut) => {
    const fresh = leftOut.filter((problem) => !known.has(kindOf(problem)));
    for (const problem of fresh) known.add(kindOf(problem));
    if (fresh.length > 0) warn(describeLeftOut(fresh));
  };
}

function kindOf({ path, message }: Problem): string {
  return [...path.filter((step) => typeof step !== "number"), message].join();
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** `within` a lenient field, the least that can go does: an optional field, or one entry of a list. */
function prune(
  schema: Schema,
  value: unknown,
  path: Path,
  within: boolean,
  leftOut: Problem[],
): unknown {
  function partAt(step: PropertyKey, part: Schema, given: unknown, mayGo: boolean): unknown[] {
    const at = [...path, step];
    const pruned = prune(part, given, at, within || mayGo, leftOut);
    const error = mayGo ? z.safeParse(part, pruned).error : undefined;
    if (!error) return [pruned];
    const [first] = problemsOf(error as z.ZodError);
    if (first && given !== null) leftOut.push({ ...first, path: [...at, ...first.path] });
    return [];
  }

  const inner = unwrap(schema);
  if (inner instanceof z.ZodArray && Array.isArray(value)) {
    return value.flatMap((entry, index) => partAt(index, inner.element, entry, within));
  }
  // Part of an address would be a wrong one.
  if (!(inner instanceof z.ZodObject) || !isObject(value) || inner === addressSchema) return value;
  const fields = Object.entries<Schema>(inner.shape).flatMap(([name, field]) => {
    const mayGo = isLenient(field) || (within && field instanceof z.ZodOptional);
    const kept = value[name] === undefined ? [] : partAt(name, field, value[name], mayGo);
    return kept.map((part) => [name, part]);
  });
  return Object.fromEntries(fields);
}

function unwrap(schema: Schema): Schema {
  const wraps = schema instanceof z.ZodOptional || schema instanceof z.ZodDefault;
  return wraps ? unwrap(schema.unwrap()) : schema;
}
