import { isIP } from "node:net";
import { z } from "zod";
import { baseUrl, bearer, text, webUrl } from "../domain/variables.ts";
import { isPlainLoopback } from "./staff/provider.ts";

const LOG_LEVELS = ["trace", "debug", "info", "warn", "error", "fatal", "silent"] as const;

/** The desk's own variables. Each integration has its own beside them. */
export const variablesSchema = z.object({
  PORT: z
    .string()
    .refine((port) => /^\d+$/.test(port) && Number(port) <= 65_535, "must be from 0 to 65535")
    .transform(Number)
    .default(3000),
  HOST: z
    .string()
    .transform((host) => host.replace(/^\[(.*)\]$/, "$1").toLowerCase())
    .refine(
      (host) => isIP(host) !== 0 || /^[\w.-]+$/.test(host),
      "must be an address or a name, such as 127.0.0.1 or 0.0.0.0, with no scheme or port",
    )
    .default("127.0.0.1"),
  TRUSTED_PROXIES: z
    .string()
    .regex(/^\d$/, "must be the number of your proxies in front of the desk, from 0 to 9")
    .transform(Number)
    .default(0),
  PUBLIC_URL: baseUrl("https://help.example.com"),
  DATABASE_URL: z
    .string()
    .refine(
      (url) => /^postgres(ql)?:\/\//.test(url) || !/^([\w+:]+:\/\/|file:|sqlite:)/i.test(url),
      "must be a file path, such as data/desk.db, or start with postgres://",
    )
    .default("data/desk.db"),
  LOG_LEVEL: z.string().toLowerCase().pipe(z.enum(LOG_LEVELS)).default("info"),
  OTEL_EXPORTER_OTLP_ENDPOINT: webUrl("http://127.0.0.1:4318").optional(),

  OPENAI_API_KEY: bearer,
  OPENAI_MODEL: text,
  OPENAI_CHECK_MODEL: text,
  OPENAI_BASE_URL: baseUrl("https://api.openai.com/v1"),
  OPENAI_API: z
    .string()
    .toLowerCase()
    .pipe(z.enum(["responses", "chat"]))
    .default("responses"),

  CUSTOMER_TOKEN_SECRET: text,
  OPERATOR_TOKEN: bearer,
  OIDC_ISSUER: webUrl("https://accounts.google.com")
    .refine((url) => /^https:/i.test(url) || isPlainLoopback(url), "must start with https://")
    .optional(),
  OIDC_CLIENT_ID: text,
  OIDC_CLIENT_SECRET: text,

  ARTICLES_DIR: text,
  EMBEDDING_MODEL: text,
  EMBEDDING_BASE_URL: baseUrl("https://api.openai.com/v1"),
  EMBEDDING_API_KEY: bearer,
  DESK_CONFIG: text,
});

export type Variables = z.infer<typeof variablesSchema>;
