import { type CheckFile, SAME_MODEL, secondReader } from "../../agents/second-reader.ts";
import { runHelper } from "../runs/helper-run.ts";
import { safeText } from "../safe-text.ts";
import { Budget } from "../turn/budget.ts";
import type { Turn } from "../turn/turn.ts";

/** A call, and its retries. */
const CALLS = 3;
const UNTIL = 0.9;
const PROBLEM_CHARS = 400;

/** Has a model compare a reply with its evidence. Returns why it may not be sent, as for no verdict. */
export async function askSecondReader(turn: Turn, file: CheckFile): Promise<string | undefined> {
  const { checkModel } = turn.voice.settings;
  const { tokens } = turn.limits.budget.left;
  const budget = new Budget({ calls: CALLS, tokens });
  const objections: string[] = [];
  const failure = await runHelper(turn, {
    spec: { ...secondReader, model: checkModel === SAME_MODEL ? undefined : checkModel },
    file: () => file,
    budget,
    check: true,
    until: UNTIL,
    async take(verdict) {
      if (verdict.kind === "verdict" && !verdict.ok)
        objections.push(verdict.problem || "No reason was given.");
    },
  });
  turn.limits.budget.charge(tokens - budget.left.tokens);
  if (failure) return `The second reader gave no verdict: ${failure}.`;
  return objections[0] && safeText(objections[0], PROBLEM_CHARS);
}
