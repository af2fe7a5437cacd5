import { Agent, type AgentInputItem, type RunContext, Runner, tool } from "@openai/agents";
import { z } from "zod";
import { offerFor, type Peer, scriptedModel } from "./script.ts";

/** The floor: the SDK alone, with its history in memory and no checks. */
export function bareSdk(): Peer {
  const offerRefund = tool({
    name: "offer_refund",
    description: "Offers a refund.",
    parameters: z.object({ ref: z.string(), reason: z.string() }),
    execute: (_input, run?: RunContext<string>) => offerFor(run?.context ?? ""),
  });
  const refund = new Agent<string>({
    name: "refund",
    instructions: "You are the refund agent.",
    tools: [offerRefund],
    toolUseBehavior: "stop_on_first_tool",
  });
  const triage = new Agent<string>({
    name: "triage",
    instructions: "You are the triage agent.",
    handoffs: [refund],
  });
  const runner = new Runner({ model: scriptedModel(), tracingDisabled: true });
  const tickets = new Map<string, { agent: Agent<string>; history: AgentInputItem[] }>();

  return async (customerId, ticketId, content) => {
    const { agent, history } = tickets.get(ticketId) ?? { agent: triage, history: [] };
    const result = await runner.run(agent, [...history, { role: "user", content }], {
      context: customerId,
    });
    tickets.set(ticketId, { agent: result.lastAgent ?? agent, history: result.history });
    return result.finalOutput ?? "";
  };
}
