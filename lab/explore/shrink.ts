import type { History, Step } from "./history.ts";
import type { Run, Runner } from "./run-history.ts";

/** Cuts a failing run down until no step, action or move can go with its guarantee still broken. */
export async function shrink(failed: Run, run: Runner): Promise<Run> {
  const guarantee = failed.violations[0]?.guarantee;
  for (const history of smallerThan(failed.played)) {
    const result = await run({ history });
    const violations = result.violations.filter((it) => it.guarantee === guarantee);
    if (violations.length > 0) return shrink({ ...result, violations }, run);
  }
  return failed;
}

/** The biggest cuts come first. */
function* smallerThan(history: History): Generator<History> {
  for (let size = history.length - 1; size > 0; size = size > 4 ? Math.ceil(size / 2) : size - 1) {
    const stride = size > 4 ? size : 1;
    for (let from = 0; from < history.length; from += stride) yield history.toSpliced(from, size);
  }
  for (const [index, step] of history.entries()) {
    for (const simpler of simplerThan(step)) yield history.with(index, simpler);
  }
}

function* simplerThan({ actions, model }: Step): Generator<Step> {
  for (const index of actions.length > 1 ? actions.keys() : []) {
    yield { actions: actions.toSpliced(index, 1), model };
  }
  for (const [index, { meanwhile, move }] of model.entries()) {
    yield { actions, model: model.toSpliced(index, 1) };
    if (meanwhile) yield { actions, model: model.with(index, { move }) };
    if (move) yield { actions, model: model.with(index, { meanwhile }) };
  }
}
