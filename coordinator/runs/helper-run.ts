import type { HelperContext } from "../../agents/context.ts";
import type { AgentSpec } from "../../agents/roster.ts";
import type { Submission } from "../../agents/submissions.ts";
import { buildHelper } from "../../agents/team.ts";
import { DeskError } from "../../domain/errors.ts";
import { parseReference } from "../../domain/reference.ts";
import type { Source } from "../../filters/source.ts";
import { ModelDown, Slipped, Stopped, unlessAborted } from "../interruptions.ts";
import type { Bounds } from "../turn/limits.ts";
import type { Turn } from "../turn/turn.ts";
import { Run } from "./run.ts";
import { runAgent } from "./run-agent.ts";

export type Take = (submission: Submission) => Promise<void>;

/** The run of a supervisor, worker, writer or second reader. It can read records and articles, and hand in its work. */
class HelperRun extends Run implements HelperContext {
  readonly #take: Take;

  constructor(turn: Turn, agent: string, bounds: Bounds, take: Take) {
    super(turn, agent, bounds);
    this.#take = take;
  }

  override async read(ref: string): Promise<Source | undefined> {
    return parseReference(ref).kind === "message" ? undefined : super.read(ref);
  }

  async submit(submission: Submission): Promise<object> {
    this.concluded = true;
    await this.#take(submission);
    return { result: "taken" };
  }
}

export interface Task {
  spec: AgentSpec;
  /** Makes all that the agent reads. */
  file(run: Run): object | Promise<object>;
  budget: Bounds["budget"];
  check?: true;
  /** The share of the turn's time by which it must be done. */
  until: number;
  /** How many of one response's calls run at the same time. The default is one. */
  toolsAtOnce?: number;
  take: Take;
}

/** Runs a helper. One that fails does not fail the turn: this returns why it handed nothing in. */
export async function runHelper(turn: Turn, task: Task): Promise<string | undefined> {
  const { spec, file, budget, check, until, toolsAtOnce, take } = task;
  const own = new AbortController();
  const stop = (): void => own.abort(new ModelDown("it ran out of time"));
  const signal = AbortSignal.any([turn.limits.signal, own.signal]);
  const run = new HelperRun(turn, spec.name, { budget, signal, check }, take);
  const work = async (): Promise<string> => {
    const input = [{ role: "user" as const, content: JSON.stringify(await file(run)) }];
    return runAgent(run, buildHelper(spec), input, { toolsAtOnce });
  };
  if (turn.limits.msUntil(until) === 0) return "there was no time left";
  const callOff = turn.limits.setAlarm(until, stop);
  try {
    await unlessAborted(signal, work());
    return run.concluded ? undefined : "it wrote prose, and called no tool";
  } catch (error) {
    turn.limits.signal.throwIfAborted();
    if (error instanceof Slipped) return `it slipped (${error.slip.kind})`;
    if (error instanceof Stopped) return "it used up its share of the budget";
    if (error instanceof ModelDown || error instanceof DeskError) return error.message;
    throw error;
  } finally {
    callOff();
  }
}
