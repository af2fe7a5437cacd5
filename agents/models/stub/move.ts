import type { TransferPayload } from "../../../domain/transfer.ts";
import type { Source } from "../../../filters/source.ts";
import { type Listing, SIGN_IN } from "../../tools/look-ups.ts";
import { isObject, type Scene, TRANSFER_PREFIX } from "./scene.ts";

export interface Call {
  name: string;
  /** JSON text. */
  input: string;
}

/** What one model call comes to. Only a transfer has others `beside` it. */
export type Move = { kind: "reply"; text: string } | ({ kind: "call"; beside?: Call[] } & Call);

/** A piece of work, written straight through: it yields its calls, and ends with its reply. */
export type Skill<Result = string> = Generator<Move, Result, unknown>;

/**
 * Plays a skill from its start, answering each call from the results in the request, and stops at
 * the first that has none. That is how a skill spans several model calls with no state.
 */
export function nextMove({ results, callable, say }: Scene, skill: Skill): Move {
  let step = skill.next();
  while (!step.done) {
    const move = step.value;
    if (move.kind === "reply") return move;
    const made = results.find(({ name, input }) => name === move.name && input === move.input);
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

export function* call(name: string, input: object): Skill<unknown> {
  return yield { kind: "call", name, input: JSON.stringify(input) };
}

/** Calls one of the desk's own tools. A result without `field` is a failure, and is admitted. */
export function* lookUp<T>(scene: Scene, name: string, input: object, field: keyof T): Skill<T> {
  const output = yield* call(name, input);
  if (isObject(output) && field in output) return output as T;
  return yield* stop(scene.say.cannotHelp, scene.say.wantPerson);
}

export function list<T extends Source>(scene: Scene, name: string, input = {}): Skill<Listing<T>> {
  return lookUp<Listing<T>>(scene, name, input, "records");
}

export interface Handoff extends TransferPayload {
  to: string;
}

/** If the ticket is still here afterwards, the transfer did not happen. */
export function* transfer({ say }: Scene, first: Handoff, others: Handoff[] = []): Skill {
  const callOf = ({ to, ...payload }: Handoff): Call => ({
    name: TRANSFER_PREFIX + to,
    input: JSON.stringify(payload),
  });
  yield { kind: "call", ...callOf(first), beside: others.map(callOf) };
  return yield* stop(say.cannotHelp, say.wantPerson);
}
