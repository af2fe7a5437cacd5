import type { Models } from "../../agents/models/models.ts";
import type { TokenUse } from "../../domain/cost.ts";
import { messageOf } from "../../domain/errors.ts";
import { withRealWaits } from "../replay/entry.ts";
import type { Replayed } from "../replay/result.ts";
import type { Spending } from "../replay/spending.ts";
import type { Fixture } from "../trial/fixture.ts";
import { type Conversation, converse } from "./converse.ts";
import { modelPlayer, scriptedPlayer } from "./players.ts";
import type { Simulation } from "./simulation.ts";

const SCRIPTS = "scripted lines";

/** The models of a run. Without them, the desk has the stub and the customers have their scripts. */
export interface Cast {
  desk?: Models;
  customer?: Models;
}

export interface PlayOptions {
  cast: Cast;
  spending: Spending;
  maxTurns: number;
}

export interface Played extends Conversation {
  customerCalls: TokenUse[];
  /** The spending cap refused one of its calls. */
  cutShort?: boolean;
}

/** Who plays the customer, or nothing if it takes a model and there is none. */
export function playerOf({ wants, script }: Simulation, { customer }: Cast): string | undefined {
  return wants && customer ? customer().name : script && SCRIPTS;
}

/** It never rejects: one conversation that cannot be played must not end the others. */
export async function play(
  simulation: Simulation,
  fixture: Fixture,
  { cast, spending, maxTurns }: PlayOptions,
): Promise<Played> {
  const { wants, script = { lines: [] }, customerId } = simulation;
  const customerCalls: TokenUse[] = [];
  let cutShort = false;
  const metered = (models: Models): Models =>
    spending.meter(models, () => {
      cutShort = true;
    });
  const desk = cast.desk && metered(cast.desk);
  const player =
    wants && cast.customer
      ? modelPlayer(metered(cast.customer)(), {
          wants,
          signedIn: customerId !== undefined,
          timeoutMs: fixture.setup.settings.limits.modelTimeoutMs,
          calls: customerCalls,
        })
      : scriptedPlayer(script);
  // A script is always played to its end, with room for a yes after each line.
  const turns = Math.max(maxTurns, wants && cast.customer ? 0 : 2 * script.lines.length);
  const live = desk && { models: (): Models => desk, start: withRealWaits };
  const conversation = await converse(simulation, {
    fixture,
    player,
    maxTurns: turns,
    ...live,
  }).catch(
    (error: unknown): Conversation => ({
      ...{ ok: false, failures: [], violations: [], events: [] },
      unfinished: `it could not be played: ${messageOf(error)}`,
    }),
  );
  const capped = cutShort
    ? { cutShort, ok: false, unfinished: "the spending cap was reached" }
    : {};
  return { ...conversation, customerCalls, ...capped };
}

/** The verdict on all of a simulation's runs. It has none if the spending cap left one unplayed. */
export function verdictOn({ id, origin }: Simulation, all: (Played | undefined)[]): Replayed[] {
  const runs = all.flatMap((run) => (run && !run.cutShort ? run : []));
  const shown = runs.find(({ ok }) => !ok) ?? runs[0];
  if (!shown || runs.length < all.length) return [];
  const unfinished = runs.find((run) => run.unfinished)?.unfinished;
  if (unfinished) return [{ kind: "problem", origin, message: `${id}: ${unfinished}` }];
  return [
    {
      ...shown,
      kind: "fresh",
      id,
      origin,
      runs: runs.length,
      passes: runs.filter(({ ok }) => ok).length,
      calls: runs.flatMap(({ outcome }) => outcome?.calls ?? []),
      customerCalls: runs.flatMap(({ customerCalls }) => customerCalls),
    },
  ];
}
