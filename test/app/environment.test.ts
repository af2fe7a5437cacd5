import { readFileSync } from "node:fs";
import { parse } from "dotenv";
import { afterEach, expect, test, vi } from "vitest";
import { loadEnvironment, parseEnvironment } from "../../app/environment.ts";
import { variablesSchema } from "../../app/variables.ts";
import { INTEGRATIONS } from "../../integrations/index.ts";
import { scratchFile } from "../shop/scratch.ts";

const DEFAULTS = {
  variable: expect.any(Function),
  port: 3000,
  host: "127.0.0.1",
  loopback: true,
  proxies: 0,
  databaseUrl: "data/desk.db",
  logLevel: "info",
  integrations: {},
};

afterEach(() => {
  vi.unstubAllEnvs();
});

test("nothing set, empty values and an unchanged .env.example all give the defaults", () => {
  expect(parseEnvironment({})).toEqual(DEFAULTS);
  expect(parseEnvironment({ PORT: "", OPENAI_API_KEY: " ", SHOP_URL: "" })).toEqual(DEFAULTS);
  expect(parseEnvironment(parse(readFileSync(".env.example")))).toEqual(DEFAULTS);
});

test("reads port 0 and the model's settings", () => {
  expect(parseEnvironment({ PORT: "0", OPENAI_API_KEY: "k\n", OPENAI_API: "Chat" })).toMatchObject({
    port: 0,
    openai: { apiKey: "k", api: "chat" },
  });
});

test.each(["utf8", "utf16le"] as const)(
  "reads a .env saved as %s, under real variables",
  (saved) => {
    vi.stubEnv("PORT", undefined);
    vi.stubEnv("SHOP_FILE", "real.json");
    const file = scratchFile(
      ".env",
      Buffer.from("\uFEFFPORT=4100\r\nSHOP_FILE=saved.json\r\n", saved),
    );
    expect(loadEnvironment(file)).toMatchObject({
      port: 4100,
      integrations: { shopFile: "real.json" },
    });
  },
);

test.each(["localhost", "127.0.0.2", "::1", "[::1]"])("%s needs no secrets", (HOST) => {
  expect(parseEnvironment({ HOST }).loopback).toBe(true);
});

test.each(["0.0.0.0", "::", "127.0.0.1.example.com"])("%s needs two long secrets", (HOST) => {
  const secrets = { HOST, CUSTOMER_TOKEN_SECRET: "c".repeat(16), OPERATOR_TOKEN: "o".repeat(16) };
  expect(parseEnvironment(secrets).loopback).toBe(false);
  expect(() => parseEnvironment({ HOST })).toThrow(/CUSTOMER_TOKEN_SECRET: .*OPERATOR_TOKEN: /s);
  expect(() => parseEnvironment({ ...secrets, OPERATOR_TOKEN: "o".repeat(15) })).toThrow(
    "OPERATOR_TOKEN: must be set, to at least 16",
  );
});

test.each([
  ["PORT", "65536", "must be from 0 to 65535"],
  ["PORT", "80.5", "must be from 0 to 65535"],
  ["HOST", "localhost:8123", "no scheme or port"],
  ["LOG_LEVEL", "loud", "must be one of trace"],
  ["OPENAI_API", "completions", "must be one of responses, chat"],
  ["OPENAI_API_KEY", "Bearer hunter2", "no spaces"],
  ["OPENAI_BASE_URL", "user:hunter2@example.com", "must be a URL"],
  ["OPENAI_BASE_URL", "https://user:hunter2@example.com/v1", "no password"],
  ["DATABASE_URL", "mysql://desk:hunter2@example.com/desk", "start with postgres://"],
  ["TRUSTED_PROXIES", "true", "the number of your proxies"],
  ["SHOP_URL", "https://desk:hunter2@example.com", "no password or query"],
  ["STRIPE_SECRET_KEY", "sk hunter2", "no spaces"],
  ["CHATWOOT_URL", "chat.example.org", "must be a URL"],
  ["SMTP_URL", "smtp://desk:hunter#2@example.com", "percent-encoded"],
  ["MAIL_FROM", "Acme\nBcc: x <a@example.com>", "must be an address"],
  ["STAFF_EMAIL", "a@example.com; b@example.com", "commas between"],
  ["WEBHOOK_SECRET", "hunter2", "openssl rand"],
])("%s=%s stops the start, and is not quoted", (name, value, fix) => {
  const start = () => parseEnvironment({ [name]: value });
  expect(start).toThrow(new RegExp(`${name}: .*${fix}`));
  expect(start).not.toThrow(value);
});

test.each([
  [{ SHOP_URL: "https://example.com" }, "SHOP_TOKEN: is needed beside SHOP_URL"],
  [{ SHOP_TOKEN: "t" }, "SHOP_URL: is needed beside SHOP_TOKEN"],
  [{ STRIPE_WEBHOOK_SECRET: "whsec_1" }, "STRIPE_SECRET_KEY: is needed beside"],
  [{ CHATWOOT_URL: "https://example.com", CHATWOOT_BOT_TOKEN: "t" }, "CHATWOOT_WEBHOOK_SECRET: is"],
  [{ SMTP_URL: "smtp://example.com" }, "MAIL_FROM: is needed beside SMTP_URL"],
  [{ STAFF_EMAIL: "a@example.com" }, "SMTP_URL: is needed beside STAFF_EMAIL"],
  [{ WEBHOOK_URL: "https://example.com" }, "WEBHOOK_SECRET: is needed"],
  [{ SHOP_FILE: "a.json", SHOP_URL: "https://example.com", SHOP_TOKEN: "t" }, "unset one of them"],
])("%o is half set or contradictory, and stops the start", (variables, fix) => {
  expect(() => parseEnvironment(variables)).toThrow(fix);
});

test("reads PostgreSQL, proxies and the collector", () => {
  const DATABASE_URL = "postgres://desk@db/desk";
  const OTEL_EXPORTER_OTLP_ENDPOINT = "http://collector:4318";
  expect(
    parseEnvironment({ DATABASE_URL, TRUSTED_PROXIES: "2", OTEL_EXPORTER_OTLP_ENDPOINT }),
  ).toMatchObject({
    databaseUrl: DATABASE_URL,
    proxies: 2,
    otlpEndpoint: OTEL_EXPORTER_OTLP_ENDPOINT,
  });
});

test("every variable is in .env.example and in the configuration page", () => {
  const shapes = [variablesSchema.shape, ...Object.values(INTEGRATIONS).map((it) => it.variables)];
  const names = shapes.flatMap(Object.keys);
  expect(Object.keys(parse(readFileSync(".env.example"))).sort()).toEqual(names.toSorted());
  const page = readFileSync("docs/configuration.md", "utf8");
  expect(names.filter((name) => !page.includes(`\`${name}\``))).toEqual([]);
});
