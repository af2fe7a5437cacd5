import type { Message, TicketEvent } from "./events.ts";
import type { Offer, Refund, RefundLine } from "./offer.ts";
import { HUMAN, statusOf, type Ticket } from "./ticket.ts";
import type { FeedEvent, MessageView, OfferView, RefundView, TicketSummary } from "./wire.ts";

// What leaves the desk is chosen field by field, so nothing new in the log leaks by default.

function lineView({ name, quantity, amount }: RefundLine): OfferView["lines"][number] {
  return { name, quantity, amount };
}

export function offerView({ id, status, terms, approvalRules, expiresAt }: Offer): OfferView {
  const { kind, amount, currency } = terms;
  const breakdown =
    terms.kind === "refund"
      ? { lines: terms.lines.map(lineView), shipping: terms.shipping, fee: terms.fee }
      : { lines: [{ name: terms.plan, quantity: 1, amount }], shipping: 0, fee: 0 };
  const needsApproval = approvalRules.length > 0;
  return { id, kind, status, amount, currency, ...breakdown, needsApproval, expiresAt };
}

export function refundView(refund: Refund): RefundView {
  const { id, ticketId, customerId, status, approvalRules, refundedElsewhere } = refund;
  const { chargeId, orderId, amount, currency, basis, reason, lines, fee } = refund.terms;
  return {
    id,
    ticketId,
    customerId,
    chargeId,
    orderId,
    amount,
    currency,
    status,
    basis,
    reason,
    lines: lines.map(lineView),
    fee,
    approvalRules,
    refundedElsewhere,
    decidedBy: refund.decidedBy,
    cause: refund.cause,
    offeredAt: refund.offeredAt,
  };
}

export function isMessage(event: TicketEvent): event is Message {
  return event.type === "message_received" || event.type === "message_sent";
}

export function messageView(message: Message): MessageView {
  const { number, at, text } = message;
  if (message.type === "message_received") return { number, at, role: "customer", text };
  const { role, author, citations, asks } = message;
  const offerId = asks?.about === "offer" ? asks.offerId : undefined;
  return { number, at, role, author, text, citations, offerId };
}

export function ticketSummary(ticket: Ticket): TicketSummary {
  return {
    id: ticket.id,
    customerId: ticket.customerId,
    guest: ticket.guest,
    email: ticket.email,
    subject: ticket.subject,
    status: statusOf(ticket),
    agent: ticket.owner,
    operator: ticket.operator,
    escalation: ticket.escalation,
    waitingSince: ticket.waitingSince,
    openedAt: ticket.openedAt,
    updatedAt: ticket.updatedAt,
  };
}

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
