import { statSync } from "node:fs";
import { BlockList, isIP } from "node:net";
import { parse } from "dotenv";
import { z } from "zod";
import { SetupError } from "../domain/errors.ts";
import { listProblems, type Problem, problemsOf } from "../domain/problems.ts";
import { readTextFile } from "../shop/text-file.ts";

const LOG_LEVELS = ["trace", "debug", "info", "warn", "error", "fatal", "silent"] as const;
const MIN_SECRET_CHARS = 16;
const UNSUPPORTED = "is not supported by this version";

export interface Environment {
  port: number;
  host: string;
  /** Whether only this machine can reach `host`. */
  loopback: boolean;
  databaseUrl: string;
  /** Absent with no key, when the stub model answers. */
  openai?: { apiKey: string; model?: string; baseUrl?: string; api: "responses" | "chat" };
  customerTokenSecret?: string;
  operatorToken?: string;
  shopFile?: string;
  articlesDir?: string;
  deskConfig?: string;
  logLevel: (typeof LOG_LEVELS)[number];
}

type Variables = Record<string, string | undefined>;

const text = z.string().optional();

/** Sent in a header, where another character fails every request with an error that quotes it. */
const bearer = z
  .string()
  .regex(/^[!-~]+$/, "must be ASCII with no spaces or line breaks: copy it again")
  .optional();

/** Ignoring one of these would serve the demo shop to someone who asked for their own. */
function unsupported(fix: string): z.ZodOptional<z.ZodNever> {
  return z.never({ error: `${UNSUPPORTED}: ${fix}` }).optional();
}

// No message here quotes a value, since any of them may hold a secret.
const variablesSchema = z.object({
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
  DATABASE_URL: z
    .string()
    .refine((url) => !/^([\w+:]+:\/\/|file:|sqlite:)/i.test(url), {
      error: `a URL such as postgres://… ${UNSUPPORTED}: give a file path, such as data/desk.db`,
    })
    .default("data/desk.db"),
  OPENAI_API_KEY: bearer,
  OPENAI_MODEL: text,
  OPENAI_BASE_URL: z
    .url({ protocol: /^https?$/, error: "must be a URL such as https://api.openai.com/v1" })
    .optional(),
  OPENAI_API: z
    .string()
    .toLowerCase()
    .pipe(z.enum(["responses", "chat"]))
    .default("responses"),
  CUSTOMER_TOKEN_SECRET: text,
  OPERATOR_TOKEN: bearer,
  SHOP_FILE: text,
  ARTICLES_DIR: text,
  DESK_CONFIG: text,
  LOG_LEVEL: z.string().toLowerCase().pipe(z.enum(LOG_LEVELS)).default("info"),
  SHOP_URL: unsupported("unset it, and give the shop's records in SHOP_FILE"),
  STRIPE_SECRET_KEY: unsupported("unset it, and give the shop's charges in SHOP_FILE"),
  CHATWOOT_URL: unsupported("unset it, and use the chat page or the HTTP API"),
});

/**
 * Reads the real variables over those in `file`, if it exists, so `OPENAI_API_KEY= npm start` sets
 * a saved key aside. `process.env` is left as it is.
 */
export function loadEnvironment(file = ".env"): Environment {
  const exists = statSync(file, { throwIfNoEntry: false })?.isFile();
  return parseEnvironment({ ...(exists ? parse(readTextFile(file)) : {}), ...process.env });
}

/** An empty value counts as unset. */
export function parseEnvironment(variables: Variables): Environment {
  const set = Object.entries(variables).filter(([, value]) => value?.trim());
  const trimmed = Object.fromEntries(set.map(([name, value]) => [name, value?.trim()]));
  const { data, error } = variablesSchema.safeParse(trimmed);
  if (!data) throw invalid(problemsOf(error));
  const loopback = isLoopback(data.HOST);
  const weak = loopback ? [] : weakSecrets(trimmed);
  if (weak.length > 0) throw invalid(weak);

  const { OPENAI_API_KEY: apiKey, OPENAI_MODEL: model, OPENAI_BASE_URL: baseUrl } = data;
  return {
    port: data.PORT,
    host: data.HOST,
    loopback,
    databaseUrl: data.DATABASE_URL,
    openai: apiKey ? { apiKey, model, baseUrl, api: data.OPENAI_API } : undefined,
    customerTokenSecret: data.CUSTOMER_TOKEN_SECRET,
    operatorToken: data.OPERATOR_TOKEN,
    shopFile: data.SHOP_FILE,
    articlesDir: data.ARTICLES_DIR,
    deskConfig: data.DESK_CONFIG,
    logLevel: data.LOG_LEVEL,
  };
}

function invalid(problems: Problem[]): SetupError {
  return new SetupError(`The environment (or .env) is not valid:\n${listProblems(problems)}`);
}

function isLoopback(host: string): boolean {
  const loopback = new BlockList();
  loopback.addSubnet("127.0.0.0", 8);
  loopback.addAddress("::1", "ipv6");
  return host === "localhost" || loopback.check(host, isIP(host) === 6 ? "ipv6" : "ipv4");
}

function weakSecrets(variables: Variables): Problem[] {
  const message =
    `must be set, to at least ${MIN_SECRET_CHARS} characters, when HOST is not a loopback ` +
    "address. Make one with: openssl rand -hex 32";
  return ["CUSTOMER_TOKEN_SECRET", "OPERATOR_TOKEN"]
    .filter((name) => (variables[name]?.length ?? 0) < MIN_SECRET_CHARS)
    .map((name) => ({ path: [name], message }));
}
