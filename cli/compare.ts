import { Command, InvalidArgumentError } from "commander";
import { packagePath } from "../app/paths.ts";
import { SetupError } from "../domain/errors.ts";
import type { CompareOptions } from "../lab/compare/compare-files.ts";
import { printable, printableLines } from "../lab/replay/reports/printable.ts";
import { TICKET_FLAGS } from "../lab/tickets/flags.ts";
import { BAD_INPUT, FAILED } from "./exit-codes.ts";
import { liveModels } from "./live-models.ts";
import { replayCommand, wholeUpTo } from "./replay.ts";

const MOST_ROUNDS = 5;
const DEMO_TICKETS = ["broad", "narrow"].map((name) =>
  packagePath("demo", "tickets", `${name}.jsonl`),
);

const AS_IN_REPLAY = [
  "shop",
  "articles",
  "roster",
  "acceptOffers",
  "live",
  "maxCost",
  "maxTokens",
  "json",
  ...TICKET_FLAGS.map(({ key }) => key),
];

type Flags = Omit<CompareOptions, "models" | "onTicket" | "onProblem"> & {
  live?: boolean;
  json?: boolean;
};

export const compareCommand: Command = new Command("compare")
  .description("replay the same tickets on each topology, and compare what they pass and spend")
  .argument("[tickets...]", "files and folders; by default, the demo's tickets")
  .option("--config <file>", "the settings, as in DESK_CONFIG; their topology is ignored")
  .option("--rounds <n>", "how many rounds a debate may have", wholeUpTo(MOST_ROUNDS), 2)
  .option("--price <input,output>", "the model's US dollars for a million tokens", price)
  .option("--html <file>", "write a page with charts")
  .action(compare);

for (const option of replayCommand.options) {
  if (AS_IN_REPLAY.includes(option.attributeName())) compareCommand.addOption(option);
}

/** A ticket that a topology fails is a finding, so only a broken guarantee or the cap fails the run. */
async function compare(given: string[], { live, json, ...flags }: Flags): Promise<void> {
  const models = live ? await liveModels() : undefined;
  const { compareFiles } = await import("../lab/compare/compare-files.ts");
  const { terminalReport } = await import("../lab/compare/terminal.ts");
  const status = (line: string): unknown =>
    process.stderr.isTTY && process.stderr.write(`\r${line}\x1b[K`);
  try {
    const comparison = await compareFiles(given.length > 0 ? given : DEMO_TICKETS, {
      ...flags,
      models,
      onTicket: (done) => status(`Tickets compared: ${done}`),
      onProblem(problem: string): void {
        status("");
        console.error(printable(problem));
        process.exitCode = BAD_INPUT;
      },
    }).finally(() => status(""));

    const { rows, stopped } = comparison;
    console.log(json ? printable(JSON.stringify(comparison)) : terminalReport(comparison));
    if (stopped && json) console.error(`The run stopped early: ${stopped}.`);
    const broken = rows.some(({ violations }) => Object.keys(violations).length > 0);
    if (stopped || broken) process.exitCode ??= FAILED;
  } catch (error) {
    // The message may quote a file's name or its header.
    throw error instanceof SetupError ? new SetupError(printableLines(error.message)) : error;
  }
}

function price(text: string): CompareOptions["price"] {
  const amounts = text
    .split(",")
    .map((it) => (/^(\d+(\.\d+)?|\.\d+)$/.test(it.trim()) ? Number(it) : undefined));
  const [input, output] = amounts;
  if (amounts.length === 2 && input !== undefined && output !== undefined) return { input, output };
  throw new InvalidArgumentError(
    "It must be two amounts, for input and output, such as 0.40,1.60.",
  );
}
