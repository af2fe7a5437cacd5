import { randomBytes } from "node:crypto";
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Command } from "commander";
import { DEMO_ARTICLES, packagePath } from "../app/paths.ts";
import { messageOf, SetupError } from "../domain/errors.ts";

const STARTERS: Record<string, (path: string) => void> = {
  ".env": (path) => writeFileSync(path, startingEnvironment(), { mode: 0o600 }),
  ".gitignore": (path) => writeFileSync(path, ".env\ndata/\nnode_modules/\n"),
  "desk.yaml": (path) => cpSync(packagePath("demo", "desk.yaml"), path),
  articles: (path) => cpSync(DEMO_ARTICLES, path, { recursive: true }),
};

export const initCommand: Command = new Command("init")
  .description("write a starting .env, desk.yaml and articles/, keeping any that exist")
  .argument("[folder]", "where to write them", ".")
  .action(init);

function init(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true });
    for (const [name, write] of Object.entries(STARTERS)) {
      const path = join(folder, name);
      const exists = existsSync(path);
      if (!exists) write(path);
      console.log(`${exists ? "Kept " : "Wrote"} ${path}`);
    }
  } catch (error) {
    throw new SetupError(`Cannot write to ${folder}: ${messageOf(error)}`, { cause: error });
  }
  console.log("\nThe articles are the demo shop's: rewrite them for yours. Then, in that folder:");
  console.log("  handoff-desk doctor\n  handoff-desk serve");
}

function startingEnvironment(): string {
  const values = {
    OPERATOR_TOKEN: randomBytes(24).toString("hex"),
    OPENAI_CHECK_MODEL: "same",
    DESK_CONFIG: "desk.yaml",
    ARTICLES_DIR: "articles",
    CHATWOOT_REQUIRE_TOKEN: "true",
  };
  return Object.entries(values).reduce(
    (text, [name, value]) => text.replace(new RegExp(`^(# )?${name}=.*$`, "m"), `${name}=${value}`),
    readFileSync(packagePath(".env.example"), "utf8"),
  );
}
