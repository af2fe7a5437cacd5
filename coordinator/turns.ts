import type { Ticket } from "../domain/ticket.ts";
import type { Answer } from "../domain/wire.ts";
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
): Promise<Answer | undefined> {
  for (;;) {
    const ticket = await parts.store.tickets.get(ticketId);
    if (!ticket) throw ticketNotFound();
    const [next] = ticket.unanswered;
    if (next === undefined || next > last) return undefined;
    const answer = await takeNext(parts, ticket, next);
    if (answer && next === last) return answer;
  }
}

async function takeNext(parts: Parts, ticket: Ticket, number: number): Promise<Answer | undefined> {
  const [message] = await parts.store.tickets.messages(ticket.id, number, number);
  if (message?.type !== "message_received")
    throw new Error(`${ticket.id} has lost message ${number}.`);
  return takeTurn(parts, ticket, message);
}
