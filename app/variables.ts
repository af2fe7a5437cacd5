import { isIP } from "node:net";
import { z } from "zod";

const LOG_LEVELS = ["trace", "debug", "info", "warn", "error", "fatal", "silent"] as const;

const text = z.string().optional();

/** Sent in a header, where another character fails every request with an error that quotes it. */
const bearer = z
  .string()
  .regex(/^[!-~]+$/, "must be ASCII with no spaces or line breaks: copy it again")
  .optional();

function webUrl(example: string): z.ZodURL {
  return z.url({ protocol: /^https?$/, error: `must be a URL such as ${example}`, abort: true });
}

/** An address that paths are added to. */
function baseUrl(example: string): z.ZodOptional<z.ZodType<string, string>> {
  return webUrl(example)
    .transform((url) => new URL(url))
    .refine((url) => url.href === url.origin + url.pathname, "must have no password or query")
    .transform((url) => url.href.replace(/\/$/, ""))
    .optional();
}

function isAddress(address: string): boolean {
  return z.regexes.html5Email.test(address);
}

/** Each variable by itself. No message here quotes a value, since any of them may hold a secret. */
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
  OPENAI_BASE_URL: baseUrl("https://api.openai.com/v1"),
  OPENAI_API: z
    .string()
    .toLowerCase()
    .pipe(z.enum(["responses", "chat"]))
    .default("responses"),

  CUSTOMER_TOKEN_SECRET: text,
  OPERATOR_TOKEN: bearer,

  SHOP_FILE: text,
  SHOP_URL: baseUrl("https://shop.example.com/desk"),
  SHOP_TOKEN: bearer,
  STRIPE_SECRET_KEY: bearer,
  STRIPE_WEBHOOK_SECRET: bearer,
  STRIPE_API_URL: text,
  ARTICLES_DIR: text,
  DESK_CONFIG: text,

  CHATWOOT_URL: baseUrl("https://app.chatwoot.com"),
  CHATWOOT_BOT_TOKEN: bearer,
  CHATWOOT_WEBHOOK_SECRET: text,
  SMTP_URL: z
    .url({
      protocol: /^smtps?$/,
      hostname: /./,
      error: "must be a URL such as smtps://user:password@host, with the password percent-encoded",
    })
    .optional(),
  MAIL_FROM: z
    .string()
    .refine(
      (from) => isAddress(/^[^<>\p{Cc}]*<(.*)>$/u.exec(from)?.[1] ?? from),
      "must be an address, such as help@example.com or Acme <help@example.com>",
    )
    .optional(),
  STAFF_EMAIL: z
    .string()
    .transform((list) => list.split(",").map((address) => address.trim()))
    .refine((list) => list.every(isAddress), "must be one address, or several with commas between")
    .optional(),
  WEBHOOK_URL: webUrl("https://hooks.example.com/desk").optional(),
  WEBHOOK_SECRET: z
    .string()
    .refine(
      (secret) =>
        secret.length >= 32 && z.base64().safeParse(secret.replace(/^whsec_/, "")).success,
      'must be 24 bytes or more in base64. Make one with: echo "whsec_$(openssl rand -base64 32)"',
    )
    .optional(),
});

export type Variables = z.infer<typeof variablesSchema>;
