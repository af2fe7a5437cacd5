import { distance } from "fastest-levenshtein";
import { z } from "zod";
import { SetupError } from "../domain/errors.ts";
import { isObject } from "../domain/lenient.ts";
import { currencySchema } from "../domain/money.ts";
import {
  describeProblem,
  formatPath,
  listProblems,
  type Path,
  type Problem,
  problemsOf,
  UNKNOWN_FIELD,
} from "../domain/problems.ts";
import { type Settings, type SettingsInput, settingsSchema } from "../domain/settings.ts";
import { readYamlFile, type YamlFile } from "../files/yaml-file.ts";
import { tidySettings } from "./tidy-settings.ts";

const SCHEMA = z.toJSONSchema(settingsSchema, { io: "input" });

/** The path of every section and setting, such as `["refunds", "windowDays"]`. */
const KNOWN_PATHS = pathsIn(SCHEMA, []);

/** Reads and checks a YAML file. Defaults are not filled in, so the result can be merged. */
export function readSettingsFile(path: string): SettingsInput {
  const file = readYamlFile(path);
  const problems = settingsProblems(file.value, file.isDecimal);
  if (problems.length > 0) throw invalid(path, problems, file.describe);
  return tidySettings(file.value ?? {}, SCHEMA) as SettingsInput;
}

/** What is wrong with settings that were written in a file. */
export function settingsProblems(value: unknown, isDecimal: YamlFile["isDecimal"]): Problem[] {
  const input = tidySettings(value ?? {}, SCHEMA);
  const { data, error } = settingsSchema.safeParse(input);
  return data ? decimalAmounts(isDecimal, value) : explain(error);
}

/** Checks the settings and fills in the defaults. `source` names them in errors. */
export function parseSettings(input: unknown, source: string): Settings {
  const { data, error } = settingsSchema.safeParse(tidySettings(input ?? {}, SCHEMA));
  if (data) return data;
  throw invalid(source, explain(error), describeProblem);
}

function invalid(
  source: string,
  problems: Problem[],
  describe: (problem: Problem) => string,
): SetupError {
  return new SetupError(`${source} has invalid settings:\n${listProblems(problems, describe)}`);
}

function pathsIn(schema: z.core.JSONSchema._JSONSchema, path: string[]): string[][] {
  const fields = typeof schema === "object" ? Object.entries(schema.properties ?? {}) : [];
  return fields.flatMap(([key, field]) => [[...path, key], ...pathsIn(field, [...path, key])]);
}

function namesUnder(section: Path): string[] {
  const inSection = (path: Path): boolean => formatPath(path.slice(0, -1)) === formatPath(section);
  return KNOWN_PATHS.filter(inSection).flatMap((path) => path.slice(-1));
}

function explain(error: z.ZodError): Problem[] {
  return problemsOf(error).map(({ path, message }) => {
    if (message === UNKNOWN_FIELD) return { path, message: `${message}: ${suggestFor(path)}` };
    return { path, message: path.length > 0 ? message : "must be lines of `name: value`" };
  });
}

function suggestFor(path: Path): string {
  const section = path.slice(0, -1);
  const squash = (name: unknown): string => String(name).toLowerCase().replace(/[-_ ]/g, "");
  const given = squash(path.at(-1));
  if (given.includes(":")) return "put a space after the colon";
  const nearest = (paths: Path[]): Path | undefined =>
    paths
      .map((known) => ({ known, edits: distance(given, squash(known.at(-1))) }))
      .filter(({ edits }) => edits <= Math.max(2, given.length / 3))
      .sort((a, b) => a.edits - b.edits)[0]?.known;
  const names = namesUnder(section);
  const meant = nearest(names.map((name) => [...section, name])) ?? nearest(KNOWN_PATHS);
  return meant ? `did you mean ${formatPath(meant)}?` : `use one of ${names.join(", ")}`;
}

/** `50.00` passes for the whole number 50, and would set a limit of 50 cents. */
function decimalAmounts(
  isDecimal: YamlFile["isDecimal"],
  value: unknown,
  path: Path = [],
): Problem[] {
  if (isObject(value)) {
    return Object.entries(value).flatMap(([key, it]) =>
      decimalAmounts(isDecimal, it, [...path, key]),
    );
  }
  const message = "must be in minor units with no decimal point, such as 5000 for $50.00";
  // Every amount stands under its currency.
  const isAmount = typeof value === "number" && currencySchema.safeParse(path.at(-1)).success;
  return isAmount && isDecimal(path) ? [{ path, message }] : [];
}
