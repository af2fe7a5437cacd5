import { statSync } from "node:fs";
import { BlockList, isIP } from "node:net";
import { parse } from "dotenv";
import type { ChannelOptions } from "../domain/channels.ts";
import { SetupError } from "../domain/errors.ts";
import { listProblems, type Problem, problemsOf } from "../domain/problems.ts";
import { readTextFile } from "../files/text-file.ts";
import type { DeskOptions } from "./desk.ts";
import { readSettingsFile } from "./settings-file.ts";
import type { ShopApi, StripeAccount } from "./shops.ts";
import { type Variables, variablesSchema } from "./variables.ts";

const MIN_SECRET_CHARS = 16;

export interface Environment extends ChannelOptions {
  port: number;
  host: string;
  /** Whether only this machine can reach `host`. */
  loopback: boolean;
  /** How many of the shop's proxies add to `X-Forwarded-For`. */
  proxies: number;
  databaseUrl: string;
  /** Absent with no key, when the stub model answers. */
  openai?: { apiKey: string; model?: string; baseUrl?: string; api: "responses" | "chat" };
  customerTokenSecret?: string;
  operatorToken?: string;
  shopFile?: string;
  shopApi?: ShopApi;
  stripe?: StripeAccount;
  articlesDir?: string;
  deskConfig?: string;
  logLevel: Variables["LOG_LEVEL"];
  otlpEndpoint?: string;
}

type Name = keyof Variables;

/** A service is set up whole or not at all: any of its variables calls for all that it `needs`. */
const SERVICES: { needs: Name[]; takes?: Name[] }[] = [
  { needs: ["SHOP_URL", "SHOP_TOKEN"] },
  { needs: ["STRIPE_SECRET_KEY"], takes: ["STRIPE_WEBHOOK_SECRET", "STRIPE_API_URL"] },
  { needs: ["CHATWOOT_URL", "CHATWOOT_BOT_TOKEN", "CHATWOOT_WEBHOOK_SECRET"] },
  { needs: ["SMTP_URL", "MAIL_FROM"], takes: ["STAFF_EMAIL"] },
  { needs: ["WEBHOOK_URL", "WEBHOOK_SECRET"] },
];

/**
 * Reads the real variables over those in `file`, if it exists, so `OPENAI_API_KEY= npm start` sets
 * a saved key aside. `process.env` is left as it is.
 */
export function loadEnvironment(file = ".env"): Environment {
  const exists = statSync(file, { throwIfNoEntry: false })?.isFile();
  return parseEnvironment({ ...(exists ? parse(readTextFile(file)) : {}), ...process.env });
}

/** An empty value counts as unset. */
export function parseEnvironment(variables: Record<string, string | undefined>): Environment {
  const set = Object.entries(variables).filter(([, value]) => value?.trim());
  const trimmed = Object.fromEntries(set.map(([name, value]) => [name, value?.trim()]));
  const { data, error } = variablesSchema.safeParse(trimmed);
  if (!data) throw invalid(problemsOf(error));
  const loopback = isLoopback(data.HOST);
  const problems = [...halfSet(data), ...twoShops(data), ...(loopback ? [] : weakSecrets(data))];
  if (problems.length > 0) throw invalid(problems);

  const { OPENAI_API_KEY: apiKey, OPENAI_MODEL: model, OPENAI_BASE_URL: baseUrl } = data;
  return {
    port: data.PORT,
    host: data.HOST,
    loopback,
    proxies: data.TRUSTED_PROXIES,
    databaseUrl: data.DATABASE_URL,
    openai: apiKey ? { apiKey, model, baseUrl, api: data.OPENAI_API } : undefined,
    customerTokenSecret: data.CUSTOMER_TOKEN_SECRET,
    operatorToken: data.OPERATOR_TOKEN,
    articlesDir: data.ARTICLES_DIR,
    deskConfig: data.DESK_CONFIG,
    logLevel: data.LOG_LEVEL,
    otlpEndpoint: data.OTEL_EXPORTER_OTLP_ENDPOINT,
    ...shopsOf(data),
    ...channelsOf(data),
  };
}

/** The desk that the environment describes. This reads the file that `DESK_CONFIG` names. */
export function deskOptionsOf(environment: Environment): DeskOptions {
  const { databaseUrl, shopFile, shopApi, stripe, articlesDir, deskConfig } = environment;
  const { chatwoot, email, webhook, publicUrl } = environment;
  return {
    databaseUrl,
    shop: shopFile ?? shopApi,
    stripe,
    articlesDir,
    settings: deskConfig ? readSettingsFile(deskConfig) : undefined,
    model: environment.openai,
    otlpEndpoint: environment.otlpEndpoint,
    channels: { chatwoot, email, webhook, publicUrl },
  };
}

function shopsOf(set: Variables): Pick<Environment, "shopFile" | "shopApi" | "stripe"> {
  const { STRIPE_SECRET_KEY: secretKey, STRIPE_WEBHOOK_SECRET: webhookSecret } = set;
  return {
    shopFile: set.SHOP_FILE,
    shopApi: whole({ url: set.SHOP_URL, token: set.SHOP_TOKEN }),
    stripe: secretKey ? { secretKey, webhookSecret, apiUrl: set.STRIPE_API_URL } : undefined,
  };
}

function channelsOf(set: Variables): ChannelOptions {
  return {
    chatwoot: whole({
      url: set.CHATWOOT_URL,
      botToken: set.CHATWOOT_BOT_TOKEN,
      webhookSecret: set.CHATWOOT_WEBHOOK_SECRET,
    }),
    email: whole({ smtpUrl: set.SMTP_URL, from: set.MAIL_FROM, staff: set.STAFF_EMAIL ?? [] }),
    webhook: whole({ url: set.WEBHOOK_URL, secret: set.WEBHOOK_SECRET }),
    publicUrl: set.PUBLIC_URL,
  };
}

type Whole<T> = { [Field in keyof T]: NonNullable<T[Field]> };

function whole<T extends object>(fields: T): Whole<T> | undefined {
  return Object.values(fields).includes(undefined) ? undefined : (fields as Whole<T>);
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

function halfSet(set: Variables): Problem[] {
  return SERVICES.flatMap(({ needs, takes = [] }) => {
    const given = [...needs, ...takes].filter((name) => set[name]).join(" and ");
    const message = `is needed beside ${given}: set it too, or unset ${given}`;
    return given
      ? needs.filter((name) => !set[name]).map((name) => ({ path: [name], message }))
      : [];
  });
}

function twoShops(set: Variables): Problem[] {
  const message = "cannot be used beside SHOP_URL, since orders have one source: unset one of them";
  return set.SHOP_FILE && set.SHOP_URL ? [{ path: ["SHOP_FILE"], message }] : [];
}

function weakSecrets(set: Variables): Problem[] {
  const message =
    `must be set, to at least ${MIN_SECRET_CHARS} characters, when HOST is not a loopback ` +
    "address. Make one with: openssl rand -hex 32";
  return (["CUSTOMER_TOKEN_SECRET", "OPERATOR_TOKEN"] as const)
    .filter((name) => (set[name]?.length ?? 0) < MIN_SECRET_CHARS)
    .map((name) => ({ path: [name], message }));
}
