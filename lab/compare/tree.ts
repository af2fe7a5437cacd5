import { promptFor } from "../../agents/prompt.ts";
import { buildHelper, buildTeam, type Member, type Team } from "../../agents/team.ts";
import { consultation } from "../../agents/topology.ts";
import type { DeskSetup } from "../../app/setup.ts";
import { reader } from "./rewire.ts";

export const manager = reader(
  "manager",
  `
You supervise the specialists. The case file's transfer says what the lead asks of you.
- Call the ask_ tool of the specialist who handles it, with the same reason, decide and refs.
- If that returns a referral, ask the agent that it names, with its reason and refs.
- Pass an answer on faithfully, with its citations. The desk itself tells of offers and refusals.`,
);

export const ASK_MANAGER = `ask_${manager.name}`;

const LEADS = `- Your specialists have a manager. Call ${ASK_MANAGER} wherever the above names an agent's ask_ tool, once for each request.`;

/**
 * The `supervisor` topology with one more level. The lead calls two supervisors: the one that runs
 * research workers, and a manager of the specialists. No tool leads back up, so the depth is fixed.
 */
export function treeTeam(setup: DeskSetup): Team {
  const [lead, ...specialists] = buildTeam(setup).values();
  if (!lead || specialists.length === 0) return buildTeam(setup);
  const asks = lead.spec.tools.filter(({ name }) =>
    specialists.some(({ spec }) => name === `ask_${spec.name}`),
  );
  const managing = { ...manager, tools: asks, owns: specialists.flatMap(({ spec }) => spec.owns) };
  const tools = [
    consultation(managing, setup.roster),
    ...lead.spec.tools.filter((tool) => !asks.includes(tool)),
  ];
  const instructions = `${promptFor(lead.spec, setup)}\n${LEADS}`;
  const root: Member = {
    spec: { ...lead.spec, tools },
    agent: buildHelper({ ...lead.spec, tools, instructions }).agent,
  };
  root.agent.handoffs = lead.agent.handoffs;
  return new Map([root, buildHelper(managing), ...specialists].map((it) => [it.spec.name, it]));
}
