import type { Logger } from "pino";
import type { TicketEvent } from "../domain/events.ts";
import type { Ticket } from "../domain/ticket.ts";

/** Writes a line for each committed event that an operator would look for. None holds anyone's words. */
export function logEvents(logger: Logger, ticket: Ticket, events: TicketEvent[]): void {
  for (const event of events) {
    const fields = fieldsOf(event);
    if (fields)
      logger.info({ ticketId: ticket.id, traceId: ticket.traceId, ...fields }, event.type);
  }
}

function fieldsOf(event: TicketEvent): object | undefined {
  switch (event.type) {
    case "transferred": {
      const { transferId, from, to, reason, refs } = event.transfer;
      return { transferId, from, to, reason, refs, bounce: event.bounce };
    }
    case "slipped":
      return { agent: event.agent, kind: event.slip.kind };
    case "remote_answered":
      return { agent: event.agent, failure: Object(event.answer).failure };
    case "fell_back":
      return { cause: event.cause };
    case "offer_made": {
      const { kind, amount, currency } = event.offer.terms;
      return { offerId: event.offer.id, kind, amount, currency };
    }
    case "offer_changed":
      return { offerId: event.offerId, status: event.change.status, cause: event.change.cause };
    case "escalated":
      return { reason: event.escalation.reason };
    case "taken":
    case "released":
    case "resolved":
      return { operator: event.operator };
    default:
      return undefined;
  }
}
