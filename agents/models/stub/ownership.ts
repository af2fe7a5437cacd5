import type { AgentSpec, Roster } from "../../roster.ts";
import { createRouter, PERSON_TOPIC } from "../../router.ts";
import { idsIn, namedIn } from "./ids.ts";
import { type Handoff, type Skill, transfer } from "./move.ts";
import { clausesOf, type Request } from "./request.ts";
import { type Scene, TRANSFER_PREFIX } from "./scene.ts";

const MOST_REFS = 12;

export function ownerOf(roster: Roster, topic: string): AgentSpec | undefined {
  return roster.agents.find(({ owns }) => owns.includes(topic));
}

/** The other agent that owns the topic, if this one can hand to it. */
export function reachableOwner(
  { callable }: Scene,
  roster: Roster,
  topic: string,
): string | undefined {
  const owner = ownerOf(roster, topic)?.name;
  return owner && callable.has(TRANSFER_PREFIX + owner) ? owner : undefined;
}

/** The nearest topic that this agent can serve, for a request that it must not pass on. */
export function ownTopic(
  { agent, handed, callable }: Scene,
  roster: Roster,
  topic: string,
): string {
  const duplicate = (handed?.reason ?? topic) === "duplicate_charge";
  if (duplicate && callable.has("offer_refund")) return "duplicate_charge";
  const owns = roster.agents.find(({ name }) => name === agent)?.owns ?? [];
  const served = owns.filter((owned) => owned !== "greeting" && owned !== PERSON_TOPIC);
  const byReason = served.find((owned) => roster.topics[owned]?.reason === handed?.reason);
  return byReason ?? served[0] ?? "help";
}

/** What is left of a request without the parts that are for other agents. */
export function ownPart(scene: Scene, roster: Roster, request: Request): Request {
  const router = createRouter(roster);
  const clauses = clausesOf(request.text, router);
  const own = clauses.filter(({ topic }) => !topic || !reachableOwner(scene, roster, topic));
  const topic = own.find((clause) => clause.topic)?.topic;
  if (!topic || own.length === clauses.length) return request;
  return { ...request, topic, text: own.map(({ text }) => text).join(". ") };
}

/** Transfers to the topic's owner, and to each other agent that a part of the message is for. */
export function handOver(scene: Scene, roster: Roster, to: string, topic: string): Skill {
  const { text = "", ref } = scene.conversation.at(-1) ?? {};
  const named = namedIn(text, scene.records).map((record) => record.ref);
  const refs = [...(ref ? [ref] : []), ...(scene.caseFile ? named : idsIn(text))];
  const handoff = (to: string, topic: string): Handoff => ({
    to,
    reason: roster.topics[topic]?.reason ?? "other",
    decide: `What to do about the customer's request on ${topic.replaceAll("_", " ")}.`,
    refs: refs.slice(0, MOST_REFS),
  });

  const parts = new Map<string, Handoff>();
  for (const clause of clausesOf(text, createRouter(roster))) {
    const owner = clause.topic && reachableOwner(scene, roster, clause.topic);
    if (clause.topic && owner && !parts.has(owner)) parts.set(owner, handoff(owner, clause.topic));
  }
  const [first, ...others] = parts.values();
  if (first && others.length > 0) return transfer(scene, first, others);
  return transfer(scene, handoff(to, topic));
}
