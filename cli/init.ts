import { randomBytes } from "node:crypto";
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Command, InvalidArgumentError } from "commander";
import type { z } from "zod";
import { DEMO_ARTICLES, packagePath } from "../app/paths.ts";
import { messageOf, SetupError } from "../domain/errors.ts";
import { baseUrl } from "../domain/variables.ts";
import { firstSteps } from "../integrations/shopify/first-steps.ts";
import { shopDomainSchema } from "../integrations/shopify/options.ts";

const EXAMPLE_URL = "https://help.example.com";
const FIRST_ACCOUNT = 'handoff-desk staff add you@example.com --name "Your name" --role admin';

interface InitOptions {
  shopify?: string;
  url?: string;
}

const STARTERS: Record<string, (path: string, options: InitOptions) => void> = {
  ".env": (path, options) => writeFileSync(path, startingEnvironment(options), { mode: 0o600 }),
  ".gitignore": (path) => writeFileSync(path, ".env\ndata/\nnode_modules/\n"),
  "desk.yaml": (path) => cpSync(packagePath("demo", "desk.yaml"), path),
  // A real shop's customers must never be quoted the demo's policies.
  articles: (path, { shopify }) =>
    shopify ? mkdirSync(path) : cpSync(DEMO_ARTICLES, path, { recursive: true }),
};

export const initCommand: Command = new Command("init")
  .description("write a starting .env, desk.yaml and articles/, keeping any that exist")
  .argument("[folder]", "where to write them", ".")
  .option(
    "--shopify <shop>",
    "for this Shopify shop, such as acme.myshopify.com",
    parsedBy(shopDomainSchema),
  )
  .option(
    "--url <url>",
    "the address at which customers will reach the desk",
    parsedBy(baseUrl(EXAMPLE_URL)),
  )
  .action(init);

function init(folder: string, options: InitOptions): void {
  const keepsVariables = existsSync(join(folder, ".env"));
  try {
    mkdirSync(folder, { recursive: true });
    for (const [name, write] of Object.entries(STARTERS)) {
      const path = join(folder, name);
      const exists = existsSync(path);
      if (!exists) write(path, options);
      console.log(`${exists ? "Kept " : "Wrote"} ${path}`);
    }
  } catch (error) {
    throw new SetupError(`Cannot write to ${folder}: ${messageOf(error)}`, { cause: error });
  }
  const unwritten = keepsVariables ? Object.entries(variablesFor(options)) : [];
  if (unwritten.length > 0) {
    console.log("\nSet these in the .env that you have, unless they are set:");
    for (const [name, value] of unwritten) console.log(`  ${name}=${value}`);
  }
  if (options.shopify) {
    console.log(`\n${firstSteps(options.url ?? EXAMPLE_URL)}`);
    if (!options.url) console.log(`\nIn place of ${EXAMPLE_URL}, write the desk's own address.`);
    console.log(`\nGive yourself a login to the console:\n  ${FIRST_ACCOUNT}`);
    return;
  }
  console.log("\nThe articles are the demo shop's: rewrite them for yours. Then, in that folder:");
  console.log(`  ${FIRST_ACCOUNT}\n  handoff-desk doctor\n  handoff-desk serve`);
}

function startingEnvironment(options: InitOptions): string {
  const values = {
    OPERATOR_TOKEN: newSecret(),
    OPENAI_CHECK_MODEL: "same",
    DESK_CONFIG: "desk.yaml",
    ARTICLES_DIR: "articles",
    CHATWOOT_REQUIRE_TOKEN: "true",
    ...variablesFor(options),
  };
  return Object.entries(values).reduce(
    (text, [name, value]) =>
      text.replace(new RegExp(`^(# )?${name}=.*$`, "m"), () => `${name}=${value}`),
    readFileSync(packagePath(".env.example"), "utf8"),
  );
}

function variablesFor({ shopify, url }: InitOptions): Record<string, string> {
  return {
    ...(shopify && { SHOPIFY_SHOP: shopify, CUSTOMER_TOKEN_SECRET: newSecret() }),
    ...(url && { PUBLIC_URL: url }),
  };
}

function newSecret(): string {
  return randomBytes(24).toString("hex");
}

function parsedBy<T>(schema: z.ZodType<T>): (given: string) => T {
  return (given) => {
    const result = schema.safeParse(given);
    if (result.success) return result.data;
    throw new InvalidArgumentError(`It ${result.error.issues[0]?.message}.`);
  };
}
