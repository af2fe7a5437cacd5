import { accessSync, constants, mkdirSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import type { Models } from "../../agents/models/models.ts";
import { drawBlueprint } from "../../app/blueprint.ts";
import { parseSettings, readSettingsFile } from "../../app/settings-file.ts";
import { messageOf, SetupError } from "../../domain/errors.ts";
import { sum } from "../../domain/money.ts";
import { findFiles } from "../tickets/files.ts";
import type { TicketFlags } from "../tickets/flags.ts";
import { readTickets } from "../tickets/read.ts";
import { type Stage, setStage } from "../trial/stage.ts";
import { htmlReport } from "./reports/html.ts";
import { jsonReport } from "./reports/json.ts";
import { junitReport } from "./reports/junit.ts";
import { printable } from "./reports/printable.ts";
import { Progress } from "./reports/progress.ts";
import type { Report, Run } from "./reports/report.ts";
import { terminalReport } from "./reports/terminal.ts";
import { place } from "./reports/words.ts";
import { type Plan, replayAll } from "./run.ts";
import { type Cap, Spending } from "./spending.ts";
import { Tally } from "./tally.ts";

const SMALL_BYTES = 1_000_000;

export interface ReplayOptions extends TicketFlags, Cap {
  shop?: string;
  articles?: string;
  config?: string;
  against?: string;
  /** In place of the stub. */
  models?: Models;
  repeat: number;
  concurrency: number;
  acceptOffers?: boolean;
  update?: boolean;
  junit?: string;
  html?: string;
  json?: boolean;
}

export interface Output {
  stdout: NodeJS.WriteStream;
  stderr: NodeJS.WriteStream;
}

/** Replays files and folders into every report that was asked for. */
export async function replayFiles(
  paths: string[],
  options: ReplayOptions,
  { stdout, stderr }: Output,
): Promise<Run> {
  const plan = planOf(options);
  const progress = new Progress(stderr, await countIfSmall(paths, options));
  const print = (text: string, stream = stdout): void => {
    progress.clear();
    stream.write(`${text}\n`);
  };
  const reports = [
    ...fileReports(paths, options),
    options.json ? jsonReport(stdout) : terminalReport(print),
  ];
  const tally = new Tally();
  const entries = readTickets(paths, { ...options, onBytes: (...at) => progress.read(...at) });
  try {
    for await (const replayed of replayAll(entries, plan)) {
      tally.add(replayed);
      if (replayed.kind === "problem") {
        print(printable(`${place(replayed.origin)}: ${replayed.message}`), stderr);
      }
      for (const report of reports) report.add(replayed);
      progress.show(tally);
    }
  } finally {
    progress.clear();
  }

  const { settings, models } = plan.stage.blueprint;
  const run: Run = {
    tally,
    model: (options.models ?? models)().name,
    prices: settings.prices,
    repeat: options.repeat,
    against: options.against,
    stopped: plan.live?.spending.stopped,
  };
  for (const report of reports) await report.end(run);
  return run;
}

/** A small file is read in one piece, so its bytes would show a slow run as done from the start. */
async function countIfSmall(paths: string[], flags: TicketFlags): Promise<number | undefined> {
  if (sum(findFiles(paths), ({ size }) => size) > SMALL_BYTES) return undefined;
  let count = 0;
  for await (const _ of readTickets(paths, flags)) count += 1;
  return count;
}

function planOf(options: ReplayOptions): Plan {
  const { shop, articles, config, against, models } = options;
  const settings = config === undefined ? {} : readSettingsFile(config);
  const stage = setStage({ settings, shop, articlesDir: articles });
  const under = (file: string): Stage => ({
    ...stage,
    blueprint: drawBlueprint(parseSettings(readSettingsFile(file), file)),
  });
  const { prices } = stage.blueprint.settings;
  return {
    ...options,
    stage,
    against: against === undefined ? undefined : under(against),
    live: models && { models, spending: new Spending(options, prices) },
  };
}

function fileReports(
  inputs: string[],
  { junit, html, shop, config, against }: ReplayOptions,
): Report[] {
  const taken = [...inputs, shop, config, against].flatMap((path) => (path ? resolve(path) : []));
  const claim = (path: string): string => {
    if (taken.includes(resolve(path))) {
      throw new SetupError(`${path} is already in use by this run. Give the report another name.`);
    }
    taken.push(resolve(path));
    return writable(path);
  };
  return [
    ...(junit ? [junitReport(claim(junit))] : []),
    ...(html ? [htmlReport(claim(html))] : []),
  ];
}

/** Found out now, and not at the end of a long run. */
export function writable(path: string): string {
  try {
    mkdirSync(dirname(path), { recursive: true });
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing?.isDirectory()) throw new Error("it is a folder");
    accessSync(existing ? path : dirname(path), constants.W_OK);
    return path;
  } catch (cause) {
    throw new SetupError(`Cannot write ${path}: ${messageOf(cause)}`, { cause });
  }
}
