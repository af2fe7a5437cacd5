import type { TicketEvent } from "../domain/events.ts";
import { type Offer, wasAccepted } from "../domain/offer.ts";
import type { Store } from "../store/store.ts";

/** What e-mail and webhooks tell of. */
export type NoticeKind =
  "operator.replied" | "agent.replied" | "offer.updated" | "ticket.escalated" | "approval.overdue";

export interface Notice {
  kind: NoticeKind;
  event: TicketEvent;
}

export const DECIDED = { dropped: "It was decided in time." };

/** The notices among the events of one commit. An approval's is made now, and sent only if overdue. */
export function noticesOf(events: TicketEvent[]): Notice[] {
  const approved = events.some((it) => it.type === "draft_decided" && it.verdict !== "discarded");
  // Whoever waited for a person has probably left the chat by the time that the agents answer.
  const late = events.some((it) => it.type === "turn_ended" && it.afterHandBack);
  return events.flatMap((event) => {
    const isLateAnswer = late && event.type === "message_sent" && event.role === "agent";
    const kind = isLateAnswer ? "agent.replied" : kindOf(event, approved);
    return kind ? { kind, event } : [];
  });
}

function kindOf(event: TicketEvent, approved: boolean): NoticeKind | undefined {
  switch (event.type) {
    case "message_sent":
      if (event.role === "operator" || approved) return "operator.replied";
      return event.reports?.some(({ status }) => wasAccepted(status)) ? "offer.updated" : undefined;
    case "escalated":
      return "ticket.escalated";
    case "offer_changed":
      return event.change.status === "awaiting_approval" ? "approval.overdue" : undefined;
    default:
      return undefined;
  }
}

/** The offer that an event sent for approval, if it is waiting still. */
export async function overdueOffer(store: Store, event: TicketEvent): Promise<Offer | undefined> {
  const offer = event.type === "offer_changed" ? await store.ledger.get(event.offerId) : undefined;
  return offer?.status === "awaiting_approval" ? offer : undefined;
}
