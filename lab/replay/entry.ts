import { systemClock } from "../../domain/clock.ts";
import { messageOf, SetupError } from "../../domain/errors.ts";
import type { Entry, Origin, RecordedTicket } from "../tickets/ticket.ts";
import type { Fixture } from "../trial/fixture.ts";
import { guarded, type Start } from "../trial/subject.ts";
import { parseRecording, type Recording } from "./exact/recording.ts";
import { acceptRun, type ExactRun, replayRecording } from "./exact/replay.ts";
import { rewriteRecording } from "./exact/rewrite.ts";
import { customerTexts, type FreshRun, replayTicket } from "./fresh.ts";
import { expectsAnything, isOnRoute } from "./grade.ts";
import { type Outcome, outcomeOf } from "./outcome.ts";
import type { Plan } from "./plan.ts";
import type { Replayed, Result } from "./result.ts";

export interface Job {
  entry: Entry;
  /** When a ticket with no time of its own takes place. It is the same for a whole run. */
  at: string;
}

/** A simulated clock would answer a real server's "slow down" by asking again at once. */
export const withRealWaits: Start = (parts) =>
  guarded({ ...parts, clock: { now: () => parts.clock.now(), sleep: systemClock.sleep } });

/** It never rejects: one ticket that cannot be run must not end the others. */
export async function replayEntry({ entry, at }: Job, plan: Plan): Promise<Replayed[]> {
  const { origin } = entry;
  try {
    if (entry.kind === "problem") return [entry];
    if (entry.kind === "recording") return [await exact(parseRecording(entry.value), origin, plan)];
    if (customerTexts(entry.ticket).length === 0) return [{ kind: "skipped", origin }];
    return await fresh(entry.ticket, at, origin, plan);
  } catch (error) {
    const prefix = error instanceof SetupError ? "" : "it could not be replayed: ";
    return [{ kind: "problem", origin, message: prefix + messageOf(error) }];
  }
}

/** A ticket that the spending cap cut short has no verdict. */
async function fresh(
  ticket: RecordedTicket,
  at: string,
  origin: Origin,
  plan: Plan,
): Promise<Result[]> {
  const { fixture, against, acceptOffers, live } = plan;
  let cutShort = false;
  const refused = (): void => {
    cutShort = true;
  };
  const models = live?.spending.meter(live.models, refused);
  const options = {
    at,
    acceptOffers,
    ...(models && { models: () => models, start: withRealWaits }),
  };

  let shown = await replayTicket(fixture, ticket, options);
  const tries = [triedIn(shown)];
  while (tries.length < plan.repeat && !cutShort) {
    const run = await replayTicket(fixture, ticket, options);
    tries.push(triedIn(run));
    if (shown.ok && !run.ok) shown = run;
  }
  const other = against && (await replayTicket(against, ticket, options));
  if (cutShort) return [];

  const { outcome, failures, events } = shown;
  const { expect = {} } = ticket;
  const violations = [
    ...shown.violations,
    ...(other?.violations ?? []).map((it) => ({ ...it, detail: `${it.detail} (--against)` })),
  ];
  const routing = outcome &&
    expect.route !== undefined && {
      expected: [expect.route].flat().toSorted().join(" or "),
      right: isOnRoute(expect, outcome, fixture.setup.settings.topology),
    };
  return [
    {
      kind: "fresh",
      id: ticket.id,
      origin,
      outcome,
      failures,
      violations,
      events,
      ok: shown.ok && violations.length === 0,
      expectsNothing: !expectsAnything(ticket),
      runs: tries.length,
      passes: tries.filter(({ ok }) => ok).length,
      routing: routing || undefined,
      calls: [...tries.flatMap(({ calls }) => calls), ...(other?.outcome?.calls ?? [])],
      against: other?.outcome,
    },
  ];
}

function triedIn({ ok, outcome }: FreshRun): Pick<Result, "ok" | "calls"> {
  return { ok, calls: outcome?.calls ?? [] };
}

async function exact(recording: Recording, origin: Origin, plan: Plan): Promise<Result> {
  const { roster } = plan.fixture.setup;
  const run = await replayRecording(recording, { roster });
  const accepted =
    run.difference && plan.update ? await acceptRun(recording, run, { roster }) : undefined;
  if (accepted) rewriteRecording(origin, accepted);
  const ok = !run.difference || accepted !== undefined;
  const outcome = outcomeOf(run.events, { ...plan.fixture.setup, settings: recording.settings });
  return {
    kind: "exact",
    id: recording.ticketId,
    origin,
    ok,
    outcome,
    events: run.events,
    runs: 1,
    passes: Number(ok),
    failures: ok ? [] : [...explain(recording, run, plan)],
    violations: [],
    calls: outcome.calls,
    against: plan.against && (await outcomeUnder(plan.against, recording)),
    updated: accepted !== undefined,
  };
}

function* explain({ inexact }: Recording, run: ExactRun, { update }: Plan): Generator<string> {
  yield `the first difference is at ${run.difference}`;
  if (inexact) yield "it could not be reproduced when it was exported, either";
  if (run.missing.length > 0) {
    yield `it cannot be updated, since it does not hold ${run.missing.join("; or ")}`;
  } else {
    yield update ? "it cannot be updated: its new log does not replay" : "--update accepts this";
  }
}

/** A recording's model and shop cannot be asked anything new, so it may have no answer. */
async function outcomeUnder(fixture: Fixture, recording: Recording): Promise<Outcome | undefined> {
  const { settings, roster } = fixture.setup;
  const { events, missing } = await replayRecording({ ...recording, settings }, { roster });
  return missing.length === 0 ? outcomeOf(events, fixture.setup) : undefined;
}
