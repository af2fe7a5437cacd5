import { z } from "zod";
import { ownerTool, type ToolSpec } from "./tool.ts";

export const askSupervisor: ToolSpec = ownerTool({
  name: "ask_supervisor",
  description:
    "Has a message with three or more questions researched and answered, and passes on its requests for action.",
  parameters: z.object({}),
  run: async (_input, turn) => (await turn.research()) ?? { result: "done" },
});
