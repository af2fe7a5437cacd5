import { createHash } from "node:crypto";
import { messageOf } from "../../domain/errors.ts";
import type { EventType, TicketEvent } from "../../domain/events.ts";
import type { Violation } from "../checker/evidence.ts";
import type { Fixture } from "../trial/fixture.ts";
import type { Move } from "../trial/moves.ts";
import type { Start } from "../trial/subject.ts";
import { Trial } from "../trial/trial.ts";
import type { History } from "./history.ts";
import { coreMoves } from "./menu.ts";
import { Player } from "./player.ts";

export interface Job {
  history: History;
  /** Asks for `next` in the result. */
  branch?: boolean;
}

export interface Run {
  violations: Violation[];
  played: History;
  /** How often each type of event, and each state of an offer, came about. */
  reached: Record<string, number>;
  /** Where the history can be taken further: the first model call that it left to the stub. */
  next?: {
    step: number;
    moves: Move[];
    /** Equal for two runs whose logs differ only in what the desk withheld. */
    fingerprint: string;
  };
}

/** Runs a history, here or on another thread. */
export type Runner = (job: Job) => Promise<Run>;

/** Runs one at a time, so that no history spends its deadlines waiting for another. */
export function localRunner(fixture: Fixture, start?: Start): Runner {
  let last: Promise<unknown> = Promise.resolve();
  return (job) => {
    const run = last.then(() => runHistory(job, fixture, start));
    last = run.catch(() => {});
    return run;
  };
}

async function runHistory({ history, branch }: Job, fixture: Fixture, start?: Start): Promise<Run> {
  const player: Player = new Player(history, () => trial);
  const trial = await Trial.begin(fixture, { fault: player.fault, start });
  try {
    const failures: Violation[] = [];
    await player.play().catch((error: unknown) => {
      failures.push({ guarantee: "answered", detail: `an action failed: ${messageOf(error)}` });
    });
    const { violations, evidence } = await trial.check();
    const events = evidence.tickets.flatMap((ticket) => ticket.events);
    const next = branch ? player.next : undefined;
    return {
      violations: [...failures, ...violations],
      played: player.played,
      reached: tally(events),
      next: next && {
        step: next.step,
        moves: coreMoves(next.request),
        fingerprint: fingerprintOf(events),
      },
    };
  } finally {
    await trial.close();
  }
}

function tally(events: TicketEvent[]): Run["reached"] {
  const counts: Run["reached"] = {};
  for (const event of events) {
    const name = event.type === "offer_changed" ? `offer_${event.change.status}` : event.type;
    counts[name] = (counts[name] ?? 0) + 1;
  }
  return counts;
}

/** The events that say that the response before them was thrown away, and why. */
const DISCARDS: (EventType | undefined)[] = ["slipped", "fell_back", "worker_stopped"];

/** A correction's wording changes how many tokens follow it, so those are left out too. */
function fingerprintOf(events: TicketEvent[]): string {
  const comparable = events.map((event, index) => {
    if (DISCARDS.includes(event.type)) return event.type;
    if (event.type !== "model_called") return event;
    return DISCARDS.includes(events[index + 1]?.type) ? event.agent : [event.output, event.error];
  });
  return createHash("sha256").update(JSON.stringify(comparable)).digest("base64");
}
