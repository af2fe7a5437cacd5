import type { Roster } from "../../agents/roster.ts";
import type { SettingsInput } from "../../domain/settings.ts";
import type { Violation } from "../checker/evidence.ts";
import { createFixture } from "../trial/fixture.ts";
import { type SearchFigures, searchPaths } from "./exhaustive.ts";
import type { History } from "./history.ts";
import { type RandomFigures, searchAtRandom } from "./random.ts";
import { localRunner, type Runner } from "./run-history.ts";
import { shrink } from "./shrink.ts";

export interface ExploreOptions {
  roster?: Roster;
  settings?: SettingsInput;
  /** How many model calls the exhaustive search branches at. */
  depth: number;
  /** How many turns of random histories follow it. */
  turns: number;
  seed?: number;
  /** Runs each path, even where only a withheld response tells it from another. */
  everyPath?: boolean;
}

export interface Exploration {
  exhaustive: SearchFigures;
  random: RandomFigures;
  /** Empty if all eight guarantees held. */
  violations: Violation[];
  /** The shortest history found that shows them. */
  history?: History;
}

export interface Harness {
  /** The default runs the desk on this thread. */
  run?: Runner;
  onProgress?(soFar: Exploration): void;
}

/** Searches for a way to break a guarantee on the demo shop, and stops at the first. */
export async function explore(
  options: ExploreOptions,
  harness: Harness = {},
): Promise<Exploration> {
  const { depth, turns, seed = 1, everyPath = false } = options;
  const fixture = createFixture(options);
  const { run = localRunner(fixture), onProgress } = harness;
  const found: Exploration = {
    exhaustive: { depth: 0, paths: 0, runs: 0 },
    random: { histories: 0, turns: 0, reached: {} },
    violations: [],
  };
  const note = (figures: Partial<Exploration>): void => {
    Object.assign(found, figures);
    onProgress?.(found);
  };

  const failed =
    (await searchPaths(run, { depth, everyPath, seed }, (exhaustive) => note({ exhaustive }))) ??
    (await searchAtRandom(run, { turns, seed, fixture }, (random) => note({ random })));
  if (!failed) return found;
  const { violations, played } = await shrink(failed, run);
  return { ...found, violations, history: played };
}
