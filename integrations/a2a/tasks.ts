import { type Message, offersAsked, type TicketEvent } from "../../domain/events.ts";
import { apply, fold, HUMAN, type Ticket } from "../../domain/ticket.ts";
import { isMessage } from "../../domain/views.ts";

// No task is stored. A ticket is a context, and its tasks are read from its log.

export type State = "WORKING" | "INPUT_REQUIRED" | "COMPLETED";

/** A request of the customer's, and all that follows until the desk owes nothing and asks nothing. */
export interface Span {
  /** The ticket's id, a dot, and the number of its first message. */
  id: string;
  state: State;
  at: string;
  messages: Message[];
  /** What the desk has said since the customer last wrote, or answered an offer. */
  said: Message[];
  offerIds: Set<string>;
}

export function ticketIdOf(taskId: string): string {
  return taskId.replace(/\.\d+$/, "");
}

/** Oldest first. Only the last can be unfinished. */
export function spansOf(ticketId: string, events: TicketEvent[]): Span[] {
  const spans: Span[] = [];
  let ticket = fold(ticketId, events.slice(0, 1));
  for (const event of events.slice(1)) {
    if (event.type === "message_received" && (spans.at(-1)?.state ?? "COMPLETED") === "COMPLETED") {
      const id = `${ticketId}.${event.number}`;
      spans.push({ id, state: "WORKING", at: "", messages: [], said: [], offerIds: new Set() });
    }
    const span = spans.at(-1);
    const pressed =
      event.type === "offer_changed" &&
      ticket.unanswered.length === 0 &&
      ticket.openOffers.includes(event.offerId);
    ticket = apply(ticket, event);
    // A ticket is reopened by the message that follows, which begins a task of its own.
    if (!span || event.type === "reopened") continue;
    if (pressed || event.type === "message_received") span.said = [];
    if (isMessage(event)) span.messages.push(event);
    if (event.type === "message_sent") {
      span.said.push(event);
      for (const id of offersAsked(event.asks)) span.offerIds.add(id);
    }
    span.state = stateOf(ticket, span.said.at(-1)?.text ?? "");
    span.at = event.at;
  }
  return spans;
}

function stateOf(ticket: Ticket, lastSaid: string): State {
  const { unanswered, resolved, openOffers, waitingSince, money, owner, question } = ticket;
  if (unanswered.length > 0) return "WORKING";
  if (resolved) return "COMPLETED";
  if (openOffers.length > 0) return "INPUT_REQUIRED";
  if (waitingSince !== undefined || money.length > 0) return "WORKING";
  const asks = owner === HUMAN || question?.about === "person" || /[?？؟]/.test(lastSaid);
  return asks ? "INPUT_REQUIRED" : "COMPLETED";
}
