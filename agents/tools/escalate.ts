import { z } from "zod";
import { ownerTool, type ToolSpec } from "./tool.ts";

const QUOTED_CHARS = 200;

export const escalateToHuman: ToolSpec = ownerTool({
  name: "escalate_to_human",
  description: "Hands the ticket to a person, for good. The desk tells the customer.",
  parameters: z.object({
    reason: z.enum(["customer_request", "cannot_help"]),
    note: z.string().describe("For the person: all that is needed."),
    theirWords: z
      .string()
      .nullable()
      .describe("A few words that name the matter, copied exactly from any of their messages."),
  }),
  run({ reason, note, theirWords }, turn) {
    // Only their own words are read back to them. A model's account of these has not been checked.
    const words = theirWords?.trim() ?? "";
    const quotable = words !== "" && words.length <= QUOTED_CHARS && turn.customerWrote(words);
    const asked = reason === "customer_request";
    turn.conclude({
      kind: "escalation",
      reason: asked ? reason : "agent_request",
      detail: note,
      about: quotable && !asked ? `“${words.replace(/[.。]$/, "")}”` : undefined,
    });
    return { result: "escalated" };
  },
});
