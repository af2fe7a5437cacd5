import type { Source } from "../../../filters/source.ts";
import { SIGN_IN } from "../../tools/guests.ts";
import type { Listing } from "../../tools/look-ups.ts";
import { isObject, type ParsedPrompt, type ToolResult } from "./parsed-prompt.ts";

/** As many as the desk takes in one response. */
const MOST_CALLS = 8;

export interface Call {
  name: string;
  /** JSON text. */
  input: string;
}

/** What one model call comes to. A call may have others `beside` it in the response. */
export type Move = { kind: "reply"; text: string } | ({ kind: "call"; beside?: Call[] } & Call);

/** A piece of work, written straight through: it yields its calls, and ends with its reply. */
export type Skill<Result = string> = Generator<Move, Result, unknown>;

/**
 * Plays a skill from its start, answering each call from the results in the request, and stops at
 * the first that has none. That is how a skill spans several model calls with no state.
 */
export function nextMove({ results, callable, say }: ParsedPrompt, skill: Skill): Move {
  let step = skill.next();
  while (!step.done) {
    const move = step.value;
    if (move.kind === "reply") return move;
    const made = resultOf(results, move);
    if (!made) return callable.has(move.name) ? move : reply(say.cannotHelp, say.wantPerson);
    if (isObject(made.output) && made.output.result === SIGN_IN.result) {
      return reply(say.signIn, say.wantPerson);
    }
    step = skill.next(made.output);
  }
  return reply(step.value);
}

function reply(...sentences: string[]): Move {
  return { kind: "reply", text: sentences.join(" ") };
}

/** Ends the skill with this reply, from however deep within it. */
export function* stop(...sentences: string[]): Skill<never> {
  yield reply(...sentences);
  throw new Error("A skill was resumed after its reply.");
}

export function callTo(name: string, input: object): Call {
  return { name, input: JSON.stringify(input) };
}

export function* call(name: string, input: object): Skill<unknown> {
  return yield { kind: "call", ...callTo(name, input) };
}

/** Makes the calls in one response, and returns their results. */
export function* callAll({ results }: ParsedPrompt, calls: Call[]): Skill<unknown[]> {
  const unique = [...new Map(calls.map((it) => [it.name + it.input, it])).values()].slice(
    0,
    MOST_CALLS,
  );
  const [first, ...beside] = unique;
  if (first) yield { kind: "call", ...first, beside };
  return unique.map((made) => resultOf(results, made)?.output);
}

function resultOf(results: ToolResult[], { name, input }: Call): ToolResult | undefined {
  return results.find((it) => it.name === name && it.input === input);
}

/** Calls one of the desk's own tools. A result without `field` is a failure, and is admitted. */
export function* lookUp<T>(
  prompt: ParsedPrompt,
  name: string,
  input: object,
  field: keyof T,
): Skill<T> {
  const output = yield* call(name, input);
  if (isObject(output) && field in output) return output as T;
  return yield* stop(prompt.say.cannotHelp, prompt.say.wantPerson);
}

export function list<T extends Source>(
  prompt: ParsedPrompt,
  name: string,
  input = {},
): Skill<Listing<T>> {
  return lookUp<Listing<T>>(prompt, name, input, "records");
}
