import type { Escalation } from "../domain/escalation.ts";
import { formatMoney } from "../domain/money.ts";
import type { Offer } from "../domain/offer.ts";
import type { Ticket } from "../domain/ticket.ts";

// What staff read, in a private note or a mail.

export function consoleUrl(ticket: Ticket, publicUrl: string | undefined): string | undefined {
  return publicUrl && `${publicUrl}/console#/tickets/${ticket.id}`;
}

export function describeEscalation(
  ticket: Ticket,
  escalation: Escalation,
  publicUrl?: string,
): string {
  const { reason, detail, dueAt, refs, transfers, actions } = escalation;
  const hops = transfers.map((it) => `${it.from} to ${it.to} (${it.reason}): ${it.decide}`);
  return paragraphs(
    `This needs a person (${reason}). ${detail}`,
    `The customer was told to expect an answer by ${dueAt}.`,
    ticket.subject && `They began: ${ticket.subject}`,
    list("References", refs),
    list("Transfers", hops),
    list("What was done", actions),
    footer(ticket, publicUrl),
  );
}

export function describeApproval(ticket: Ticket, offer: Offer, publicUrl?: string): string {
  const { id, terms, acceptedAt, approvalRules } = offer;
  return paragraphs(
    `A refund of ${formatMoney(terms.amount, terms.currency)} (${id}) still waits for approval.`,
    `The customer accepted it at ${acceptedAt}.`,
    list("Why it needs approval", approvalRules),
    footer(ticket, publicUrl),
  );
}

export function describeDraft(ticket: Ticket, publicUrl?: string): string {
  return paragraphs(
    "A reply waits for review in the desk's console. Replying here instead takes the ticket over.",
    footer(ticket, publicUrl),
  );
}

function footer(ticket: Ticket, publicUrl: string | undefined): string {
  const gave = ticket.mailedFrom ? "wrote from" : "left";
  const address = ticket.email ? `, who ${gave} the unverified address ${ticket.email}` : "";
  const customer = ticket.guest ? `a guest${address}` : ticket.customerId;
  return `Customer: ${customer}\nTicket: ${consoleUrl(ticket, publicUrl) ?? ticket.id}`;
}

function list(title: string, items: string[]): string {
  return items.length > 0 ? [`${title}:`, ...items].join("\n- ") : "";
}

function paragraphs(...texts: string[]): string {
  return texts.filter(Boolean).join("\n\n");
}
