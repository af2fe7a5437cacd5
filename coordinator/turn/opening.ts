import { openOffers } from "../../actions/offer.ts";
import type { EventOf, Message, TicketEvent } from "../../domain/events.ts";
import type { Offer } from "../../domain/offer.ts";
import { shopCustomerOf, type Ticket } from "../../domain/ticket.ts";
import { isMessage } from "../../domain/views.ts";
import { VIEW_MESSAGES } from "../../filters/view.ts";
import type { Store } from "../../store/store.ts";
import { forModels } from "../safe-text.ts";

export const MESSAGES_A_TURN = 10;

export type Received = EventOf<"message_received">;

/** All that a turn needs from the store before it begins, read in one go. */
export interface Opening {
  ticket: Ticket;
  /** The messages around the first unanswered one, oldest first. */
  conversation: Message[];
  /** This ticket's open offers, and then all that the customer has accepted, latest first. */
  offers: Offer[];
  pausedBy: string | undefined;
}

/** `unwritten` are the events that a transaction has appended, and cannot yet read back. */
export async function readOpening(
  { tickets, ledger, values }: Pick<Store, "tickets" | "ledger" | "values">,
  ticket: Ticket,
  unwritten: TicketEvent[] = [],
): Promise<Opening> {
  const [first = ticket.messages] = ticket.unanswered;
  const fresh = unwritten.filter(isMessage);
  const stored =
    fresh.length < ticket.messages
      ? await tickets.messages(ticket.id, first - VIEW_MESSAGES, first + VIEW_MESSAGES)
      : [];
  return {
    ticket,
    conversation: [...stored, ...fresh].map(forModels),
    offers: await readOffers(ticket, ledger),
    pausedBy: await values.pausedBy(),
  };
}

export async function readOffers(ticket: Ticket, ledger: Store["ledger"]): Promise<Offer[]> {
  const open = await openOffers(ticket, ledger);
  return [
    ...open.reverse(),
    ...(await ledger.ofCustomer(shopCustomerOf(ticket) ?? ticket.customerId)),
  ];
}

/** What the next turn answers: the oldest unanswered message, and those that followed straight on it. */
export function nextMessages({ ticket, conversation }: Opening, maxChars: number): Received[] {
  const [first = 0] = ticket.unanswered;
  const messages: Received[] = [];
  let chars = 0;
  // Messages that were handed back are answered together, whatever the desk said between them.
  const isNext = ({ number }: Message): boolean =>
    ticket.handedBack?.includes(first) ? ticket.unanswered.includes(number) : number >= first;
  for (const message of conversation.filter(isNext)) {
    chars += message.text.length;
    const fits = message.number <= ticket.turn.upTo && chars <= maxChars;
    if (message.type !== "message_received" || (messages.length > 0 && !fits)) break;
    messages.push(message);
  }
  return messages.slice(0, MESSAGES_A_TURN);
}

/** Several messages as one, a line each, under the last one's number. */
export function asOne(messages: readonly Received[]): Received {
  return messages.reduce((earlier, later) => ({
    ...later,
    text: [earlier.text, later.text].filter(Boolean).join("\n"),
    redacted: [...earlier.redacted, ...later.redacted],
    attachments: [...(earlier.attachments ?? []), ...(later.attachments ?? [])],
    refusedFiles: [...(earlier.refusedFiles ?? []), ...(later.refusedFiles ?? [])],
  }));
}
