import { ModelBehaviorError } from "@openai/agents";
import { z } from "zod";
import type { ModelCalled } from "../../domain/events.ts";
import { ModelDown } from "../interruptions.ts";

export type Attempt = Pick<ModelCalled, "output" | "error" | "retryAfterMs">;

const word = z
  .string()
  .regex(/^[a-z_]{1,40}$/)
  .optional()
  .catch(undefined);

const httpErrorSchema = z.object({
  status: z.int(),
  code: word,
  type: word,
  headers: z.instanceof(Headers).optional().catch(undefined),
});

/** The server's own message is never kept: it may quote the API key. */
export function failureOf(thrown: unknown, now: Date): Attempt {
  if (thrown instanceof ModelDown) return { output: [], error: thrown.message };
  if (thrown instanceof ModelBehaviorError && /incomplete|length/.test(thrown.message)) {
    return { output: [{ type: "cut_off" }] };
  }
  const http = httpErrorSchema.safeParse(thrown).data;
  if (!http) return { output: [], error: "no usable response", retryAfterMs: 0 };

  const { status, code, type, headers } = http;
  const error = `HTTP ${status} ${code ?? type ?? ""}`.trim();
  const passing = status >= 500 || [408, 409, 429].includes(status);
  if (!passing || [code, type].includes("insufficient_quota")) return { output: [], error };
  return { output: [], error, retryAfterMs: waitAskedFor(headers, now) };
}

function waitAskedFor(headers: Headers | undefined, now: Date): number {
  const after = headers?.get("retry-after") ?? "";
  const waits = [
    Number.parseFloat(headers?.get("retry-after-ms") ?? ""),
    Number(after) * 1000,
    Date.parse(after) - now.getTime(),
  ];
  return Math.max(0, waits.find(Number.isFinite) ?? 0);
}
