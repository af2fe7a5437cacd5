import { z } from "zod";
import { time } from "./fields.ts";
import { idSchema } from "./ids.ts";
import { operatorRequestSchema } from "./operator.ts";

export const savedReplyRequestSchema = operatorRequestSchema.extend({
  title: idSchema,
  text: z.string().describe("The console fills in `{customer}` and `{operator}`."),
});

export const savedReplySchema = z
  .object({
    id: z.string(),
    title: z.string(),
    text: z.string(),
    savedBy: z.string(),
    savedAt: time,
  })
  .meta({ id: "SavedReply" });

export const savedReplyListSchema = z.object({ replies: z.array(savedReplySchema) });

export type SavedReplyRequest = z.input<typeof savedReplyRequestSchema>;
export type SavedReply = z.infer<typeof savedReplySchema>;
export type SavedReplyList = z.infer<typeof savedReplyListSchema>;
