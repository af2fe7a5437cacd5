import { messageOf } from "../../domain/errors.ts";
import { sum } from "../../domain/money.ts";
import { shareAmong } from "../hands.ts";
import type { Entry } from "../tickets/ticket.ts";
import { type Job, replayEntry } from "./entry.ts";
import type { Plan } from "./plan.ts";
import type { Replayed } from "./result.ts";

/** Entries read ahead for each hand, so that a thread that is slow or starting holds up no other. */
const AHEAD = 8;
/** A record can be 1 MB, so what is read ahead is bounded by its size too. */
const AHEAD_CHARS = 4_000_000;

type Hand = (job: Job) => Promise<Replayed[]>;

export interface Pace {
  /** How many entries this thread replays at once. */
  concurrency: number;
  /** The hands of other threads, which have the same plan. */
  helpers?: Hand[];
}

/** Replays entries a few at a time, and gives them back in their own order. It holds only those few. */
export async function* replayAll(
  entries: AsyncIterable<Entry>,
  plan: Plan,
  { concurrency, helpers = [] }: Pace,
): AsyncIterable<Replayed> {
  const at = new Date().toISOString();
  const here: Hand = (job) => replayEntry(job, plan);
  const hands = [...Array<Hand>(concurrency).fill(here), ...backedBy(here, helpers)];
  const replay = shareAmong(hands);
  const most = helpers.length > 0 ? AHEAD * hands.length : concurrency;
  const running: { replayed: Promise<Replayed[]>; chars: number }[] = [];
  const isFull = (): boolean =>
    running.length >= most ||
    (running.length >= concurrency && sum(running, ({ chars }) => chars) > AHEAD_CHARS);
  async function* giveBackWhile(holds: () => boolean): AsyncIterable<Replayed> {
    while (running.length > 0 && holds()) yield* (await running.shift()?.replayed) ?? [];
  }

  try {
    for await (const entry of entries) {
      if (plan.live?.spending.stopped) break;
      running.push({ replayed: replay({ entry, at }), chars: charsIn(entry) });
      yield* giveBackWhile(isFull);
    }
    yield* giveBackWhile(() => true);
  } catch (unreadable) {
    yield* giveBackWhile(() => true);
    throw unreadable;
  } finally {
    // A caller that gives up may stop the threads next, which must not look like their failure.
    await Promise.all(running.map(({ replayed }) => replayed));
  }
}

/** A record that is nested too deeply to measure counts as large, and must not end the run. */
function charsIn(entry: Entry): number {
  try {
    return JSON.stringify(entry).length;
  } catch {
    return AHEAD_CHARS;
  }
}

/**
 * What another thread fails to replay is replayed here. So is every recording, since `--update`
 * rewrites a file that others may be in.
 */
function backedBy(here: Hand, helpers: Hand[]): Hand[] {
  let warned = false;
  return helpers.map((helper) => async (job) => {
    if (job.entry.kind !== "ticket") return here(job);
    return helper(job).catch((error: unknown) => {
      if (!warned)
        process.emitWarning(`The main thread took over from another: ${messageOf(error)}`);
      warned = true;
      return here(job);
    });
  });
}
