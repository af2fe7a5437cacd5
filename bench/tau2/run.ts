import { defaultRoster } from "../../agents/default-roster.ts";
import { packagePath } from "../../app/paths.ts";
import { loadRoster } from "../../app/roster-module.ts";
import { readSettingsFile } from "../../app/settings-file.ts";
import type { Output } from "../../lab/replay/reports/reports.ts";
import { layOver } from "../../lab/simulate/fixtures.ts";
import type { Cast } from "../../lab/simulate/play.ts";
import { type RunOptions, type Simulated, simulate } from "../../lab/simulate/simulate.ts";
import { START } from "../../lab/trial/simulation.ts";
import { readData } from "./data.ts";
import { POLICY, shopOf } from "./shop.ts";
import { simulationOf } from "./tasks.ts";

/** The default cap on a run's tokens, for each of its conversations. */
const TOKENS_EACH = 300_000;

export interface Tau2Options extends RunOptions {
  data: string;
  oracle?: boolean;
  /** Settings to lay over the policy's. */
  config?: string;
  roster?: string;
}

export async function runTau2(
  options: Tau2Options,
  cast: Cast,
  output: Output,
): Promise<Simulated> {
  const { config, only, limit = Number.POSITIVE_INFINITY } = options;
  const data = readData(options.data);
  const records = shopOf(data.db, START, data.files.db);
  const roster = (await loadRoster(options.roster)) ?? defaultRoster;
  const oracle = options.oracle ? roster : undefined;
  const conversations = options.repeat * Math.min((only ?? data.tasks).length, limit);
  return simulate(
    data.tasks.map((task) => simulationOf(task, data, oracle)),
    {
      ...options,
      cast,
      maxTokens: options.maxTokens ?? TOKENS_EACH * conversations,
      inputs: [...Object.values(data.files), config, options.roster],
      desk: {
        roster,
        settings: layOver(POLICY, config ? readSettingsFile(config) : {}),
        shop: () => records,
        articlesDir: packagePath("bench", "tau2", "articles"),
      },
    },
    output,
  );
}
