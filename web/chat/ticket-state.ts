import type { CustomerTicket, FeedEvent } from "../../domain/wire.ts";

export const HUMAN = "human";

/** The ticket as it is after an event from its feed. An event that it already has changes nothing. */
export function withEvent(ticket: CustomerTicket, event: FeedEvent): CustomerTicket {
  if (event.id <= ticket.lastEventId) return ticket;
  return { ...ticket, ...changesOf(ticket, event), lastEventId: event.id };
}

function changesOf(
  { messages, offers }: CustomerTicket,
  event: FeedEvent,
): Partial<CustomerTicket> {
  switch (event.type) {
    case "message":
      return { messages: [...messages, event.message] };
    case "transfer":
      return { agent: event.to };
    case "offer":
      return { offers: [...offers.filter(({ id }) => id !== event.offer.id), event.offer] };
    case "offer_status": {
      const { offerId, status } = event;
      return { offers: offers.map((it) => (it.id === offerId ? { ...it, status } : it)) };
    }
    case "owner":
      return { agent: event.agent, status: event.agent === HUMAN ? "with_human" : "open" };
    case "resolved":
      return { status: "resolved" };
  }
}

/** Whether an agent owes the customer an answer. It holds across a reload, which loses the stream. */
export function awaitsAgent({ agent, status, messages }: CustomerTicket): boolean {
  return agent !== HUMAN && status !== "resolved" && messages.at(-1)?.role === "customer";
}
