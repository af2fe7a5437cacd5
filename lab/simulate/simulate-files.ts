import { DEMO_SHOP } from "../../app/paths.ts";
import { loadRoster } from "../../app/roster-module.ts";
import { readSettingsFile } from "../../app/settings-file.ts";
import { readShopFile } from "../../integrations/shop-file/shop-file.ts";
import type { Output } from "../replay/reports/reports.ts";
import type { Cast } from "./play.ts";
import { readScenarios } from "./scenario-files.ts";
import { type RunOptions, type Simulated, simulate } from "./simulate.ts";

export interface SimulateFilesOptions extends RunOptions {
  shop?: string;
  articles?: string;
  config?: string;
  /** The path of a module that exports the team. */
  roster?: string;
}

/** Plays the scenarios of files and folders into every report that was asked for. */
export async function simulateFiles(
  paths: string[],
  options: SimulateFilesOptions,
  cast: Cast,
  output: Output,
): Promise<Simulated> {
  const { shop = DEMO_SHOP, config, roster } = options;
  const records = readShopFile(shop);
  const scenarios = readScenarios(paths, records);
  const desk = {
    roster: await loadRoster(roster),
    settings: config === undefined ? undefined : readSettingsFile(config),
    shop: () => records,
    articlesDir: options.articles,
  };
  const inputs = [...scenarios.map(({ origin }) => origin.file), shop, config, roster];
  return simulate(scenarios, { ...options, desk, cast, inputs }, output);
}
