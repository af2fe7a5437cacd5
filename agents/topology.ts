import type { Settings } from "../domain/settings.ts";
import { transferPayloadSchema } from "../domain/transfer.ts";
import { topicList } from "./prompt.ts";
import type { AgentSpec, Roster } from "./roster.ts";
import { askSupervisor } from "./tools/ask-supervisor.ts";
import { confirmOffer } from "./tools/offers.ts";
import { tellCustomer } from "./tools/tell-customer.ts";
import { ownerTool, type ToolSpec } from "./tools/tool.ts";

/** The agents that serve a roster in a topology. The first gets each new ticket. */
export function agentsFor(roster: Roster, topology: Settings["topology"]): AgentSpec[] {
  return arrange(roster, topology).map((agent, index) => {
    // A yes goes to whoever owns the ticket by then, who may not be the agent that made the offer.
    const mayOwn = topology === "handoff" || index === 0;
    const shared = [tellCustomer, ...(mayOwn ? [confirmOffer] : [])];
    const lacking = shared.filter((it) => !agent.tools.some(({ name }) => name === it.name));
    const tools = [...agent.tools, ...lacking];
    // Providers cache by prefix, so a tool that comes and goes stands behind those that stay.
    return { ...agent, tools: tools.sort((a, b) => Number(!!a.isEnabled) - Number(!!b.isEnabled)) };
  });
}

function arrange(roster: Roster, topology: Settings["topology"]): Roster["agents"] {
  switch (topology) {
    case "handoff":
      return roster.agents;
    case "single":
      return besideRemotes(roster, (own) => [merged(own)]);
    case "supervisor":
      return besideRemotes(roster, led);
  }
}

/** A remote agent cannot be merged or called as a tool, so the first agent always hands off to it. */
function besideRemotes(roster: Roster, shape: (own: Roster) => Roster["agents"]): Roster["agents"] {
  const [first, ...others] = roster.agents;
  const remotes = others.filter(({ remote }) => remote);
  const own = others.filter(({ remote }) => !remote);
  const [lead, ...rest] = shape({ ...roster, agents: [first, ...own] });
  return [{ ...lead, handsTo: remotes.map(({ name }) => name) }, ...rest, ...remotes];
}

/** One agent with every topic and tool, and one context. */
function merged({ agents, version }: Roster): AgentSpec {
  const roles = agents.map(({ name, instructions }) => `## As ${name}\n${instructions.trim()}`);
  const tools = [...new Set(agents.flatMap((agent) => agent.tools))];
  return {
    name: "support",
    version,
    owns: agents.flatMap(({ owns }) => owns),
    tools: tools.filter((it) => it !== askSupervisor),
    handsTo: [],
    instructions: roles.join("\n\n"),
    model: agents[0].model,
  };
}

/** The first agent keeps the conversation, and calls the others as tools. */
function led(roster: Roster): Roster["agents"] {
  const [lead, ...specialists] = roster.agents;
  const consultations = specialists.map((agent) => consultation(agent, roster));
  return [
    { ...lead, handsTo: [], tools: [...lead.tools, ...consultations] },
    ...specialists.map((agent) => ({
      ...agent,
      handsTo: [],
      tools: [
        ...agent.tools.filter((it) => it !== confirmOffer && it !== askSupervisor),
        ...agent.handsTo.filter((to) => to !== lead.name).map(referral),
      ],
    })),
  ];
}

export function consultation(agent: AgentSpec, roster: Roster): ToolSpec {
  return ownerTool({
    name: `ask_${agent.name}`,
    description:
      `Has the ${agent.name} agent deal with the customer's message, and returns its answer. It ` +
      `reads the conversation and the sources itself. Ask it for:\n${topicList(agent, roster)}`,
    parameters: transferPayloadSchema,
    run: (payload, turn) => turn.consult(agent.name, payload),
  });
}

function referral(to: string): ToolSpec {
  return ownerTool({
    name: `refer_to_${to}`,
    description: `Tells the agent that asked you that the ${to} agent should act, and ends your turn.`,
    parameters: transferPayloadSchema,
    run(payload, turn) {
      turn.refer({ to, ...payload });
      return { result: "taken" };
    },
  });
}
