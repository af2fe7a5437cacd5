import { readFileSync } from "node:fs";
import { parse } from "dotenv";
import { afterEach, expect, test, vi } from "vitest";
import { loadEnvironment, parseEnvironment } from "../../app/environment.ts";
import { scratchFile } from "../shop/scratch.ts";

const DEFAULTS = {
  port: 3000,
  host: "127.0.0.1",
  loopback: true,
  databaseUrl: "data/desk.db",
  logLevel: "info",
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
    expect(loadEnvironment(file)).toMatchObject({ port: 4100, shopFile: "real.json" });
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
  ["DATABASE_URL", "postgres://desk:hunter2@example.com/desk", "not supported by this version"],
  ["SHOP_URL", "https://example.com", "not supported by this version"],
  ["STRIPE_SECRET_KEY", "hunter2", "not supported by this version"],
  ["CHATWOOT_URL", "https://example.com", "not supported by this version"],
])("%s=%s stops the start, and is not quoted", (name, value, fix) => {
  const start = () => parseEnvironment({ [name]: value });
  expect(start).toThrow(new RegExp(`${name}: .*${fix}`));
  expect(start).not.toThrow(value);
});
