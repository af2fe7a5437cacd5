import { Command, InvalidArgumentError, Option } from "commander";
import { packagePath } from "../app/paths.ts";
import { SetupError } from "../domain/errors.ts";
import type { ReplayOptions } from "../lab/replay/replay-files.ts";
import { printableLines } from "../lab/replay/reports/printable.ts";
import { TICKET_FLAGS } from "../lab/tickets/flags.ts";
import { BAD_INPUT, FAILED } from "./exit-codes.ts";
import { liveModels } from "./live-models.ts";
import { rosterOption } from "./roster-option.ts";

type Flags = Omit<ReplayOptions, "models"> & { live?: boolean };

export const replayCommand: Command = new Command("replay")
  .description("replay tickets and recordings in a sandbox, and forecast how they would end")
  .argument("[paths...]", "files and folders; by default, the demo's tickets")
  .option("--shop <file>", "the shop's records, which are only read; by default, the demo's")
  .option("--articles <folder>", "the help articles; by default, the demo's")
  .option("--config <file>", "the settings, as in DESK_CONFIG")
  .addOption(rosterOption)
  .option("--against <file>", "also run under these settings, and list what would change")
  .option("--accept-offers", "accept each offer for the customer")
  .option("--repeat <k>", "run each ticket k times, and report pass^k", wholeUpTo(1_000), 1)
  .option("--concurrency <n>", "how many tickets the main thread runs at once", wholeUpTo(64), 4)
  .addOption(
    new Option("--jobs <count>", "threads, on the stub (default: 2 for a long run, or else 1)")
      .argParser(wholeUpTo(64))
      .conflicts("live"),
  )
  .option("--live", "use the model that OPENAI_API_KEY and its kin name, and not the stub")
  .option("--max-cost <dollars>", "stop a live run at this cost (default: 5)", dollars)
  .option(
    "--max-tokens <n>",
    "stop a live run at this many tokens (default: 1000000 if the model has no price)",
    wholeUpTo(1e12),
  )
  .option("--update", "rewrite the recordings that now replay differently")
  .option("--junit <file>", "write a JUnit report")
  .option("--html <file>", "write a page with charts and transcripts")
  .option("--json", "print one JSON value")
  .action(replay);

for (const { flag, help, choices } of TICKET_FLAGS) {
  const option = new Option(flag, help).helpGroup("Reading files:");
  replayCommand.addOption(choices ? option.choices(choices) : option);
}

async function replay(given: string[], { live, ...flags }: Flags): Promise<void> {
  (await import("../app/runtime.ts")).tuneRuntime("tight");
  const { replayFiles } = await import("../lab/replay/replay-files.ts");
  const paths = given.length > 0 ? given : [packagePath("demo", "tickets")];
  const models = live ? await liveModels() : undefined;
  // As with `| head`: nobody is reading, so there is nothing more to do.
  process.stdout.on("error", () => process.exit(FAILED));
  try {
    const { tally, stopped } = await replayFiles(paths, { ...flags, models }, process);
    if (stopped && flags.json) console.error(`The run stopped early: ${stopped}.`);
    if (tally.problems > 0) process.exitCode = BAD_INPUT;
    else if (tally.failed > 0 || stopped) process.exitCode = FAILED;
  } catch (error) {
    // The message may quote a file's name or its header.
    throw error instanceof SetupError ? new SetupError(printableLines(error.message)) : error;
  }
}

export function wholeUpTo(most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from 1 to ${most}.`);
  };
}

function dollars(text: string): number {
  if (/^(\d+(\.\d+)?|\.\d+)$/.test(text) && Number(text) > 0) return Number(text);
  throw new InvalidArgumentError("It must be an amount in US dollars, such as 2.50.");
}
