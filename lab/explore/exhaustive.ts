import type { History } from "./history.ts";
import type { Run, Runner } from "./run-history.ts";

/** The second message consents to an offer, if one was just made. The first and third do not. */
export const SCRIPT: History = [
  "I want a refund for ORD-3300",
  "Yes please, and also where is ORD-3305?",
  "yes, but only if I can keep them",
].map((text) => ({ actions: [{ do: "say", who: "cus_demo", text }], model: [] }));

/** Enough to keep every thread busy, and few enough to stop soon after a violation. */
const FORKS_AT_ONCE = 16;

export interface SearchOptions {
  depth: number;
  /** Goes on from each withheld response, and not from one for all that left the same log. */
  everyPath: boolean;
  seed: number;
}

export interface SearchFigures {
  /** How many model calls deep the search has got. */
  depth: number;
  /** The sequences of moves that reach the depth, or after which the model is not called again. */
  paths: number;
  /** How many histories were run and checked to cover them. */
  runs: number;
}

/** A model call to branch at. It stands for `weight` paths that leave the desk in one state. */
interface Fork {
  history: History;
  next: NonNullable<Run["next"]>;
  weight: number;
}

/** Tries every move at every model call, shallowest first. Returns the first run that fails. */
export async function searchPaths(
  run: Runner,
  options: SearchOptions,
  report: (figures: SearchFigures) => void,
): Promise<Run | undefined> {
  const root = await run({ history: SCRIPT, branch: true });
  const figures = { depth: 0, paths: 0, runs: 1 };
  report(figures);
  if (root.violations.length > 0) return root;

  let forks: Fork[] = root.next ? [{ history: SCRIPT, next: root.next, weight: 1 }] : [];
  while (figures.depth < options.depth && forks.length > 0) {
    figures.depth += 1;
    const branch = figures.depth < options.depth;
    const deeper: Fork[] = [];
    for (let from = 0; from < forks.length; from += FORKS_AT_ONCE) {
      const batch = forks.slice(from, from + FORKS_AT_ONCE).map(async (fork) => ({
        weight: fork.weight,
        runs: await Promise.all(branchesOf(fork).map((history) => run({ history, branch }))),
      }));
      for (const { weight, runs } of await Promise.all(batch)) {
        figures.runs += runs.length;
        figures.paths += weight * runs.filter(({ next }) => !next).length;
        report(figures);
        const failed = runs.find(({ violations }) => violations.length > 0);
        if (failed) return failed;
        const open = runs.flatMap(({ played, next }) =>
          next ? { history: played, next, weight } : [],
        );
        deeper.push(...(options.everyPath ? open : merge(open, options.seed + deeper.length)));
      }
    }
    forks = deeper;
  }
  return undefined;
}

function branchesOf({ history, next }: Fork): History[] {
  return next.moves.map((move) =>
    history.map((step, index) =>
      index === next.step ? { ...step, model: [...step.model, { move }] } : step,
    ),
  );
}

/** Keeps one of each set of siblings that left the same log. `turn` varies which. */
function merge(siblings: Fork[], turn: number): Fork[] {
  return [...new Set(siblings.map(({ next }) => next.fingerprint))].flatMap((fingerprint) => {
    const alike = siblings.filter(({ next }) => next.fingerprint === fingerprint);
    const chosen = alike[turn % alike.length];
    return chosen ? { ...chosen, weight: chosen.weight * alike.length } : [];
  });
}
