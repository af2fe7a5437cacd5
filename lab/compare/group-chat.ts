import { type AgentInputItem, type ModelResponse, Usage } from "@openai/agents";
import { transferToolName } from "../../agents/handoffs.ts";
import { topicList } from "../../agents/prompt.ts";
import type { AgentSpec, Roster } from "../../agents/roster.ts";
import type { Team } from "../../agents/team.ts";
import type { DeskSetup } from "../../app/setup.ts";
import { payloadFor } from "../../coordinator/runs/transfer.ts";
import { textOf } from "./item-text.ts";
import { consult, reader, type Step } from "./rewire.ts";
import { transcriptTeam } from "./transcript.ts";

export const moderator: AgentSpec = reader(
  "moderator",
  `
Several agents share one thread about a customer's ticket. You choose who speaks next.
- Choose the one whose work the customer's latest message needs first. An answer to a question belongs
  to the agent that asked it. A transfer in the thread is a suggestion, which you may overrule.
- Answer with that agent's name, and nothing else.`,
);

/** What the moderator reads after the conversation and the case file. */
export interface Floor {
  /** Who speaks if the moderator names nobody else. */
  next: string;
  speakers: { name: string; handles: string }[];
  /** Every agent's calls and their results since the customer's latest message. */
  thread: string[];
}

const BRIEF = "The case file follows, then the customer's latest message, and last the thread.";

/**
 * Every agent reads the whole thread, and a moderator chooses the speaker of each round. A round ends
 * when its speaker answers or gives up the floor. A change of speaker is a transfer, so the hop cap
 * bounds the rounds.
 */
export function groupChatTeam(setup: DeskSetup): Team {
  /** The last round that has had its speaker chosen. */
  let decided = "";
  return transcriptTeam(setup, async (step, thread) => {
    const { message, ticket } = step.run.sources;
    const round = (hops: number): string => `${message.number} ${hops}`;
    const hops = ticket.turn.transfers.length;
    if (decided === round(hops)) return step.ask(thread);

    const speaker = await choose(step, thread, setup.roster);
    const stays = speaker === step.spec.name;
    decided = round(stays ? hops : hops + 1);
    return stays ? step.ask(thread) : giveFloor(step, speaker, setup);
  });
}

async function choose(step: Step, thread: AgentInputItem[], roster: Roster): Promise<string> {
  const { name: next, handsTo } = step.spec;
  const floor: Floor = {
    next,
    speakers: roster.agents
      .filter(({ name }) => name === next || handsTo.includes(name))
      .map((agent) => ({ name: agent.name, handles: topicList(agent, roster) })),
    thread: thread.slice(thread.findLastIndex(isCustomers) + 1).map(textOf),
  };
  const said = await consult(step, moderator, BRIEF, {
    role: "user",
    content: JSON.stringify(floor),
  });
  const named = said.toLowerCase().match(/\w+/)?.[0];
  return floor.speakers.find(({ name }) => name === named)?.name ?? next;
}

function isCustomers(item: AgentInputItem): boolean {
  return "role" in item && item.role === "user";
}

function giveFloor({ run }: Step, to: string, { router }: DeskSetup): ModelResponse {
  const { agent, topic } = router.route(run.sources.message.text);
  const call = {
    type: "function_call" as const,
    callId: run.turn.log.newId("call"),
    name: transferToolName(to),
    arguments: JSON.stringify(payloadFor(run.turn, agent === to ? topic : "other")),
  };
  run.noteResponse({ output: [call], laterTransfers: [], prose: 0, reasoning: 0 });
  return { output: [call], usage: new Usage() };
}
