import type { MessageSent } from "../../domain/events.ts";
import type { TicketLog } from "../../store/transaction.ts";

/** A piece of a message to the customer. */
export type Passage = Omit<MessageSent, "type" | "number">;

/** The desk's own voice. It may speak while a person has the ticket, which no agent may. */
export const DESK = { role: "system", author: "desk" } as const;

/** Appends passages as messages, one for each run of the same author. */
export function send(log: TicketLog, passages: Passage[]): void {
  const messages: Passage[] = [];
  for (const passage of passages) {
    const last = messages.at(-1);
    if (last?.role === passage.role && last.author === passage.author) {
      messages[messages.length - 1] = join(last, passage);
    } else {
      messages.push(passage);
    }
  }
  for (const message of messages) {
    log.append({ type: "message_sent", number: log.ticket.messages + 1, ...message });
  }
}

function join(first: Passage, second: Passage): Passage {
  const both = <T>(a?: T[], b?: T[]): T[] | undefined => (a && b ? [...a, ...b] : (a ?? b));
  return {
    ...second,
    text: `${first.text}\n\n${second.text}`,
    citations: both(first.citations, second.citations),
    reports: both(first.reports, second.reports),
  };
}
