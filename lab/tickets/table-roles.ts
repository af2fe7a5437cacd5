import type { TicketFlags } from "./flags.ts";
import { keyOf } from "./table-header.ts";
import type { Role } from "./ticket.ts";

const CUSTOMER =
  /^(customer|user|enduser|client|contact|lead|visitor|requester|cliente|in(bound|coming)?)$/;
const AGENT =
  /^(agent|assistant|admin|support|supportagent|staff|operator|teammate|bot|agente|out(bound|going)?)$/;
const UNSPOKEN = /^(system|tool|activity|note|(private|internal)(note)?)$/;

/** Who wrote a row. `nobody` stands for private notes and the help desk's own notices. */
export type Speaker = Role | "nobody";

export type SpeakerOf = (cell: string, column: string, customer: string[]) => Speaker | undefined;

/** `customer` holds the id and address that the row gives for its customer. */
export function speakerReader({ customerRole, agentRole }: TicketFlags): SpeakerOf {
  const [customers, agents] = [namesIn(customerRole), namesIn(agentRole)];
  return (cell, column, customer) => {
    const key = keyOf(cell);
    if (key === "") return undefined;
    if (customers.includes(key)) return "customer";
    if (agents.includes(key)) return "agent";
    if (CUSTOMER.test(key)) return "customer";
    if (AGENT.test(key)) return "agent";
    if (UNSPOKEN.test(key)) return "nobody";
    if (/^in(bound|coming)$/i.test(column) && /^(true|yes|1|false|no|0)$/.test(key)) {
      return /^[ty1]/.test(key) ? "customer" : "agent";
    }
    if (customer.some((name) => keyOf(name) === key)) return "customer";
    if (cell.includes("@") && customer.some((name) => name.includes("@"))) return "agent";
    // With one side named, everyone else is on the other.
    if (customers.length > 0 === agents.length > 0) return undefined;
    return customers.length > 0 ? "agent" : "customer";
  };
}

export function isUnspoken(kind: string): boolean {
  return UNSPOKEN.test(keyOf(kind));
}

function namesIn(list = ""): string[] {
  return list.split(",").map(keyOf).filter(Boolean);
}
