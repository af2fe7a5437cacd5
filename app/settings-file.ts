import { distance } from "fastest-levenshtein";
import {
  type Document,
  isMap,
  isNode,
  isScalar,
  LineCounter,
  parseDocument,
  type YAMLError,
} from "yaml";
import { z } from "zod";
import { messageOf, SetupError } from "../domain/errors.ts";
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
import { readTextFile } from "../files/text-file.ts";

const MAX_BYTES = 1024 * 1024;

const YAML_FIXES: Partial<Record<YAMLError["code"], string>> = {
  TAB_AS_INDENT: "indent with spaces, not tabs",
  DUPLICATE_KEY: "this name is given twice: keep one",
  MULTILINE_IMPLICIT_KEY: "write each setting as `name: value`, with a space after the colon",
  MULTIPLE_DOCS: "the file must hold one document: remove this ---",
  BLOCK_AS_IMPLICIT_KEY: "check the indentation, and put quotes around a value with a colon in it",
};

/** The path of every section and setting, such as `["refunds", "windowDays"]`. */
const KNOWN_PATHS = pathsIn(z.toJSONSchema(settingsSchema, { io: "input" }), []);

/** Reads and checks a YAML file. Defaults are not filled in, so the result can be merged. */
export function readSettingsFile(path: string): SettingsInput {
  const lines = new LineCounter();
  const options = {
    lineCounter: lines,
    prettyErrors: false,
    merge: true,
    logLevel: "error" as const,
  };
  // Text copied from a web page has no-break spaces, which look right and which YAML refuses.
  const text = readTextFile(path, MAX_BYTES).replaceAll("\u00a0", " ");
  const document = parseDocument(text, options);
  const [broken] = document.errors;
  if (broken) {
    const fix = YAML_FIXES[broken.code] ?? broken.message;
    const { line } = lines.linePos(broken.pos[0]);
    throw new SetupError(`${path}, line ${line}: not valid YAML: ${fix}.`);
  }

  const input = withoutBlanks(contentsOf(document, path) ?? {}, []);
  const { data, error } = settingsSchema.safeParse(input);
  const problems = data ? decimalAmounts(document, input as SettingsInput) : explain(error);
  if (problems.length === 0) return input as SettingsInput;
  throw invalid(path, problems, (problem) => {
    const { line } = lines.linePos(offsetOf(document, problem.path));
    return `line ${line}: ${describeProblem(problem)}`;
  });
}

/** Checks the settings and fills in the defaults. `source` names them in errors. */
export function parseSettings(input: unknown, source: string): Settings {
  const { data, error } = settingsSchema.safeParse(withoutBlanks(input ?? {}, []));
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

function contentsOf(document: Document, path: string): unknown {
  try {
    return document.toJS();
  } catch (cause) {
    throw new SetupError(`${path}: not valid YAML: ${messageOf(cause)}.`, { cause });
  }
}

function pathsIn(schema: z.core.JSONSchema._JSONSchema, path: string[]): string[][] {
  const fields = typeof schema === "object" ? Object.entries(schema.properties ?? {}) : [];
  return fields.flatMap(([key, field]) => [[...path, key], ...pathsIn(field, [...path, key])]);
}

function namesUnder(section: Path): string[] {
  const inSection = (path: Path): boolean => formatPath(path.slice(0, -1)) === formatPath(section);
  return KNOWN_PATHS.filter(inSection).flatMap((path) => path.slice(-1));
}

/** A known name with no value takes its default. An unknown one stays, to be reported. */
function withoutBlanks(value: unknown, path: Path): unknown {
  const names = namesUnder(path);
  if (names.length === 0 || !value || typeof value !== "object" || Array.isArray(value)) {
    return value;
  }
  return Object.fromEntries(
    Object.entries(value)
      .filter(([key, field]) => field !== null || !names.includes(key))
      .map(([key, field]) => [key, withoutBlanks(field, [...path, key])]),
  );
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
function decimalAmounts(document: Document, { refunds }: SettingsInput): Problem[] {
  const message = "must be in minor units with no decimal point, such as 5000 for $50.00";
  return (["approvalAbove", "dailyCap"] as const)
    .flatMap((name) => Object.keys(refunds?.[name] ?? {}).map((code) => ["refunds", name, code]))
    .filter((path) => {
      const node = document.getIn(path, true);
      return isScalar(node) && node.source?.includes(".");
    })
    .map((path) => ({ path, message }));
}

/** Where the field at `path` is named, or else the nearest section that holds it. */
function offsetOf(document: Document, path: Path): number {
  if (path.length === 0) return 0;
  const section = document.getIn(path.slice(0, -1), true);
  const name = isMap(section)
    ? section.items.find(({ key }) => String(key) === path.at(-1))?.key
    : document.getIn(path, true);
  return isNode(name) && name.range ? name.range[0] : offsetOf(document, path.slice(0, -1));
}
