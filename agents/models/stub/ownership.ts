import type { AgentSpec, Roster } from "../../roster.ts";
import { PERSON_TOPIC } from "../../router.ts";
import { type Ask, isQuestion } from "./asks.ts";
import { preferring } from "./choice.ts";
import { idsIn, namedIn } from "./ids.ts";
import type { Skill } from "./move.ts";
import { type ParsedPrompt, TRANSFER_PREFIX } from "./parsed-prompt.ts";
import { type Handoff, passOn, toolFor } from "./pass-on.ts";
import type { Request } from "./reading.ts";
import { requestOf } from "./request.ts";

const MOST_REFS = 12;
const QUOTED_CHARS = 180;
/** Enough of a part's words to know it again in a note that may have been cut short. */
const OPENING_CHARS = 40;

export function ownerOf(roster: Roster, topic: string): AgentSpec | undefined {
  return roster.agents.find(({ owns }) => owns.includes(topic));
}

/** The other agent that owns the topic, if this one can pass work to it. */
export function reachableOwner(
  prompt: ParsedPrompt,
  roster: Roster,
  topic: string,
): string | undefined {
  const owner = ownerOf(roster, topic)?.name;
  return owner && toolFor(prompt, owner) ? owner : undefined;
}

/** The nearest topic that this agent can serve, for a request that it must not pass on. */
export function ownTopic(
  { agent, handed, callable }: ParsedPrompt,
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

/** A ticket that moved only because the team has changed, or back from a remote agent, brings no request of the sender's. */
export function withoutRegrouping(prompt: ParsedPrompt, { agents }: Roster): ParsedPrompt {
  const { handed, agent, callable } = prompt;
  if (!handed?.from) return prompt;
  const inRoster = (name: string): boolean => agents.some((it) => it.name === name && !it.remote);
  const transfers = [...callable].some((name) => name.startsWith(TRANSFER_PREFIX));
  const leads = agent === agents[0].name && !transfers;
  const regrouped = leads || !inRoster(agent) || !inRoster(handed.from);
  return regrouped ? { ...prompt, handed: undefined } : prompt;
}

/** The part of a message that was handed to this agent: the one that the note quotes, or its own. */
export function ownPart(prompt: ParsedPrompt, roster: Roster, asks: Ask[]): Request | undefined {
  const { agent, handed } = prompt;
  const quoted = asks.filter(({ text }) => handed?.decide.includes(text.slice(0, OPENING_CHARS)));
  const own = asks.filter(({ topic }) =>
    handed?.reason === "duplicate_charge"
      ? topic === "duplicate_charge"
      : ownerOf(roster, topic)?.name === agent,
  );
  const [part] = preferring(quoted.length > 0 ? quoted : own, (ask) => !isQuestion(ask));
  return part && requestOf(part);
}

/** Passes the whole message to the topic's owner. */
export function handOver(prompt: ParsedPrompt, roster: Roster, to: string, topic: string): Skill {
  const decide = `What to do about the customer's request on ${topic.replaceAll("_", " ")}.`;
  const { text = "" } = prompt.conversation.at(-1) ?? {};
  return passOn(prompt, {
    to,
    reason: reasonOf(roster, topic),
    decide,
    refs: refsIn(prompt, text),
  });
}

/** A handoff for each part, if each is for a different agent that this one can reach. */
export function shareOut(prompt: ParsedPrompt, roster: Roster, asks: Ask[]): Handoff[] {
  const handoffs = asks.flatMap((ask) => {
    const to = reachableOwner(prompt, roster, ask.topic);
    return to ? [{ ...handoffOf(roster, to, ask), refs: refsIn(prompt, ask.text) }] : [];
  });
  return new Set(handoffs.map(({ to }) => to)).size === asks.length ? handoffs : [];
}

export function handoffOf(roster: Roster, to: string, { text, topic }: Ask): Handoff {
  const decide = `What to do about this part only: ${text.slice(0, QUOTED_CHARS).toWellFormed()}`;
  return { to, reason: reasonOf(roster, topic), decide, refs: idsIn(text).slice(0, MOST_REFS) };
}

function reasonOf({ topics }: Roster, topic: string): Handoff["reason"] {
  return topics[topic]?.reason ?? "other";
}

function refsIn({ conversation, records, caseFile }: ParsedPrompt, text: string): string[] {
  const ref = conversation.at(-1)?.ref;
  const named = caseFile ? namedIn(text, records).map((record) => record.ref) : idsIn(text);
  return [...(ref ? [ref] : []), ...named].slice(0, MOST_REFS);
}
