import type { Models } from "../../agents/models/models.ts";
import { withRealWaits } from "../replay/entry.ts";
import type { Spending } from "../replay/spending.ts";
import type { RecordedTicket } from "../tickets/ticket.ts";
import type { Fixture } from "../trial/fixture.ts";
import { type Attempt, attempt } from "./attempt.ts";
import { type Row, rowOf, type Split, splitOf } from "./figures.ts";
import {
  debate,
  groupChat,
  handoff,
  single,
  summaries,
  supervisor,
  transcript,
  tree,
} from "./shapes.ts";

export interface Plan {
  fixture: Fixture;
  /** Of the debate. */
  rounds: number;
  /** For the tickets that have no time of their own. */
  at?: string;
  acceptOffers?: boolean;
  /** In place of the stub. */
  live?: { models: Models; spending: Spending };
  onTicket?(done: number): void;
}

export interface Comparison {
  model: string;
  live: boolean;
  rows: Row[];
  /** The same tickets with the debate cut off at each round. Round 0 is the single agent. */
  debateByRound: ({ round: number } & Split)[];
  /** How many tickets expect nothing, and so pass if the guarantees hold. */
  ungraded: number;
  /** Why the run ended early, if it did. */
  stopped?: string;
}

/** Runs each ticket on every shape before the next, so that a run cut short still compares like with like. */
export async function compare(
  tickets: AsyncIterable<RecordedTicket> | RecordedTicket[],
  plan: Plan,
): Promise<Comparison> {
  const { fixture, rounds, at, acceptOffers, live } = plan;
  const shorter = Array.from({ length: rounds - 1 }, (_, index) => debate(index + 1));
  const longest = debate(rounds);
  const shown = [handoff, single, supervisor, longest, transcript, summaries, tree, groupChat];
  const results = new Map([...shown, ...shorter].map((shape) => [shape, [] as Attempt[]]));
  const options = {
    at,
    acceptOffers,
    ...(live && { live: live.spending.meter(live.models, () => {}), start: withRealWaits }),
  };

  let [done, ungraded] = [0, 0];
  for await (const ticket of tickets) {
    const attempts = await Promise.all(
      [...results.keys()].map(
        async (shape) => [shape, await attempt(fixture, shape, ticket, options)] as const,
      ),
    );
    // The cap refused a call, which is no fault of the shape that made it.
    if (live?.spending.stopped) break;
    for (const [shape, made] of attempts) results.get(shape)?.push(made);
    ungraded += Number(!expectsAnything(ticket));
    done += 1;
    plan.onTicket?.(done);
  }

  const { settings, models } = fixture.setup;
  return {
    model: (live?.models ?? models)().name,
    live: live !== undefined,
    rows: shown.map((shape) => rowOf(shape, results.get(shape) ?? [], settings.prices)),
    debateByRound: [single, ...shorter, longest].map((shape, round) => ({
      round,
      ...splitOf(results.get(shape) ?? [], settings.prices),
    })),
    ungraded,
    stopped: live?.spending.stopped,
  };
}

function expectsAnything({ expect = {}, meta }: RecordedTicket): boolean {
  return [...Object.values(expect), Object(meta).mentions].some((it) => it !== undefined);
}
