import type { Answer, Progress } from "../domain/wire.ts";
import { ticketNotFound } from "../store/transaction.ts";
import type { Parts } from "./parts.ts";
import { takeTurn } from "./take-turn.ts";

/**
 * Takes a ticket's turns in order, up to the one for message `last`. Returns that one's answer, if
 * it was given here. The caller holds the ticket's place in the queue.
 */
export async function takeTurnsUpTo(
  parts: Parts,
  ticketId: string,
  last: number,
  report?: (progress: Progress) => void,
): Promise<Answer | undefined> {
  const { tickets } = parts.store;
  for (;;) {
    const ticket = await tickets.get(ticketId);
    if (!ticket) throw ticketNotFound();
    const [next] = ticket.unanswered;
    if (next === undefined || next > last) return undefined;
    const [message] = await tickets.messages(ticketId, next, next);
    if (message?.type !== "message_received")
      throw new Error(`${ticketId} has lost message ${next}.`);
    const answer = await takeTurn(parts, ticket, message, next === last ? report : undefined);
    if (answer && next === last) return answer;
  }
}
