import { offerView } from "../../actions/view.ts";
import type { TicketEvent } from "../../domain/events.ts";
import { HUMAN } from "../../domain/ticket.ts";
import { messageView } from "../../domain/views.ts";
import type { FeedEvent } from "../../domain/wire.ts";

/** Payloads, tool traffic, notes and withheld replies have no place in a customer's feed. */
export function feedEvent(event: TicketEvent): FeedEvent | undefined {
  const id = event.seq;
  switch (event.type) {
    case "message_received":
    case "message_sent":
      return { id, type: "message", message: messageView(event) };
    case "transferred": {
      const { from, to, reason } = event.transfer;
      return { id, type: "transfer", from, to, reason };
    }
    case "offer_made":
      return { id, type: "offer", offer: offerView(event.offer) };
    case "offer_changed":
      return { id, type: "offer_status", offerId: event.offerId, status: event.change.status };
    case "escalated":
    case "taken":
      return { id, type: "owner", agent: HUMAN };
    case "released":
    case "reopened":
      return { id, type: "owner", agent: event.owner };
    case "resolved":
      return { id, type: "resolved" };
    default:
      return undefined;
  }
}
