import { statSync } from "node:fs";
import type { Models } from "../agents/models/models.ts";
import type { OpenAIOptions } from "../agents/models/openai.ts";
import { SetupError } from "../domain/errors.ts";

export const NO_LIVE_MODEL = "--live needs a model. Set OPENAI_API_KEY, or leave --live out.";

/** Of the environment and .env, the variables whose names match. A sandbox reads no others. */
export async function variablesLike(pattern: RegExp): Promise<Record<string, string>> {
  const { parse } = await import("dotenv");
  const { readTextFile } = await import("../files/text-file.ts");
  const saved =
    statSync(".env", { throwIfNoEntry: false })?.isFile() && parse(readTextFile(".env"));
  return Object.fromEntries(
    Object.entries({ ...saved, ...process.env }).flatMap(([name, value]) =>
      pattern.test(name) && value?.trim() ? [[name, value.trim()]] : [],
    ),
  );
}

/** How to reach the desk's model, if it has one. */
export async function configuredModel(): Promise<OpenAIOptions | undefined> {
  const { parseEnvironment } = await import("../app/environment.ts");
  return parseEnvironment(await variablesLike(/^OPENAI_/)).openai;
}

export async function liveModels(): Promise<Models> {
  const openai = await configuredModel();
  if (!openai) throw new SetupError(NO_LIVE_MODEL);
  return (await import("../agents/models/openai.ts")).openAIModels(openai);
}
