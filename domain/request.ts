import type { z } from "zod";
import { DeskError } from "./errors.ts";
import { describeProblems } from "./problems.ts";

/** Parses what a caller sent, or refuses it with the fields that are wrong. */
export function parseRequest<T>(schema: z.ZodType<T>, input: unknown): T {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  throw new DeskError("invalid_request", describeProblems(parsed.error));
}
