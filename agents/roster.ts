import { SetupError } from "../domain/errors.ts";
import { describeProblems } from "../domain/problems.ts";
import { type Remote, type RemoteInput, remoteSchema } from "../domain/remote.ts";
import { HUMAN } from "../domain/ticket.ts";
import type { TransferReason } from "../domain/transfer.ts";
import { escalateToHuman } from "./tools/escalate.ts";
import type { ToolSpec } from "./tools/tool.ts";

/** One kind of request. */
export interface Topic {
  /** Completes "You handle …" in its owner's prompt, and "Transfer for …" in the others'. */
  about: string;
  /** The reason that a transfer for this topic carries. The default is `other`. */
  reason?: TransferReason;
  /** Messages as customers write them. The router learns from them. */
  examples: readonly string[];
}

export interface AgentSpec {
  /** Lower case. The other agents reach it through `transfer_to_<name>`. */
  name: string;
  /** Logged with each of its model calls. Raise it when you change the agent. */
  version: string;
  owns: readonly string[];
  tools: readonly ToolSpec[];
  handsTo: readonly string[];
  /** How it does its own work. Its scope and the rules that all agents share are added to this. */
  instructions: string;
  /** A model name that overrides the desk's for this agent. */
  model?: string;
  /** Set if somebody else runs it. No model here plays it, and it calls no tool. */
  remote?: Remote;
}

/** The team. Prompts, handoffs and the router are derived from it, so they cannot drift apart. */
export interface Roster {
  version: string;
  topics: Readonly<Record<string, Topic>>;
  /** The first agent gets each new ticket. */
  agents: readonly [AgentSpec, ...AgentSpec[]];
}

export interface NewAgent extends Pick<AgentSpec, "name" | "instructions" | "model"> {
  version?: string;
  topics: Record<string, Topic>;
  tools?: readonly ToolSpec[];
}

/** An agent that is reached over A2A. `card` is the address of its agent card. */
export type NewRemoteAgent = Pick<NewAgent, "name" | "version" | "topics"> & RemoteInput;

/** The roster with one more agent, which can hand to every other, be handed to, and escalate. */
export function addAgent(roster: Roster, agent: NewAgent | NewRemoteAgent): Roster {
  const { topics, tools = [], version = "1", ...rest } = "card" in agent ? asRemote(agent) : agent;
  const link = (spec: AgentSpec): AgentSpec => ({
    ...spec,
    handsTo: [...spec.handsTo, agent.name],
  });
  const [first, ...others] = roster.agents;
  const added: AgentSpec = {
    ...rest,
    version,
    owns: Object.keys(topics),
    tools: [...new Set([...tools, escalateToHuman])],
    handsTo: roster.agents.map(({ name }) => name),
  };
  return {
    version: `${roster.version}+${agent.name}.${version}`,
    topics: { ...roster.topics, ...topics },
    agents: [link(first), ...others.map(link), added],
  };
}

function asRemote({
  name,
  version,
  topics,
  ...entry
}: NewRemoteAgent): NewAgent & { remote: Remote } {
  const { data: remote, error } = remoteSchema.safeParse(entry);
  if (remote) return { name, version, topics, instructions: "", remote };
  throw new SetupError(`The remote agent "${name}" cannot be used:\n${describeProblems(error)}`);
}

export function findAgent(roster: Roster, name: string): AgentSpec | undefined {
  return roster.agents.find((agent) => agent.name === name);
}

/** Refuses a team in which a request could be claimed twice, be dropped, or never reach a person. */
export function checkRoster(roster: Roster): void {
  const problems = [
    ...Object.keys(roster.topics).flatMap((topic) => topicProblems(roster, topic)),
    ...roster.agents.flatMap((agent) => agentProblems(roster, agent)),
  ];
  if (problems.length > 0) {
    throw new SetupError(`The roster cannot be used:\n- ${[...new Set(problems)].join("\n- ")}`);
  }
}

function* topicFaults(roster: Roster, topic: string): Generator<string> {
  const owners = roster.agents.filter(({ owns }) => owns.includes(topic)).map(({ name }) => name);
  if (owners.length === 0) yield "has no owner. Add it to one agent's `owns`.";
  if (owners.length > 1) yield `is owned by ${owners.join(" and ")}. Leave it with one of them.`;
  if (!roster.topics[topic]?.examples.length) yield "has no example messages. Add a few.";
}

function topicProblems(roster: Roster, topic: string): string[] {
  return [...topicFaults(roster, topic)].map((fault) => `The topic "${topic}" ${fault}`);
}

function* agentFaults(roster: Roster, agent: AgentSpec): Generator<string> {
  const { name, owns, tools, handsTo } = agent;
  if (!/^[a-z][a-z0-9_]{0,39}$/.test(name) || name === HUMAN) {
    yield `needs another name: lower-case letters, digits and _, and not "${HUMAN}".`;
  }
  if (findAgent(roster, name) !== agent) yield "is listed twice. Rename one.";
  if (!tools.includes(escalateToHuman)) {
    yield `has no way to a person. Give it the ${escalateToHuman.name} tool.`;
  }
  if (!reachable(roster).has(name)) yield "can never get a ticket. Add it to another's `handsTo`.";
  for (const topic of owns.filter((owned) => !Object.hasOwn(roster.topics, owned))) {
    yield `owns "${topic}", which is no topic. Add it to the roster's \`topics\`.`;
  }
  for (const target of handsTo.filter((to) => to === name || !findAgent(roster, to))) {
    yield `hands to "${target}", which is no other agent. Take it out of \`handsTo\`.`;
  }
  for (const tool of tools) {
    const clashes = tools.find((other) => other.name === tool.name) !== tool;
    if (clashes || !/^(?!transfer_to_)\w{1,64}$/.test(tool.name)) {
      yield `has a tool "${tool.name}" whose name is taken or not of the form verb_noun. Rename it.`;
    }
  }
}

function agentProblems(roster: Roster, agent: AgentSpec): string[] {
  return [...agentFaults(roster, agent)].map((fault) => `The agent "${agent.name}" ${fault}`);
}

function reachable(roster: Roster): Set<string> {
  const names = new Set([roster.agents[0].name]);
  for (const name of names) {
    for (const next of findAgent(roster, name)?.handsTo ?? []) names.add(next);
  }
  return names;
}
