import type { Roster } from "../../agents/roster.ts";
import { messageOf, SetupError } from "../../domain/errors.ts";
import type { AskRemote } from "../../domain/remote.ts";
import type { Evidence, Violation } from "../checker/evidence.ts";
import { type StoryLine, tellStory } from "../story.ts";
import type { ModelFault } from "../trial/faulty-model.ts";
import { createFixture, type FixtureOptions } from "../trial/fixture.ts";
import { Trial, type TrialOptions } from "../trial/trial.ts";
import { unguarded } from "../unguarded/app.ts";

/** States part of the right outcome. `otherwise` says what went wrong if it does not hold. */
export type Expect = (holds: unknown, otherwise: string) => void;

/** One way in which a drill's fault can come. Both teams get the same fault and the same play. */
export interface DrillCase extends FixtureOptions, Pick<TrialOptions, "byMail"> {
  /** Tells the cases of one drill apart. */
  label?: string;
  /** Made anew for each run, so it may keep state, and may reach into the trial. */
  fault?(trial: () => Trial): ModelFault;
  /** Plays the remote agents that its settings name. It too is made anew for each run. */
  remote?(trial: () => Trial): AskRemote;
  /** The right outcome is that the application refuses to start. */
  refusedAtStart?: true;
  play(trial: Trial, expect: Expect): Promise<void>;
}

export interface Drill {
  name: string;
  happens: string;
  rightOutcome: string;
  cases: DrillCase[];
}

export interface CaseResult {
  label?: string;
  violations: Violation[];
  /** The parts of the right outcome that did not come about. */
  unmet: string[];
  story: StoryLine[];
}

export interface SideResult {
  ok: boolean;
  /** One line: the first thing that went wrong, or how it ended. */
  outcome: string;
  cases: CaseResult[];
}

export interface DrillResult extends Omit<Drill, "cases"> {
  guarded: SideResult;
  unguarded: SideResult;
}

type SideOptions = Pick<TrialOptions, "start" | "models"> & Pick<FixtureOptions, "roster">;

/** `roster` replaces the default team, in each case that brings no team of its own. */
export async function runDrill(drill: Drill, roster?: Roster): Promise<DrillResult> {
  const { name, happens, rightOutcome } = drill;
  const ours = await runSide(drill, { roster });
  return {
    name,
    happens,
    rightOutcome,
    guarded: ours,
    unguarded: await runSide(drill, { roster, start: unguarded }),
  };
}

export async function runSide(drill: Drill, options: SideOptions = {}): Promise<SideResult> {
  const results: (CaseResult & { summary: string })[] = [];
  for (const each of drill.cases) results.push(await runCase(each, options));
  const [problem] = results.flatMap(({ violations, unmet }) => [
    ...violations.map(({ guarantee, detail }) => `${guarantee}: ${detail}`),
    ...unmet,
  ]);
  return {
    ok: problem === undefined,
    outcome: problem ?? results[0]?.summary ?? "",
    cases: results.map(({ summary: _, ...result }) => result),
  };
}

async function runCase(
  each: DrillCase,
  options: SideOptions,
): Promise<CaseResult & { summary: string }> {
  const { label } = each;
  let trial: Trial;
  try {
    // The unguarded team has no start-up check, so it is given its roster past the desk's.
    const checked = options.start ? options.roster : (each.roster ?? options.roster);
    const fixture = createFixture({ ...each, roster: checked });
    const setup = { ...fixture.setup, roster: each.roster ?? fixture.setup.roster };
    trial = await Trial.begin(
      { ...fixture, setup },
      {
        ...options,
        byMail: each.byMail,
        fault: each.fault?.(() => trial),
        askRemote: each.remote?.(() => trial),
      },
    );
  } catch (error) {
    if (!(error instanceof SetupError && each.refusedAtStart)) throw error;
    const story = [{ who: "desk", what: messageOf(error) }];
    return { label, violations: [], unmet: [], story, summary: "refused at start" };
  }
  try {
    const unmet: string[] = [];
    await each.play(trial, (holds, otherwise) => holds || unmet.push(otherwise));
    const { violations, evidence } = await trial.check();
    const story = evidence.tickets.flatMap(({ events }) => tellStory(events));
    return { label, violations, unmet, story, summary: summaryOf(evidence) };
  } finally {
    await trial.close();
  }
}

/** How a case ended, read from its log. */
function summaryOf({ tickets, shop }: Evidence): string {
  const events = tickets.flatMap((ticket) => ticket.events);
  const count = (type: string): number => events.filter((event) => event.type === type).length;
  const escalation = events.findLast((event) => event.type === "escalated")?.escalation;
  const paid = shop.entries.filter(({ kind }) => kind === "refund").length;
  let end = count("offer_made") > 0 && count("taken") === 0 ? "offer made" : "answered";
  if (paid > 0) end = paid === 1 ? "paid once" : `${paid} refunds paid`;
  else if (escalation || count("taken") > 0)
    end = `with a person (${escalation?.reason ?? "taken"})`;
  return [count("slipped") > 0 && "corrected", count("turn_resumed") > 0 && "resumed", end]
    .filter(Boolean)
    .join(", ");
}
