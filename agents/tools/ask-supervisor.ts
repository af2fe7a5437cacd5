import { z } from "zod";
import { deskTool, type ToolSpec } from "./tool.ts";

export const askSupervisor: ToolSpec = deskTool({
  name: "ask_supervisor",
  description:
    "Hands a message with two or more independent questions to a supervisor, and ends your turn. " +
    "It has each one researched at the same time, answers them together, and passes any request " +
    "for action in the message to its agent. Do not use it for a single question, or for requests " +
    "for action alone.",
  access: "write",
  parameters: z.object({}),
  async run(_input, turn) {
    await turn.research();
    return { result: "the_desk_tells_the_customer" };
  },
});
