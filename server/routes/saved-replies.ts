import type { Desk } from "../../app/desk.ts";
import {
  savedReplyListSchema,
  savedReplyRequestSchema,
  savedReplySchema,
} from "../../domain/saved-replies.ts";
import { type Route, route } from "../route.ts";

export function savedReplyRoutes({ savedReplies }: Desk["operators"]): Route[] {
  return [
    route({
      at: "GET /api/operator/saved-replies",
      access: "operator",
      role: "agent",
      summary: "The team's saved replies, by title",
      gives: savedReplyListSchema,
      handle: () => savedReplies.list(),
    }),
    route({
      at: "POST /api/operator/saved-replies",
      access: "operator",
      role: "agent",
      summary: "Save a reply",
      takes: savedReplyRequestSchema,
      gives: savedReplySchema,
      handle: ({ input }) => savedReplies.save(input),
    }),
    route({
      at: "POST /api/operator/saved-replies/:id",
      access: "operator",
      role: "agent",
      summary: "Rewrite a saved reply",
      takes: savedReplyRequestSchema,
      gives: savedReplySchema,
      handle: ({ id, input }) => savedReplies.save(input, id()),
    }),
    route({
      at: "POST /api/operator/saved-replies/:id/delete",
      access: "operator",
      role: "agent",
      summary: "Delete a saved reply",
      gives: savedReplyListSchema,
      handle: ({ id }) => savedReplies.delete(id()),
    }),
  ];
}
