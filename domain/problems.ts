import type { ZodError } from "zod";

const MAX_LISTED = 10;
const MAX_KEY_CHARS = 60;

export const UNKNOWN_FIELD = "is not a known field";

export type Path = readonly PropertyKey[];

/** One thing wrong with an input. The message reads on from the field: "must be a list". */
export interface Problem {
  path: Path;
  message: string;
}

type Issue = ZodError["issues"][number];

const TYPE_NAMES: Record<string, string> = {
  array: "a list",
  boolean: "true or false",
  int: "a whole number",
  number: "a number",
  object: "an object",
  record: "an object",
  string: "text",
};

const UNITS: Record<string, string> = { string: "characters", array: "entries" };

/** Rewords zod's stock messages, and keeps those that a schema worded itself. */
function wordIssue(issue: Issue): string {
  if (issue.code === "invalid_key") return issue.issues.map(wordIssue).join(", and ");
  if (!/^(Invalid|Too) /.test(issue.message)) return issue.message;
  switch (issue.code) {
    case "invalid_type": {
      const expected = `must be ${TYPE_NAMES[issue.expected] ?? issue.expected}`;
      return issue.message.endsWith("undefined") ? `is missing, and ${expected}` : expected;
    }
    case "invalid_value":
      return `must be ${issue.values.length > 1 ? "one of " : ""}${issue.values.join(", ")}`;
    case "invalid_format":
      return issue.format === "regex" ? issue.message : `must be a valid ${issue.format}`;
    case "too_small":
      if (issue.origin in UNITS && issue.minimum === 1) return "must not be empty";
      return wordBound(issue.inclusive ? "at least" : "above", issue.minimum, issue.origin);
    case "too_big":
      return wordBound(issue.inclusive ? "at most" : "below", issue.maximum, issue.origin);
    default:
      return issue.message;
  }
}

function wordBound(side: string, bound: number | bigint, origin: string): string {
  const unit = UNITS[origin];
  return unit ? `must have ${side} ${bound} ${unit}` : `must be ${side} ${bound}`;
}

export function problemsOf(error: ZodError): Problem[] {
  return error.issues.flatMap((issue) =>
    issue.code === "unrecognized_keys"
      ? issue.keys.map((key) => ({ path: [...issue.path, key], message: UNKNOWN_FIELD }))
      : [{ path: issue.path, message: wordIssue(issue) }],
  );
}

/** Such as `orders[3].items`. An odd key is quoted and clipped, so that it cannot forge a line. */
export function formatPath(path: Path): string {
  const steps = path.map((step, index) => {
    if (typeof step === "number") return `[${step}]`;
    const key = String(step).slice(0, MAX_KEY_CHARS);
    if (!/^[\w$-]+$/.test(key)) return `[${JSON.stringify(key)}]`;
    return index === 0 ? key : `.${key}`;
  });
  return steps.join("");
}

export function describeProblem({ path, message }: Problem): string {
  return path.length > 0 ? `${formatPath(path)}: ${message}` : message;
}

/** One line for each of the first ten problems, then a count of the rest. */
export function listProblems(
  problems: readonly Problem[],
  describe: (problem: Problem) => string = describeProblem,
): string {
  const lines = problems.slice(0, MAX_LISTED).map((problem) => describe(problem));
  const rest = problems.length - lines.length;
  return [...lines, ...(rest > 0 ? [`and ${rest} more`] : [])].join("\n");
}

export function describeProblems(error: ZodError): string {
  return listProblems(problemsOf(error));
}
