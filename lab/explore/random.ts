import fc from "fast-check";
import type { Fixture } from "../trial/fixture.ts";
import { histories } from "./histories.ts";
import type { Run, Runner } from "./run-history.ts";

/** A history has about this many turns. It only sizes the batches. */
const TYPICAL_TURNS = 12;
const LARGEST_BATCH = 200;

export interface RandomFigures {
  histories: number;
  /** The customers' messages that were answered. */
  turns: number;
  /** How often each type of event, and each state of an offer, came about. */
  reached: Run["reached"];
}

/** Runs random histories until enough turns are done. Returns the first run that fails. */
export async function searchAtRandom(
  run: Runner,
  { turns, seed, fixture }: { turns: number; seed: number; fixture: Fixture },
  report: (figures: RandomFigures) => void,
): Promise<Run | undefined> {
  const arbitrary = histories(fixture);
  const figures: RandomFigures = { histories: 0, turns: 0, reached: {} };
  for (let batch = 0; figures.turns < turns; batch += 1) {
    // Batches start small, so that a flaw that is easy to find is found at once.
    const needed = Math.ceil((turns - figures.turns) / TYPICAL_TURNS);
    const numRuns = Math.min(LARGEST_BATCH, 4 * (batch + 1), needed);
    const drawn = fc.sample(arbitrary, { seed: seedOf(seed, batch), numRuns, unbiased: true });
    for (const result of await Promise.all(drawn.map((history) => run({ history })))) {
      for (const [name, count] of Object.entries(result.reached)) {
        figures.reached[name] = (figures.reached[name] ?? 0) + count;
      }
      figures.histories += 1;
      figures.turns = figures.reached.turn_ended ?? 0;
      report(figures);
      if (result.violations.length > 0) return result;
    }
    // Settings can refuse every message, and then no number of histories would be enough.
    if (figures.histories >= LARGEST_BATCH && figures.turns === 0) break;
  }
  return undefined;
}

/** Neighbouring seeds must not share batches. */
function seedOf(seed: number, batch: number): number {
  return Math.imul(seed, 0x9e3779b1) ^ batch;
}
