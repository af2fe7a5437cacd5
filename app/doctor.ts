import { defaultRoster } from "../agents/default-roster.ts";
import { openAIModels } from "../agents/models/openai.ts";
import { loadArticles } from "../articles/articles.ts";
import { systemClock } from "../domain/clock.ts";
import { DeskError } from "../domain/errors.ts";
import type { Settings } from "../domain/settings.ts";
import type { Shop } from "../domain/shop.ts";
import { checkChatwoot } from "../integrations/chatwoot/check.ts";
import { checkSmtp } from "../integrations/email/smtp.ts";
import { createFileShop } from "../integrations/shop-file/file-shop.ts";
import { readShopFile } from "../integrations/shop-file/shop-file.ts";
import { checkHttpShop, createHttpShop } from "../integrations/shop-http/index.ts";
import { checkDatabase } from "../store/check.ts";
import type { ShopBook } from "../store/shop-book.ts";
import { unlistedModels } from "./check-model.ts";
import { deskOptionsOf, type Environment } from "./environment.ts";
import { DEMO_ARTICLES } from "./paths.ts";
import { parseSettings } from "./settings-file.ts";
import { setUpDesk } from "./setup.ts";
import type { StripeAccount } from "./shops.ts";
import { warningsOf } from "./warnings.ts";

export interface Finding {
  name: string;
  status: "ok" | "warning" | "failed" | "skipped";
  /** What was found, and for a warning or a failure, how to fix it. */
  message: string;
}

type Verdict = string | Omit<Finding, "name">;

interface Setup extends Environment {
  settings: Settings;
  /** A real customer, whose records are then read. */
  customerId?: string;
}

const NO_BOOK: ShopBook = {
  entries: async () => [],
  write: () => Promise.reject(new Error("The doctor changes nothing.")),
};

const CHECKS: Record<string, (setup: Setup) => Verdict | Promise<Verdict>> = {
  store: ({ databaseUrl }) => checkDatabase(databaseUrl),
  model: checkModel,
  articles: checkArticles,
  shop: checkShop,
  stripe: (setup) =>
    setup.stripe ? checkAccount(setup.stripe, setup) : unset("STRIPE_SECRET_KEY"),
  chatwoot: ({ chatwoot }) => (chatwoot ? checkChatwoot(chatwoot) : unset("CHATWOOT_URL")),
  smtp: ({ email }) => (email ? checkSmtp(email) : unset("SMTP_URL")),
  webhook: ({ webhook }) =>
    webhook ? skipped("WEBHOOK_URL cannot be tried without sending to it.") : unset("WEBHOOK_URL"),
};

/** Checks all that the desk depends on. It writes nothing, sends nothing and spends no tokens. */
export async function examine(load: () => Environment, customerId?: string): Promise<Finding[]> {
  let environment: Environment | undefined;
  // A bad settings file leaves the defaults, with which the services can still be checked.
  let settings = parseSettings({}, "The settings");
  const configuration = await run("configuration", () => {
    environment = load();
    settings = parseSettings(deskOptionsOf(environment).settings ?? {}, "The settings");
    setUpDesk(settings);
    return `The variables and the settings are valid. The mode is ${settings.mode}.`;
  });
  if (!environment) return [configuration];

  const setup = { ...environment, settings, customerId };
  const warnings = warningsOf(environment).map((text) => ({
    name: "configuration",
    ...warning(text.replace(/^./, (first) => first.toUpperCase())),
  }));
  const checks = Object.entries(CHECKS).map(([name, check]) => run(name, () => check(setup)));
  return [configuration, ...warnings, ...(await Promise.all(checks))];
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

async function checkModel({ openai, settings }: Setup): Promise<Verdict> {
  if (!openai) return warning("The offline stub answers. Set OPENAI_API_KEY for a language model.");
  const models = openAIModels(openai);
  const names = [...new Set(defaultRoster.agents.map(({ model }) => models(model).name))];
  const unlisted = await unlistedModels(openai, names, settings.limits.modelTimeoutMs);
  if (!unlisted) return warning("OPENAI_API_KEY may not list models. Let it, to have it checked.");
  if (unlisted.length === 0) return `The server accepts the key, and lists ${names.join(", ")}.`;
  const message = `The server does not list ${unlisted.join(", ")}. Set OPENAI_MODEL to one that it does.`;
  // Compatible servers often answer to names that they do not list.
  return { status: openai.baseUrl ? "warning" : "failed", message };
}

function checkArticles({ articlesDir }: Setup): Verdict {
  loadArticles(articlesDir ?? DEMO_ARTICLES);
  return `The articles in ${articlesDir ?? "the demo"} can be read.`;
}

function checkShop(setup: Setup): Verdict | Promise<Verdict> {
  const { shopFile, shopApi, stripe, settings, customerId } = setup;
  const ordersOnly = Boolean(stripe);
  const timeoutMs = settings.limits.shopTimeoutMs;
  if (shopApi) return checkHttpShop({ ...shopApi, timeoutMs, ordersOnly, customerId });
  if (!shopFile) return skipped(stripe ? "Stripe is alone, with no orders." : "It is the demo.");

  const { customers, orders } = readShopFile(shopFile, { ordersOnly });
  if (customerId !== undefined && !customers.some(({ id }) => id === customerId)) {
    const message = `${shopFile} has no customer ${customerId}. Give the id that tokens carry.`;
    return { status: "failed", message };
  }
  const found = `${shopFile} is valid. Customers: ${customers.length}, orders: ${orders.length}.`;
  const fix = "A file only records refunds: set STRIPE_SECRET_KEY or SHOP_URL to pay them.";
  return stripe ? found : warning(`${found} ${fix}`);
}

async function checkAccount(account: StripeAccount, setup: Setup): Promise<Verdict> {
  const { checkStripe } = await import("../integrations/stripe/index.ts");
  const { customerId, settings } = setup;
  const orders = customerId === undefined ? undefined : await orderSource(setup);
  return checkStripe({ ...account, timeoutMs: settings.limits.shopTimeoutMs, customerId, orders });
}

/** It gives the customer's Stripe id, for which a file needs no store. */
async function orderSource({ shopFile, shopApi, settings }: Setup): Promise<Shop | undefined> {
  if (shopApi) return createHttpShop({ ...shopApi, timeoutMs: settings.limits.shopTimeoutMs });
  if (!shopFile) return undefined;
  return createFileShop(readShopFile(shopFile, { ordersOnly: true }), NO_BOOK, systemClock);
}

function warning(message: string): Omit<Finding, "name"> {
  return { status: "warning", message };
}

function skipped(message: string): Omit<Finding, "name"> {
  return { status: "skipped", message };
}

function unset(variable: string): Omit<Finding, "name"> {
  return skipped(`${variable} is not set.`);
}
