import { buildTeam, type Team } from "../../agents/team.ts";
import type { DeskSetup } from "../../app/setup.ts";
import type { Settings } from "../../domain/settings.ts";
import type { Guarantee } from "../checker/evidence.ts";
import { CALLS_PER_ROUND, debateTeam } from "./debate.ts";
import { groupChatTeam } from "./group-chat.ts";
import { summaryTeam } from "./summaries.ts";
import { transcriptTeam } from "./transcript.ts";
import { treeTeam } from "./tree.ts";

/** A way of arranging the same roster, under the same coordinator. */
export interface Shape {
  name: string;
  about: string;
  /** The guarantee that it gives up by its nature. */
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

/** The calls that a shape adds must not use up those that the agents need for their look-ups. */
function withMoreCalls({ settings: { limits } }: DeskSetup, more: number): Settings["limits"] {
  return { ...limits, modelCallsPerTurn: limits.modelCallsPerTurn + more };
}

/** For each of two requests, the manager asks, follows a referral, and passes the answer on. */
const MANAGER_CALLS = 6;

export const tree: Shape = {
  name: "tree",
  about: "A lead calls two supervisors: one of research workers, and one of the specialists.",
  configure: (base) =>
    arrange(base, { topology: "supervisor", limits: withMoreCalls(base, MANAGER_CALLS) }, treeTeam),
};

export const groupChat: Shape = {
  name: "group-chat",
  about: "The agents share one thread, and a moderator chooses the speaker of each round.",
  givesUp: "lossless",
  configure(base: DeskSetup): DeskSetup {
    const limits = withMoreCalls(base, base.settings.limits.hopsPerTurn + 1);
    return arrange(base, { topology: "handoff", routing: "model", limits }, groupChatTeam);
  },
};

export function debate(rounds: number): Shape {
  return {
    name: "debate",
    about: `The single agent proposes and a critic objects, for up to ${rounds} round${rounds === 1 ? "" : "s"} a turn.`,
    givesUp: "lossless",
    configure(base: DeskSetup): DeskSetup {
      const limits = withMoreCalls(base, rounds * CALLS_PER_ROUND);
      return arrange(base, { topology: "single", limits }, (it) => debateTeam(it, rounds));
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
