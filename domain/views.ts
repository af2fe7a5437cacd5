import { type Message, offersAsked, type TicketEvent } from "./events.ts";
import type { Refund } from "./offer.ts";
import type { RefundView, TicketSummary } from "./operator.ts";
import { statusOf, type Ticket } from "./ticket.ts";
import type { MessageView } from "./wire.ts";

// What leaves the desk is chosen field by field, so nothing new in the log leaks by default.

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
    lines: lines.map((it) => ({ name: it.name, quantity: it.quantity, amount: it.amount })),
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
  const { number, at, text, attachments, refusedFiles } = message;
  const common = { number, at, text, attachments, refusedFiles };
  if (message.type === "message_received") return { ...common, role: "customer" };
  const { role, author, citations, links, quotes, asks } = message;
  const offerIds = offersAsked(asks);
  const offers = offerIds.length > 0 && { offerId: offerIds[0], offerIds };
  return { ...common, role, author, citations, links, quotes, ...offers };
}

export function ticketSummary(ticket: Ticket, now: Date): TicketSummary {
  const { waitingSince } = ticket;
  const snoozed = waitingSince !== undefined && waitingSince > now.toISOString();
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
    waitingSince: snoozed ? undefined : waitingSince,
    snoozedUntil: snoozed ? waitingSince : undefined,
    tags: ticket.tags ?? [],
    openedAt: ticket.openedAt,
    updatedAt: ticket.updatedAt,
  };
}
