import {
  findNodeAtLocation,
  type JSONPath,
  type ParseErrorCode,
  parseTree,
  printParseErrorCode,
  visit,
} from "jsonc-parser";
import { SetupError } from "../domain/errors.ts";
import type { Path } from "../domain/problems.ts";

const MAX_DEPTH = 100;

const FIXES: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  InvalidSymbol: 'expected a number, true, false, null, or text in straight double quotes (")',
  InvalidNumberFormat: "write the number with digits only",
  PropertyNameExpected: "expected a name in double quotes: remove any comma after the last field",
  ValueExpected: "expected a value: add it, or remove any comma after the last entry",
  ColonExpected: "add a colon after the name",
  CommaExpected: "add a comma before this, or check the value before it",
  CloseBraceExpected: "add the closing }, or check that the file was not cut short",
  CloseBracketExpected: "add the closing ], or check that the file was not cut short",
  EndOfFileExpected: "the file must hold one value: remove what follows it",
  InvalidCommentToken: "remove the comment",
  UnexpectedEndOfString: "close the quotes on this line",
  InvalidEscapeCharacter: "write a backslash as \\\\",
  InvalidCharacter: "write a tab inside quotes as \\t",
};

export interface JsonText {
  value: unknown;
  /** The numbers written with a decimal point. Once parsed, `49.00` cannot be told from `49`. */
  decimals: Path[];
  /** The line of the value at `path`, or of the nearest one that holds it. */
  lineOf(path: Path): number;
}

/** Parses JSON strictly. A field given twice is refused, as one of its values would be lost. */
export function parseJsonText(text: string, source: string): JsonText {
  if (!text.trim()) throw new SetupError(`${source} is empty. It must hold JSON.`);
  const decimals: Path[] = [];
  const open: Set<string>[] = [];
  const refuse = (line: number, column: number, fix: string): never => {
    throw new SetupError(`${source}, line ${line + 1}, column ${column + 1}: ${fix}.`);
  };
  const enter = (_offset: number, _length: number, line: number, column: number): void => {
    if (open.push(new Set()) > MAX_DEPTH) refuse(line, column, "the JSON is nested too deeply");
  };
  visit(
    text,
    {
      onObjectBegin: enter,
      onArrayBegin: enter,
      onObjectEnd: () => open.pop(),
      onArrayEnd: () => open.pop(),
      onObjectProperty(name, _offset, _length, line, column) {
        const names = open.at(-1);
        if (names?.has(name)) refuse(line, column, `"${name}" is given twice: keep one`);
        names?.add(name);
      },
      onLiteralValue(value, offset, length, _line, _column, pathOf) {
        const written = typeof value === "number" ? text.slice(offset, offset + length) : "";
        if (written.includes(".")) decimals.push(pathOf());
      },
      onError: (code, _offset, _length, line, column) =>
        refuse(line, column, `not valid JSON: ${fixFor(code)}`),
    },
    { disallowComments: true },
  );
  return { value: JSON.parse(text), decimals, lineOf: lineFinder(text) };
}

function fixFor(code: ParseErrorCode): string {
  return FIXES[printParseErrorCode(code)] ?? "correct the value here";
}

function lineFinder(text: string): (path: Path) => number {
  let tree: ReturnType<typeof parseTree>;
  return function lineOf(path: Path): number {
    tree ??= parseTree(text);
    const node = tree && findNodeAtLocation(tree, [...path] as JSONPath);
    if (node) return text.slice(0, node.offset).split("\n").length;
    return path.length > 0 ? lineOf(path.slice(0, -1)) : 1;
  };
}
