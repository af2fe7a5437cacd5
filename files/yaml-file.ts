import {
  type Document,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  type YAMLError,
} from "yaml";
import { messageOf, SetupError } from "../domain/errors.ts";
import { describeProblem, type Path, type Problem } from "../domain/problems.ts";
import { MEGABYTE, readTextFile } from "./text-file.ts";

const YAML_FIXES: Partial<Record<YAMLError["code"], string>> = {
  TAB_AS_INDENT: "indent with spaces, not tabs",
  DUPLICATE_KEY: "this name is given twice: keep one",
  MULTILINE_IMPLICIT_KEY: "write each setting as `name: value`, with a space after the colon",
  MULTIPLE_DOCS: "the file must hold one document: remove this ---",
  BLOCK_AS_IMPLICIT_KEY: "check the indentation, and put quotes around a value with a colon in it",
};

export interface YamlFile {
  value: unknown;
  /** The line of the field at `path`, or of the nearest section that holds it. */
  lineOf(path: Path): number;
  describe(problem: Problem): string;
  /** Whether it is written with a decimal point. Once parsed, `50.00` cannot be told from `50`. */
  isDecimal(path: Path): boolean;
}

export function readYamlFile(path: string): YamlFile {
  const lines = new LineCounter();
  const options = {
    lineCounter: lines,
    prettyErrors: false,
    merge: true,
    logLevel: "error" as const,
  };
  // Text copied from a web page has no-break spaces, which look right and which YAML refuses.
  const text = readTextFile(path, MEGABYTE).replaceAll("\u00a0", " ");
  const document = parseDocument(text, options);
  const [broken] = document.errors;
  if (broken) {
    const fix = YAML_FIXES[broken.code] ?? broken.message;
    const { line } = lines.linePos(broken.pos[0]);
    throw new SetupError(`${path}, line ${line}: not valid YAML: ${fix}.`);
  }

  const lineOf = (field: Path): number => lines.linePos(offsetOf(document, field)).line;
  return {
    value: contentsOf(document, path),
    lineOf,
    describe: (problem) => `line ${lineOf(problem.path)}: ${describeProblem(problem)}`,
    isDecimal(field) {
      const node = fieldAt(document, field).value;
      return isScalar(node) && Boolean(node.source?.includes("."));
    },
  };
}

function contentsOf(document: Document, path: string): unknown {
  try {
    return document.toJS();
  } catch (cause) {
    throw new SetupError(`${path}: not valid YAML: ${messageOf(cause)}.`, { cause });
  }
}

/** Where the field at `path` is named, or else the nearest section that holds it. */
function offsetOf(document: Document, path: Path): number {
  if (path.length === 0) return 0;
  const { name } = fieldAt(document, path);
  return isNode(name) && name.range ? name.range[0] : offsetOf(document, path.slice(0, -1));
}

/** The file may spell a name in another letter case than `path` does. */
function fieldAt(document: Document, path: Path): { name?: unknown; value?: unknown } {
  const step = path.at(-1);
  if (step === undefined) return { value: document.contents };
  const { value: section } = fieldAt(document, path.slice(0, -1));
  if (isSeq(section))
    return { name: section.items[Number(step)], value: section.items[Number(step)] };
  const pairs = isMap(section) ? section.items : [];
  const pair =
    pairs.find(({ key }) => String(key) === step) ??
    pairs.find(({ key }) => String(key).toLowerCase() === String(step).toLowerCase());
  return { name: pair?.key, value: pair?.value };
}
