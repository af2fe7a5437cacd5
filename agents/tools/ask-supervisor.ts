import { z } from "zod";
import { ownerTool, type ToolSpec } from "./tool.ts";

export const askSupervisor: ToolSpec = ownerTool({
  name: "ask_supervisor",
  description:
    "Hands a message with two or more independent questions to a supervisor, and ends your turn. " +
    "It has each one researched at the same time, answers them together, and passes any request " +
    "for action in the message to its agent. Use it too for one question that is yours beside a " +
    "request for another agent. Do not use it for a single question, or for actions alone.",
  parameters: z.object({}),
  run: async (_input, turn) => (await turn.research()) ?? { result: "done" },
});
