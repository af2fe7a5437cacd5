import { buildTeam, type Team } from "../../agents/team.ts";
import type { DeskSetup } from "../../app/setup.ts";
import type { Settings } from "../../domain/settings.ts";
import type { Guarantee } from "../checker/evidence.ts";
import { CALLS_PER_ROUND, debateTeam } from "./debate.ts";
import { summaryTeam } from "./summaries.ts";
import { transcriptTeam } from "./transcript.ts";

/** A way of arranging the same roster, under the same coordinator. */
export interface Shape {
  name: string;
  about: string;
  /** Set on the shapes that exist only here: the guarantee that each gives up by its nature. */
  givesUp?: Guarantee;
  /** The setup for one ticket. */
  configure(base: DeskSetup): DeskSetup;
}

function arrange(
  base: DeskSetup,
  changes: Partial<Settings>,
  teamOf: (it: DeskSetup) => Team = buildTeam,
): DeskSetup {
  const setup = { ...base, settings: { ...base.settings, ...changes } };
  return { ...setup, team: teamOf(setup) };
}

export const handoff: Shape = {
  name: "handoff",
  about: "Specialists pass the ticket on, with references to the sources.",
  configure: (base) => arrange(base, { topology: "handoff" }),
};

export const single: Shape = {
  name: "single",
  about: "One agent has every tool, and one context.",
  configure: (base) => arrange(base, { topology: "single" }),
};

export const supervisor: Shape = {
  name: "supervisor",
  about: "A lead keeps the conversation, and calls the specialists as tools.",
  configure: (base) => arrange(base, { topology: "supervisor" }),
};

export function debate(rounds: number): Shape {
  return {
    name: "debate",
    about: `The single agent proposes and a critic objects, for up to ${rounds} round${rounds === 1 ? "" : "s"} a turn.`,
    givesUp: "lossless",
    configure(base: DeskSetup): DeskSetup {
      const { limits } = base.settings;
      // The debate must not use up the calls that the proposer needs for its look-ups.
      const modelCallsPerTurn = limits.modelCallsPerTurn + rounds * CALLS_PER_ROUND;
      return arrange(base, { topology: "single", limits: { ...limits, modelCallsPerTurn } }, (it) =>
        debateTeam(it, rounds),
      );
    },
  };
}

export const transcript: Shape = {
  name: "handoff-transcript",
  about: "Handoffs that pass every reply, tool call and result.",
  givesUp: "lossless",
  configure: (base) => arrange(base, { topology: "handoff" }, transcriptTeam),
};

export const summaries: Shape = {
  name: "handoff-summary",
  about: "Handoffs that pass a model's summary, and nothing else.",
  givesUp: "lossless",
  configure: (base) => arrange(base, { topology: "handoff" }, summaryTeam),
};
