import { availableParallelism } from "node:os";
import type { Models } from "../../agents/models/models.ts";
import { readSettingsFile } from "../../app/settings-file.ts";
import { sum } from "../../domain/money.ts";
import { readShopFile } from "../../integrations/shop-file/shop-file.ts";
import { JOBS_PER_THREAD, startThreads } from "../threads.ts";
import { findFiles } from "../tickets/files.ts";
import type { TicketFlags } from "../tickets/flags.ts";
import { readTickets } from "../tickets/read.ts";
import type { Job } from "./entry.ts";
import { type Outline, planOf } from "./plan.ts";
import { Progress } from "./reports/progress.ts";
import type { Run } from "./reports/report.ts";
import { type Output, openReports, type ReportOptions } from "./reports/reports.ts";
import type { Replayed } from "./result.ts";
import { replayAll } from "./run.ts";
import { type Cap, Spending } from "./spending.ts";
import { Tally } from "./tally.ts";

const SMALL_BYTES = 1_000_000;
const LONG_RUN = 1_000;
/** Each thread has a desk of its own in memory, and a third would pass 400 MB. */
const DEFAULT_JOBS = 2;

export interface ReplayOptions extends TicketFlags, Cap, ReportOptions {
  shop?: string;
  articles?: string;
  config?: string;
  /** The path of a module that exports the team. */
  roster?: string;
  against?: string;
  /** In place of the stub. */
  models?: Models;
  repeat: number;
  concurrency: number;
  /** Threads, counting the main one. A live run has only that. */
  jobs?: number;
  acceptOffers?: boolean;
  update?: boolean;
}

/** Replays files and folders into every report that was asked for. */
export async function replayFiles(
  paths: string[],
  options: ReplayOptions,
  { stdout, stderr }: Output,
): Promise<Run> {
  const outline = outlineOf(options);
  const plan = await planOf(outline);
  const { settings, models } = plan.fixture.setup;
  plan.live = options.models && {
    models: options.models,
    spending: new Spending(options, settings.prices),
  };
  const records = await countIfSmall(paths, options);
  const progress = new Progress(stderr, records);
  const inputs = [...paths, options.shop, options.config, options.against, options.roster];
  const report = openReports(options, inputs, { stdout, stderr, progress });
  const tally = new Tally();
  const entries = readTickets(paths, { ...options, onBytes: (...at) => progress.read(...at) });
  const others = threadsFor(options, records) - 1;
  const threads =
    others === 0
      ? undefined
      : startThreads<Job, Replayed[]>(others, {
          file: new URL("./thread.js", import.meta.url),
          data: outline,
          youngHeapMb: 24,
        });
  const helpers = threads && Array(others * JOBS_PER_THREAD).fill(threads.run);
  const pace = { concurrency: options.concurrency, helpers };
  try {
    for await (const replayed of replayAll(entries, plan, pace)) {
      tally.add(replayed);
      report.add(replayed);
      progress.show(tally);
    }
  } catch (error) {
    await report.abandon?.();
    throw error;
  } finally {
    progress.clear();
    await threads?.stop();
  }

  const run: Run = {
    tally,
    model: (options.models ?? models)().name,
    prices: settings.prices,
    repeat: options.repeat,
    against: options.against,
    stopped: plan.live?.spending.stopped,
  };
  await report.end(run);
  return run;
}

/** A small file is read in one piece, so its bytes would show a slow run as done from the start. */
async function countIfSmall(paths: string[], flags: TicketFlags): Promise<number | undefined> {
  if (sum(findFiles(paths), ({ size }) => size) > SMALL_BYTES) return undefined;
  let count = 0;
  for await (const _ of readTickets(paths, flags)) count += 1;
  return count;
}

/** A thread takes a second to start and several to warm up, which only a long run wins back. */
function threadsFor({ jobs, models, repeat }: ReplayOptions, records = Infinity): number {
  if (models) return 1;
  return jobs ?? (records * repeat < LONG_RUN ? 1 : Math.min(availableParallelism(), DEFAULT_JOBS));
}

function outlineOf(options: ReplayOptions): Outline {
  const { config, against, shop, articles, repeat, acceptOffers, update } = options;
  return {
    settings: config === undefined ? undefined : readSettingsFile(config),
    against: against === undefined ? undefined : readSettingsFile(against),
    records: shop === undefined ? undefined : readShopFile(shop),
    articlesDir: articles,
    rosterModule: options.roster,
    repeat,
    acceptOffers,
    update,
  };
}
