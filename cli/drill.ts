import { availableParallelism } from "node:os";
import { Command, InvalidArgumentError, Option } from "commander";
import { DeskError } from "../domain/errors.ts";
import type { SettingsInput } from "../domain/settings.ts";
import type { DrillResult } from "../lab/drills/drill.ts";
import { FAILED } from "./exit-codes.ts";
import { rosterOption } from "./roster-option.ts";

const DEFAULT_COLUMNS = 150;
const MOST_JOBS = 64;
/** How often progress is written over its own line, and how often to a log. */
const PROGRESS_MS = { terminal: 200, log: 10_000 };

interface Flags {
  json?: boolean;
  explore?: boolean;
  depth: number;
  turns: number;
  seed: number;
  jobs: number;
  everyPath?: boolean;
  topology?: SettingsInput["topology"];
  config?: string;
  roster?: string;
}

const EXPLORER_OPTIONS = [
  numberOption("--depth <calls>", "model calls to branch at", 5, [0, 10]),
  numberOption("--turns <count>", "turns of random histories", 100_000, [0, 1e9]),
  numberOption("--seed <number>", "picks the random histories", 1, [0, 2 ** 31 - 1]),
  numberOption("--jobs <count>", "threads", Math.min(availableParallelism(), MOST_JOBS), [
    1,
    MOST_JOBS,
  ]),
  new Option("--every-path", "also run the paths that only a withheld response tells apart"),
  new Option("--topology <name>", "the topology to explore, in place of the configured one"),
  new Option("--config <file>", "a YAML file of settings"),
];

export const drillCommand: Command = new Command("drill")
  .description("run handoff faults against an unguarded team and against the desk")
  .argument("[names...]", "the drills or .json drill files to run; one alone is told hop by hop")
  .addOption(rosterOption)
  .option("--json", "print one JSON value")
  .option("--explore", "search for a way to break a guarantee, and save it as a drill file")
  .action((names: string[], flags: Flags) => {
    checkUsage(names, flags);
    return flags.explore ? runExplorer(flags) : runDrills(names, flags);
  });

for (const option of EXPLORER_OPTIONS) drillCommand.addOption(option.helpGroup("With --explore:"));

function numberOption(
  flags: string,
  description: string,
  fallback: number,
  [least, most]: [number, number],
): Option {
  return new Option(flags, description).default(fallback).argParser((text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  });
}

function checkUsage(names: string[], { explore }: Flags): void {
  const given = EXPLORER_OPTIONS.find(
    (option) => drillCommand.getOptionValueSource(option.attributeName()) === "cli",
  );
  if (given && !explore) throw new DeskError("invalid_request", `${given.long} needs --explore.`);
  if (explore && names.length > 0) {
    throw new DeskError("invalid_request", "--explore takes no drill names.");
  }
}

async function runDrills(names: string[], { json, ...flags }: Flags): Promise<void> {
  const { loadRoster } = await import("../app/roster-module.ts");
  const { DRILLS, findDrill } = await import("../lab/drills/catalogue.ts");
  const { runDrill } = await import("../lab/drills/drill.ts");
  const { drillStory, tableHead, tableRow, tally } = await import("../lab/drills/report.ts");
  const { readDrill } = await import("../lab/explore/drill-file.ts");
  const named = names.map((name) => (/\.json$/i.test(name) ? readDrill(name) : findDrill(name)));
  const drills = named.length > 0 ? named : DRILLS;
  const roster = await loadRoster(flags.roster);
  const columns = process.stdout.columns || DEFAULT_COLUMNS;
  const print = (text: string): unknown => json || console.log(text);

  const results: DrillResult[] = [];
  print(tableHead(columns));
  for (const drill of drills) {
    const result = await runDrill(drill, roster);
    results.push(result);
    print(tableRow(result, columns));
    if (drills.length === 1) print(`\n${drillStory(result)}`);
  }
  print(`\n${tally(results)}`);
  if (json) console.log(JSON.stringify({ drills: results }));
  if (results.some(({ guarded }) => !guarded.ok)) process.exitCode = FAILED;
}

async function runExplorer(flags: Flags): Promise<void> {
  const { loadRoster } = await import("../app/roster-module.ts");
  const { parseSettings, readSettingsFile } = await import("../app/settings-file.ts");
  const { saveDrill } = await import("../lab/explore/drill-file.ts");
  const { explore } = await import("../lab/explore/explore.ts");
  const { progressLine, summary } = await import("../lab/explore/report.ts");
  const { exploreOnThreads } = await import("../lab/explore/threads.ts");
  const { config, depth, turns, seed, jobs, everyPath } = flags;
  const settings = {
    ...(config !== undefined && readSettingsFile(config)),
    ...(flags.topology !== undefined && { topology: flags.topology }),
  };
  const { topology } = parseSettings(settings, "The command");
  const roster = await loadRoster(flags.roster);

  const threads =
    jobs > 1 ? exploreOnThreads(jobs, { settings, rosterModule: flags.roster }) : undefined;
  const progress = showProgress();
  const found = await explore(
    { settings, roster, depth, turns, seed, everyPath },
    { run: threads?.run, onProgress: (soFar) => progress.show(progressLine(soFar, turns)) },
  ).finally(() => {
    progress.clear();
    return threads?.stop();
  });

  const { history, violations } = found;
  const file = history && saveDrill(".", { history, violations, settings });
  if (flags.json) console.log(JSON.stringify({ ok: !file, topology, seed, ...found, file }));
  else console.log(summary(found, seed));
  if (!file) return;
  const again = flags.roster === undefined ? file : `${file} --roster ${flags.roster}`;
  console.error(`The shortest case is saved. To run it again: npm run drill -- ${again}`);
  process.exitCode = FAILED;
}

function showProgress(): { show(line: string): void; clear(): void } {
  const { stderr } = process;
  const wipe = stderr.isTTY ? "\r\x1b[K" : "";
  let due = 0;
  return {
    show(line: string): void {
      if (Date.now() < due) return;
      due = Date.now() + (stderr.isTTY ? PROGRESS_MS.terminal : PROGRESS_MS.log);
      stderr.write(stderr.isTTY ? wipe + line : `${line}\n`);
    },
    clear: () => void stderr.write(wipe),
  };
}
