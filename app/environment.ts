import { statSync } from "node:fs";
import { BlockList, isIP } from "node:net";
import { parse } from "dotenv";
import type { EmbeddingOptions } from "../agents/models/embeddings.ts";
import type { OpenAIOptions } from "../agents/models/openai.ts";
import { SetupError } from "../domain/errors.ts";
import { listProblems, type Problem, problemsOf } from "../domain/problems.ts";
import { readTextFile } from "../files/text-file.ts";
import type { IntegrationOptions } from "../integrations/index.ts";
import { readIntegrations } from "../integrations/variables.ts";
import type { DeskOptions } from "./desk.ts";
import { readSettingsFile } from "./settings-file.ts";
import type { ProviderOptions } from "./staff/provider.ts";
import { type Variables, variablesSchema } from "./variables.ts";
import { withVariables } from "./with-variables.ts";

const MIN_SECRET_CHARS = 16;

export interface Environment {
  port: number;
  host: string;
  /** Whether only this machine can reach `host`. */
  loopback: boolean;
  /** How many of the shop's proxies add to `X-Forwarded-For`. */
  proxies: number;
  databaseUrl: string;
  /** Absent with no key, when the stub model answers. */
  openai?: OpenAIOptions;
  customerTokenSecret?: string;
  operatorToken?: string;
  oidc?: ProviderOptions;
  publicUrl?: string;
  integrations: IntegrationOptions;
  articlesDir?: string;
  embeddings?: EmbeddingOptions;
  deskConfig?: string;
  logLevel: Variables["LOG_LEVEL"];
  otlpEndpoint?: string;
  /** Any variable, for settings that name one. */
  variable(name: string): string | undefined;
}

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
  const integrations = readIntegrations(trimmed);
  if (!data) throw invalid([...problemsOf(error), ...integrations.problems]);
  const loopback = isLoopback(data.HOST);
  const problems = [
    ...integrations.problems,
    ...oidcGaps(data),
    ...(loopback ? [] : weakSecrets(data)),
  ];
  if (problems.length > 0) throw invalid(problems);

  const { OPENAI_API_KEY: apiKey, OPENAI_MODEL: model, OPENAI_BASE_URL: baseUrl } = data;
  return {
    port: data.PORT,
    host: data.HOST,
    loopback,
    proxies: data.TRUSTED_PROXIES,
    databaseUrl: data.DATABASE_URL,
    openai: apiKey
      ? { apiKey, model, checkModel: data.OPENAI_CHECK_MODEL, baseUrl, api: data.OPENAI_API }
      : undefined,
    customerTokenSecret: data.CUSTOMER_TOKEN_SECRET,
    operatorToken: data.OPERATOR_TOKEN,
    oidc: oidcOf(data),
    articlesDir: data.ARTICLES_DIR,
    embeddings: embeddingsOf(data),
    deskConfig: data.DESK_CONFIG,
    logLevel: data.LOG_LEVEL,
    otlpEndpoint: data.OTEL_EXPORTER_OTLP_ENDPOINT,
    publicUrl: data.PUBLIC_URL,
    integrations: integrations.options,
    variable: (name) => trimmed[name],
  };
}

/** The desk that the environment describes. This reads the file that `DESK_CONFIG` names. */
export function deskOptionsOf(environment: Environment): DeskOptions {
  const { databaseUrl, integrations, articlesDir, deskConfig, publicUrl } = environment;
  return {
    databaseUrl,
    integrations,
    articlesDir,
    settings: deskConfig
      ? withVariables(readSettingsFile(deskConfig), environment.variable)
      : undefined,
    model: environment.openai,
    embeddings: environment.embeddings,
    otlpEndpoint: environment.otlpEndpoint,
    channels: { publicUrl },
  };
}

/** The agents' key goes only to the agents' server. */
function embeddingsOf(set: Variables): EmbeddingOptions | undefined {
  const { EMBEDDING_MODEL: model, EMBEDDING_BASE_URL: baseUrl, EMBEDDING_API_KEY: apiKey } = set;
  if (!model) return undefined;
  if (baseUrl || apiKey) return { model, baseUrl, apiKey };
  if (set.OPENAI_API_KEY)
    return { model, baseUrl: set.OPENAI_BASE_URL, apiKey: set.OPENAI_API_KEY };
  const message = "needs OPENAI_API_KEY, EMBEDDING_API_KEY or EMBEDDING_BASE_URL";
  throw invalid([{ path: ["EMBEDDING_MODEL"], message }]);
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

function weakSecrets(set: Variables): Problem[] {
  const message =
    `must be set, to at least ${MIN_SECRET_CHARS} characters, when HOST is not a loopback ` +
    "address. Make one with: openssl rand -hex 32";
  return (["CUSTOMER_TOKEN_SECRET", "OPERATOR_TOKEN"] as const)
    .filter((name) => (set[name]?.length ?? 0) < MIN_SECRET_CHARS)
    .map((name) => ({ path: [name], message }));
}

function oidcOf(set: Variables): ProviderOptions | undefined {
  const { OIDC_ISSUER: issuer, OIDC_CLIENT_ID: clientId, OIDC_CLIENT_SECRET: clientSecret } = set;
  if (!issuer || !clientId || !clientSecret || !set.PUBLIC_URL) return undefined;
  return { issuer, clientId, clientSecret, publicUrl: set.PUBLIC_URL };
}

function oidcGaps(set: Variables): Problem[] {
  const names = ["OIDC_ISSUER", "OIDC_CLIENT_ID", "OIDC_CLIENT_SECRET"] as const;
  const given = names.find((name) => set[name]);
  return [...names, "PUBLIC_URL" as const]
    .filter((name) => given && !set[name])
    .map((name) => ({ path: [name], message: `is needed beside ${given}` }));
}
