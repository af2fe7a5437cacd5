import { messageOf } from "../../domain/errors.ts";
import { shareAmong, type Work } from "../threads.ts";
import type { Entry } from "../tickets/ticket.ts";
import { type Job, replayEntry } from "./entry.ts";
import type { Plan } from "./plan.ts";
import type { Replayed } from "./result.ts";

/** Entries read ahead for each hand, so that a thread that is slow or starting holds up no other. */
const AHEAD = 8;

type Hand = Work<Job, Replayed[]>;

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
  const hands = [...backedBy(here, helpers), ...Array<Hand>(concurrency).fill(here)];
  const replay = shareAmong(hands);
  const held = helpers.length > 0 ? AHEAD * hands.length : concurrency;
  const running: Promise<Replayed[]>[] = [];
  for await (const entry of entries) {
    if (plan.live?.spending.stopped) break;
    running.push(replay({ entry, at }));
    if (running.length >= held) yield* (await running.shift()) ?? [];
  }
  for (const replayed of running) yield* await replayed;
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
