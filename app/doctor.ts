import type { OpenAIOptions } from "../agents/models/openai.ts";
import type { Roster } from "../agents/roster.ts";
import { SAME_MODEL } from "../agents/second-reader.ts";
import { DeskError } from "../domain/errors.ts";
import type { Settings } from "../domain/settings.ts";
import { remoteChecks } from "../integrations/a2a/check.ts";
import { type Checks, integrationChecks } from "../integrations/checks.ts";
import type { Verdict } from "../integrations/integration.ts";
import { mcpChecks } from "../integrations/mcp/check.ts";
import { checkDatabase } from "../store/check.ts";
import { checkArticles, checkEmbeddings } from "./articles.ts";
import { tryModel } from "./check-model.ts";
import { deskOptionsOf, type Environment } from "./environment.ts";
import { parseSettings } from "./settings-file.ts";
import { setUpDesk } from "./setup.ts";
import { checkProvider, checkStaff } from "./staff/checks.ts";
import { warningsOf } from "./warnings.ts";

export interface Finding {
  name: string;
  status: "ok" | "warning" | "failed" | "skipped";
  /** What was found, and for a warning or a failure, how to fix it. */
  message: string;
}

/** Checks all that the desk depends on. It writes nothing, and sends only a test prompt to the model. */
export async function examine(
  load: () => Environment,
  customerId?: string,
  roster?: Roster,
): Promise<Finding[]> {
  let environment: Environment | undefined;
  // A bad settings file leaves the defaults, with which the services can still be checked.
  let settings = parseSettings({}, "The settings");
  let remotes: Checks = {};
  const configuration = await run("configuration", () => {
    environment = load();
    settings = parseSettings(deskOptionsOf(environment).settings ?? {}, "The settings");
    remotes = remoteChecks(setUpDesk(settings, { roster }).roster.agents);
    return `The variables and the settings are valid. The mode is ${settings.mode}.`;
  });
  if (!environment) return [configuration];

  const warnings = warningsOf(environment).map((text) => ({
    name: "configuration",
    ...warning(text.replace(/^./, (first) => first.toUpperCase())),
  }));
  const checks = Object.entries({ ...checksOf(environment, settings, customerId), ...remotes }).map(
    ([name, check]) => run(name, check),
  );
  return [configuration, ...warnings, ...(await Promise.all(checks))];
}

function checksOf(environment: Environment, settings: Settings, customerId?: string): Checks {
  const timeoutMs = settings.limits.shopTimeoutMs;
  const { openai, embeddings, oidc } = environment;
  return {
    store: () => checkDatabase(environment.databaseUrl),
    model: () => checkModel(environment, settings),
    ...(openai && { "second reader": () => checkSecondReader(openai, settings) }),
    articles: () => checkArticles(environment, settings),
    ...(embeddings && { embeddings: () => checkEmbeddings(embeddings, settings) }),
    staff: () => checkStaff(environment, settings),
    ...(oidc && { "staff sign-in": () => checkProvider(oidc) }),
    ...integrationChecks(environment.integrations, { timeoutMs, customerId }),
    ...mcpChecks(settings.mcpServers),
  };
}

async function run(name: string, check: () => Verdict | Promise<Verdict>): Promise<Finding> {
  try {
    const verdict = await check();
    return {
      name,
      ...(typeof verdict === "string" ? { status: "ok", message: verdict } : verdict),
    };
  } catch (error) {
    if (!(error instanceof DeskError)) throw error;
    return { name, status: "failed", message: error.message };
  }
}

async function checkModel({ openai }: Environment, settings: Settings): Promise<Verdict> {
  if (!openai) return warning("The offline stub answers. Set OPENAI_API_KEY for a language model.");
  const name = await tryModel(openai, undefined, settings.limits.modelTimeoutMs);
  return `${name} calls a tool, and reads its result.`;
}

async function checkSecondReader(openai: OpenAIOptions, settings: Settings): Promise<Verdict> {
  const { checkModel = settings.checkModel } = openai;
  if (!checkModel) {
    return warning(
      "No second reader checks replies in English and Spanish, so a false claim with no figure in it can get through. Set OPENAI_CHECK_MODEL=same.",
    );
  }
  if (checkModel === SAME_MODEL) return "The agents' model reads each reply before it is sent.";
  const name = await tryModel(openai, checkModel, settings.limits.modelTimeoutMs);
  return `${name} reads each reply before it is sent.`;
}

function warning(message: string): Exclude<Verdict, string> {
  return { status: "warning", message };
}
