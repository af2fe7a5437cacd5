import { DeskError } from "../domain/errors.ts";
import { COMMENT_CHARS, type Rating, ratingRequestSchema } from "../domain/rating.ts";
import { parseRequest } from "../domain/request.ts";
import { canBeRated } from "../domain/ticket.ts";
import type { TicketLog } from "../store/transaction.ts";
import { safeText } from "./safe-text.ts";

/** A new rating replaces the ticket's last. The same one again changes nothing, so it is safe to repeat. */
export function rate(log: TicketLog, request: unknown): Rating {
  const { score, comment: written } = parseRequest(ratingRequestSchema, request);
  const comment = safeText(written ?? "", COMMENT_CHARS).trim() || undefined;
  const { rating } = log.ticket;
  if (rating?.score === score && rating.comment === comment) return rating;
  if (!canBeRated(log.ticket)) {
    throw new DeskError("not_finished", "The conversation can be rated once it has finished.");
  }
  log.append({ type: "rated", score, comment });
  return { score, comment };
}
