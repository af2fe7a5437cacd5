import { Command, Option } from "commander";
import { packagePath } from "../app/paths.ts";
import { SetupError } from "../domain/errors.ts";
import { printableLines } from "../lab/replay/reports/printable.ts";
import type { SimulateFilesOptions } from "../lab/simulate/simulate-files.ts";
import type { CastFlags } from "./cast.ts";
import { FAILED } from "./exit-codes.ts";
import { withSimulationOptions } from "./simulation-options.ts";

type Flags = SimulateFilesOptions & CastFlags & { stub?: boolean };

export const simulateCommand: Command = withSimulationOptions(
  new Command("simulate")
    .description("have a model play customers against the desk in a sandbox, and grade the results")
    .argument("[scenarios...]", "YAML files and folders; by default, the demo's scenarios")
    .option("--live", "fail if no model is configured, and do not fall back on the stub")
    .addOption(
      new Option("--stub", "call no model: play the scripted lines against the stub").conflicts([
        "live",
        "customerModel",
        "customerBaseUrl",
      ]),
    ),
  ["shop", "articles"],
).action(simulate);

async function simulate(given: string[], flags: Flags): Promise<void> {
  const { simulateFiles } = await import("../lab/simulate/simulate-files.ts");
  const paths = given.length > 0 ? given : [packagePath("demo", "scenarios")];
  const cast = flags.stub ? {} : await (await import("./cast.ts")).castOf(flags);
  process.stdout.on("error", () => process.exit(FAILED));
  try {
    const { tally, stopped } = await simulateFiles(paths, flags, cast, process);
    if (stopped && flags.json) console.error(`The run stopped early: ${stopped}.`);
    if (tally.failed + tally.problems > 0 || stopped) process.exitCode = FAILED;
  } catch (error) {
    // The message may quote a file.
    throw error instanceof SetupError ? new SetupError(printableLines(error.message)) : error;
  }
}
