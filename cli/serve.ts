import { randomBytes } from "node:crypto";
import { pino } from "pino";
import { STUB_MODEL } from "../agents/models/models.ts";
import { shortened } from "../app/articles.ts";
import { createDesk, type Desk } from "../app/desk.ts";
import { deskOptionsOf, type Environment, loadEnvironment } from "../app/environment.ts";
import { loadRoster } from "../app/roster-module.ts";
import { tuneRuntime } from "../app/runtime.ts";
import { staffWarnings } from "../app/staff/checks.ts";
import { warningsOf } from "../app/warnings.ts";
import { type ConfiguredIntegration, configured } from "../integrations/index.ts";
import { isShop } from "../integrations/shops.ts";
import { type ServeOptions, serve } from "../server/serve.ts";
import { labFor } from "./lab.ts";

const DEMO_CUSTOMER = "cus_demo";

/** Serves until SIGINT or SIGTERM. Logs go to standard output, and words for a person to standard error. */
export async function serveCommand(flags: { roster?: string }): Promise<void> {
  tuneRuntime();
  const environment = loadEnvironment();
  // A full disk or a reader that has left costs the log, and not the desk. Pino's own stream would
  // try such a write for ever.
  const output = process.stdout.on("error", () => {});
  const logger = pino({ level: environment.logLevel, base: undefined }, output);
  const roster = await loadRoster(flags.roster);
  const desk = await createDesk({ ...deskOptionsOf(environment), roster, logger });
  try {
    const options = serveOptions(environment, desk);
    const accounts = await desk.staff.accounts.list();
    const server = await serve(desk, options);
    const stopped = stopSignal();
    logger.info({ url: server.url, model: desk.model }, "listening");
    const warnings = [
      ...warningsOf(environment),
      ...staffWarnings(accounts, environment, desk.settings),
    ];
    console.error(banner(environment, desk, { ...options, url: server.url, warnings }));
    await stopped;
    logger.info("finishing the turns in progress");
    await server.close();
  } finally {
    await desk.close();
  }
}

function serveOptions(environment: Environment, desk: Desk): ServeOptions {
  const { port, host, proxies, loopback, customerTokenSecret, integrations } = environment;
  const isOpenDemo = !configured(integrations).some(isShop) && loopback && !customerTokenSecret;
  return {
    port,
    host,
    proxies,
    customerTokenSecret,
    oidc: environment.oidc,
    lab: labFor(desk),
    operatorToken: environment.operatorToken ?? randomBytes(18).toString("base64url"),
    defaultCustomer: isOpenDemo ? DEMO_CUSTOMER : undefined,
  };
}

/** The listeners stay: the SDK exits at once on a signal that nobody else is listening for. */
function stopSignal(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => resolve());
  });
}

function banner(
  environment: Environment,
  desk: Desk,
  options: ServeOptions & { url: string; warnings: string[] },
): string {
  const integrations = configured(environment.integrations);
  const titleOf = (it: ConfiguredIntegration): string => it.integration.title(it.options);
  const shops = integrations.filter(isShop).map(titleOf);
  const channels = integrations.filter((it) => !isShop(it)).map(titleOf);
  return [
    `Handoff Desk is at ${options.url}`,
    desk.model === STUB_MODEL
      ? "Model: the offline stub, which is no language model. Set OPENAI_API_KEY for a real one."
      : `Model: ${desk.model}`,
    `Shop: ${shops.join(" and ") || "Globex, the demo"}`,
    channels.length > 0 && `Channels: ${channels.join(", ")}`,
    desk.settings.mode === "draft" && "Mode: draft. Each reply waits for an operator.",
    options.defaultCustomer && `A request with no token is the customer ${DEMO_CUSTOMER}.`,
    ...options.warnings.map((warning) => `Warning: ${warning}`),
    ...shortened(desk.articles.warnings?.() ?? []).map((warning) => `Warning: ${warning}`),
    !environment.operatorToken && `Operator token: ${options.operatorToken}`,
  ]
    .filter(Boolean)
    .join("\n  ");
}
