import type { Answer, Progress } from "../../domain/wire.ts";
import type { Store } from "../../store/store.ts";
import { ticketNotFound } from "../../store/transaction.ts";
import type { Parts } from "../parts.ts";
import { takeTurn } from "./take-turn.ts";

/** Whoever holds this lease takes the ticket's turns. */
export function ticketLease(ticketId: string): string {
  return `ticket ${ticketId}`;
}

/** Logs that the next turn was cut short, unless it is for a message after `last`. */
export function countResume(store: Store, ticketId: string, last: number): Promise<void> {
  return store.change(ticketId, (log) => {
    const [message] = log.ticket.unanswered;
    if (message !== undefined && message <= last) log.append({ type: "turn_resumed", message });
  });
}

/**
 * Takes a ticket's turns in order, up to the one for message `last`. Returns that one's answer, if
 * it was given here. The caller holds the ticket's place in the queue, and its lease.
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
