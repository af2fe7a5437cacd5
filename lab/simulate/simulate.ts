import { STUB_MODEL } from "../../agents/models/models.ts";
import { parseSettings } from "../../app/settings-file.ts";
import { SetupError } from "../../domain/errors.ts";
import { shareAmong } from "../hands.ts";
import { Progress } from "../replay/reports/progress.ts";
import type { Run } from "../replay/reports/report.ts";
import { type Output, openReports, type ReportOptions } from "../replay/reports/reports.ts";
import type { Replayed } from "../replay/result.ts";
import { type Cap, Spending } from "../replay/spending.ts";
import { Tally } from "../replay/tally.ts";
import type { FixtureOptions } from "../trial/fixture.ts";
import { fixturesFor } from "./fixtures.ts";
import { type Cast, type Played, play, playerOf, verdictOn } from "./play.ts";
import type { Simulation } from "./simulation.ts";
import { transcriptPath, writeTranscript } from "./transcripts.ts";

/** How a run goes, whatever it plays. */
export interface RunOptions extends Cap, ReportOptions {
  /** The ids to play. The default is all. */
  only?: string[];
  /** Plays only the first so many. */
  limit?: number;
  repeat: number;
  concurrency: number;
  maxTurns: number;
  /** In seconds, for each call to a model. */
  timeout?: number;
  /** A folder. */
  transcripts?: string;
}

export interface SimulateOptions extends RunOptions {
  desk: FixtureOptions;
  cast: Cast;
  /** The files that the run reads, which no report may replace. */
  inputs: (string | undefined)[];
}

export interface Simulated extends Run {
  /** The ids of those that were chosen and did not pass, whatever the reason. */
  notPassed: string[];
}

type Job = () => Promise<Played | undefined>;

/** Plays conversations side by side, and reports on them in their own order. */
export async function simulate(
  all: Simulation[],
  options: SimulateOptions,
  output: Output,
): Promise<Simulated> {
  const { cast, repeat, maxTurns, timeout, transcripts } = options;
  const chosen = choose(all, options);
  const playable = chosen.filter((it) => playerOf(it, cast));
  if (playable.length === 0) throw new SetupError(NO_MODEL);
  const fixtureOf = fixturesFor(options.desk, timeout && 1_000 * timeout);
  const { prices } = parseSettings(options.desk.settings, "The settings");
  const spending = new Spending(options, prices);
  const progress = new Progress(output.stderr, playable.length * repeat);
  const report = openReports(options, options.inputs, { ...output, progress });
  const done = { total: 0, failed: 0, problems: 0, skipped: 0 };

  function jobFor(simulation: Simulation, run: number): Job {
    const fixture = fixtureOf(simulation);
    const path =
      transcripts && transcriptPath(transcripts, simulation, repeat > 1 ? run : undefined);
    return async () => {
      if (spending.stopped) return undefined;
      const played = await play(simulation, fixture, { cast, spending, maxTurns });
      if (path) writeTranscript(path, simulation, played);
      done.total += 1;
      done.failed += Number(!played.ok);
      progress.show(done);
      return played;
    };
  }

  // Every job is made before any starts, so that a bad setting or folder costs nothing.
  const jobs = new Map(
    playable.map((it) => [it, Array.from({ length: repeat }, (_, run) => jobFor(it, run + 1))]),
  );
  const run = shareAmong(Array.from({ length: options.concurrency }, () => (job: Job) => job()));
  const verdicts = chosen.map(async (it): Promise<Replayed[]> => {
    const own = jobs.get(it);
    if (!own) return [{ kind: "skipped", id: it.id, origin: it.origin }];
    return verdictOn(it, await Promise.all(own.map(run)));
  });

  const tally = new Tally();
  const notPassed = new Set(chosen.map(({ id }) => id));
  async function reportInOrder(): Promise<void> {
    for (const verdict of verdicts) {
      for (const it of await verdict) {
        tally.add(it);
        report.add(it);
        if (it.kind === "fresh" && it.ok) notPassed.delete(it.id);
      }
    }
  }
  await Promise.all([reportInOrder(), ...verdicts]).finally(() => progress.clear());

  const ended: Run = {
    ...{ tally, prices, repeat },
    model: cast.desk?.().name ?? STUB_MODEL,
    stopped: spending.stopped,
    playedBy: [...new Set(playable.flatMap((it) => playerOf(it, cast) ?? []))],
  };
  await report.end(ended);
  return { ...ended, notPassed: [...notPassed] };
}

const NO_MODEL =
  "Each of these scenarios needs a model. Set OPENAI_API_KEY, or give a scenario lines under `says`.";

function choose(all: Simulation[], { only, limit }: RunOptions): Simulation[] {
  const ids = new Set(all.map(({ id }) => id));
  const unknown = only?.filter((id) => !ids.has(id)) ?? [];
  if (unknown.length > 0)
    throw new SetupError(`--only: nothing has the id ${unknown.join(" or ")}.`);
  return all.filter(({ id }) => only?.includes(id) ?? true).slice(0, limit);
}
