import type { AgentOutputItem } from "@openai/agents";
import type { AgentSpec } from "../../agents/roster.ts";
import type { Team } from "../../agents/team.ts";
import type { DeskSetup } from "../../app/setup.ts";
import { buildView, type Sources } from "../../filters/view.ts";
import { textOf } from "./item-text.ts";
import { consult, reader, rewire, type Step } from "./rewire.ts";

export const AGREED = "AGREE";

/** A round is the critic's call and, if it objects, the proposer's. */
export const CALLS_PER_ROUND = 2;

export const critic: AgentSpec = reader(
  "critic",
  `
Another agent proposes a reply to the customer, or a call that acts. Check it against the sources.
- Object if it states what no source says, names the wrong record or item, or leaves a part of the
  customer's latest message unanswered. The desk itself prices and words offers and refusals.
- If it is sound, answer with the one word ${AGREED}. Otherwise say what is wrong, in two sentences at most.`,
);

/** What the critic reads after the conversation and the case file. */
export interface Review {
  /** The proposer's calls in this turn, and their results. */
  lookUps: string[];
  proposal: { kind: "reply" | "action"; text: string };
}

const REVIEW_BRIEF =
  "The case file follows, then the customer's latest message, and last the proposal.";

const RECONSIDER =
  "`problems` has your draft, which was not sent or carried out, and a critic's objection. Answer " +
  "again. Put right what the critic is right about, and do not mention it.";

/**
 * Each reply and action is put to a critic first. They go on until it agrees or the turn has had
 * `rounds` rounds, and the last proposal stands. Look-ups are not debated.
 */
export function debateTeam(setup: DeskSetup, rounds: number): Team {
  const debates = new Map<number, { rounds: number; notes: Sources["corrections"] }>();
  return rewire(setup, async (step) => {
    const { run, spec, traffic, ask } = step;
    const { number } = run.sources.message;
    const debate = debates.get(number) ?? { rounds: 0, notes: [] };
    debates.set(number, debate);
    for (;;) {
      const corrections = [...run.sources.corrections, ...debate.notes];
      const response = await ask([...buildView({ ...run.sources, corrections }).items, ...traffic]);
      const proposal = proposalIn(response.output, spec);
      if (!proposal || debate.rounds >= rounds) return response;
      debate.rounds += 1;
      const objection = await criticise(step, proposal);
      if (!objection) return response;
      debate.notes.push({
        note: RECONSIDER,
        problem: `Draft: ${proposal.text}\nObjection: ${objection}`,
      });
    }
  });
}

function proposalIn(
  output: AgentOutputItem[],
  { tools }: AgentSpec,
): Review["proposal"] | undefined {
  const calls = output.filter((item) => item.type === "function_call");
  const acts = calls.some((call) =>
    tools.some((it) => it.name === call.name && it.access === "write"),
  );
  if (calls.length > 0 && !acts) return undefined;
  return { kind: acts ? "action" : "reply", text: output.map(textOf).join("\n") };
}

async function criticise(step: Step, proposal: Review["proposal"]): Promise<string | undefined> {
  const review: Review = { lookUps: step.traffic.map(textOf), proposal };
  const verdict = await consult(step, critic, REVIEW_BRIEF, {
    role: "user",
    content: JSON.stringify(review),
  });
  return verdict.toUpperCase().match(/\p{L}+/u)?.[0] === AGREED ? undefined : verdict;
}
