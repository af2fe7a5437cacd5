// Schemas for environment variables. No message quotes a value, since any may hold a secret.

import { z } from "zod";

export const text = z.string().optional();

/** Sent in a header, where another character fails every request with an error that quotes it. */
export const bearer = z
  .string()
  .regex(/^[!-~]+$/, "must be ASCII with no spaces or line breaks: copy it again")
  .optional();

export function webUrl(example: string): z.ZodURL {
  return z.url({ protocol: /^https?$/, error: `must be a URL such as ${example}`, abort: true });
}

/** An address that paths are added to. */
export function baseUrl(example: string): z.ZodOptional<z.ZodType<string, string>> {
  return webUrl(example)
    .transform((url) => new URL(url))
    .refine((url) => url.href === url.origin + url.pathname, "must have no password or query")
    .transform((url) => url.href.replace(/\/$/, ""))
    .optional();
}
