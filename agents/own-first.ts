import { defaultRoster } from "./default-roster.ts";
import type { AgentSpec, Roster } from "./roster.ts";
import { findOrder, sendCode } from "./tools/guests.ts";
import { searchProducts } from "./tools/look-ups.ts";
import {
  offerAddressChange,
  offerExchange,
  offerPaymentChange,
  offerReplacement,
  offerSubscriptionResumption,
  quoteExchange,
} from "./tools/offers.ts";
import type { ToolSpec } from "./tools/tool.ts";

/** What a shop may have built for itself under the same name. Each goes as a whole, or stays. */
const YIELDING: { topic?: string; tools: ToolSpec[] }[] = [
  { topic: "exchange", tools: [offerExchange, quoteExchange] },
  { topic: "address", tools: [offerAddressChange] },
  { topic: "product", tools: [searchProducts] },
  { topic: "order_payment", tools: [offerPaymentChange] },
  { topic: "resume_subscription", tools: [offerSubscriptionResumption] },
  { tools: [offerReplacement] },
  { tools: [findOrder, sendCode] },
];

/** The roster less the built-in topics and tools whose names the shop has used for its own. */
export function withOwnFirst(roster: Roster): Roster {
  const all = roster.agents.flatMap(({ tools }) => tools);
  const ownersOf = (topic = ""): AgentSpec[] =>
    roster.agents.filter(({ owns }) => owns.includes(topic));
  const beaten = YIELDING.filter(
    ({ topic, tools }) =>
      ownersOf(topic).length > 1 ||
      tools.some(
        (tool) => all.includes(tool) && all.some((it) => it !== tool && it.name === tool.name),
      ),
  );
  if (beaten.length === 0) return roster;

  const trim = (agent: AgentSpec): AgentSpec => {
    const shipped = defaultRoster.agents.find(({ name }) => name === agent.name)?.owns ?? [];
    const tools = agent.tools.filter((tool) => !beaten.some((it) => it.tools.includes(tool)));
    // An agent that was given the shop's own tool in place of ours keeps the topic.
    const lost = beaten.filter((it) => !tools.some(({ name }) => name === it.tools[0]?.name));
    const owns = agent.owns.filter(
      (topic) => !shipped.includes(topic) || !lost.some((it) => it.topic === topic),
    );
    return { ...agent, owns, tools };
  };
  const [first, ...others] = roster.agents;
  const agents: Roster["agents"] = [trim(first), ...others.map(trim)];
  const kept = Object.entries(roster.topics).filter(
    ([name]) =>
      !beaten.some(({ topic }) => topic === name) || agents.some(({ owns }) => owns.includes(name)),
  );
  return { ...roster, topics: Object.fromEntries(kept), agents };
}
