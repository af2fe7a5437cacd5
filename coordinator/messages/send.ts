import type { MessageSent } from "../../domain/events.ts";
import { sentences, type Voice } from "../../domain/voice.ts";
import type { TicketLog } from "../../store/transaction.ts";

/** A piece of a message to the customer. */
export type MessagePart = Omit<MessageSent, "type" | "number">;

/** The desk's own voice. It may speak while a person has the ticket, which no agent may. */
export const DESK = { role: "system", author: "desk" } as const;

/** Appends parts as messages, one for each run of the same author. */
export function send(log: TicketLog, parts: MessagePart[]): void {
  const messages: MessagePart[] = [];
  for (const part of parts) {
    const last = messages.at(-1);
    if (last?.role === part.role && last.author === part.author) {
      messages[messages.length - 1] = join(last, part);
    } else {
      messages.push(part);
    }
  }
  for (const message of messages) {
    log.append({ type: "message_sent", number: log.ticket.messages + 1, ...message });
  }
}

/** What the desk has to say, as one paragraph, with what is not there left out. */
export function tell(log: TicketLog, voice: Voice, ...said: (string | undefined)[]): void {
  send(log, [{ ...DESK, text: sentences(voice, ...said) }]);
}

export function textOf(parts: MessagePart[]): string {
  return parts.map(({ text }) => text).join("\n\n");
}

function join(first: MessagePart, second: MessagePart): MessagePart {
  const both = <T>(a?: T[], b?: T[]): T[] | undefined => (a && b ? [...a, ...b] : (a ?? b));
  return {
    ...second,
    text: `${first.text}\n\n${second.text}`,
    citations: both(first.citations, second.citations),
    links: both(first.links, second.links),
    about: both(first.about, second.about),
    quotes: both(first.quotes, second.quotes),
    reports: both(first.reports, second.reports),
  };
}
