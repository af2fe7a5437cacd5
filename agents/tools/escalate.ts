import { z } from "zod";
import { ownerTool, type ToolSpec } from "./tool.ts";

export const escalateToHuman: ToolSpec = ownerTool({
  name: "escalate_to_human",
  description:
    "Hands the ticket to a person, and ends your turn. The desk tells the customer so, and when " +
    "to expect an answer. Use it when they ask for a person, or need something that no agent can do.",
  parameters: z.object({
    reason: z
      .enum(["customer_request", "cannot_help"])
      .describe("customer_request only if the customer asked for a person."),
    note: z.string().describe("For the person: what is needed, in one or two sentences."),
  }),
  run({ reason, note }, turn) {
    turn.conclude({
      kind: "escalation",
      reason: reason === "customer_request" ? reason : "agent_request",
      detail: note,
    });
    return { result: "escalated" };
  },
});
