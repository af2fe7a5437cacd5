import type { Command } from "commander";
import { replayCommand, wholeUpTo } from "./replay.ts";

const AS_IN_REPLAY = ["config", "roster", "maxCost", "maxTokens", "junit", "html", "json"];

/** The flags that `simulate` shares with the benchmark that runs on it. */
export function withSimulationOptions(command: Command, fromReplay: string[] = []): Command {
  command
    .option("--only <ids>", "play only these, separated by commas", idList)
    .option("--limit <n>", "play only the first n", wholeUpTo(1e6))
    .option("--repeat <k>", "play each k times, and report pass^k", wholeUpTo(100), 1)
    .option("--concurrency <n>", "how many conversations run at once", wholeUpTo(256), 4)
    .option("--max-turns <n>", "how many messages a customer may write", wholeUpTo(200), 30)
    .option("--timeout <seconds>", "how long to wait for each call to a model", wholeUpTo(600))
    .option(
      "--customer-model <name>",
      "the customer's model (default: CUSTOMER_MODEL, or the desk's)",
    )
    .option("--customer-base-url <url>", "its server (default: CUSTOMER_BASE_URL, or the desk's)")
    .option("--transcripts <folder>", "write each conversation there as it ends");
  for (const option of replayCommand.options) {
    if ([...AS_IN_REPLAY, ...fromReplay].includes(option.attributeName()))
      command.addOption(option);
  }
  return command;
}

function idList(text: string, earlier: string[] = []): string[] {
  return [...earlier, ...text.split(",").map((id) => id.trim())];
}
