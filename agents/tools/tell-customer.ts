import { z } from "zod";
import { ownerTool, type ToolSpec } from "./tool.ts";

/** Text beside a call may be the model's own workings, and is dropped. This is meant for the customer. */
export const tellCustomer: ToolSpec = ownerTool({
  name: "tell_customer",
  description: "Answers a question, in the same response as a tool that ends your turn.",
  parameters: z.object({ text: z.string() }),
  run({ text }, turn) {
    turn.tell(text);
    return { result: "taken" };
  },
});
