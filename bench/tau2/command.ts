import { Command, Option } from "commander";
import { type CastFlags, castOf } from "../../cli/cast.ts";
import { BAD_INPUT, FAILED } from "../../cli/exit-codes.ts";
import { withSimulationOptions } from "../../cli/simulation-options.ts";
import { DeskError } from "../../domain/errors.ts";
import { printable, printableLines } from "../../lab/replay/reports/printable.ts";
import { runTau2, type Tau2Options } from "./run.ts";

export const tau2Command: Command = withSimulationOptions(
  new Command("tau2")
    .description("play τ²-bench's retail tasks, and grade them")
    .requiredOption("--data <folder>", "holds the published db.json and tasks.json")
    .addOption(new Option("--oracle", "play each task's expected writes").conflicts("live"))
    .option("--live", "use the configured model, for the desk and the customers"),
).action(tau2);

/** A task that a model fails is a finding. One that the oracle fails is a fault of the desk. */
async function tau2({ json, ...flags }: Tau2Options & CastFlags): Promise<void> {
  const { stdout, stderr } = process;
  try {
    const cast = flags.live ? await castOf(flags) : {};
    const output = { stdout: json ? stderr : stdout, stderr };
    const { tally, stopped, notPassed: failed } = await runTau2(flags, cast, output);
    const { passed, problems, violations } = tally;
    if (json)
      console.log(printable(JSON.stringify({ tasks: passed + failed.length, passed, failed })));
    else if (failed.length > 0) console.log(printable(`Not passed: ${failed.join(",")}`));
    if (stopped || problems > 0 || violations.size > 0 || (flags.oracle && failed.length > 0)) {
      process.exitCode = FAILED;
    }
  } catch (error) {
    if (!(error instanceof DeskError)) throw error;
    const { code, message } = error;
    console.error(printableLines(message));
    if (json) console.log(printable(JSON.stringify({ error: { code, message } })));
    process.exitCode = BAD_INPUT;
  }
}
