import type { EscalationReason, SlipKind } from "../../domain/escalation.ts";
import { OFFER_CAUSES, OFFER_STATUSES, type OfferStatus } from "../../domain/offer.ts";
import type { Contact, OperatorOffer, TicketSummary } from "../../domain/operator.ts";
import { formatMoney } from "../shared/format.ts";
import type { Tone } from "../shared/states.tsx";

export interface Label {
  text: string;
  tone?: Tone;
}

export const REASONS: Record<EscalationReason, string> = {
  customer_request: "Asked for a person",
  agent_request: "Agent asked for help",
  in_transit: "Parcel in transit",
  lost: "Lost parcel",
  damaged_after_window: "Damaged, past the window",
  warranty: "Warranty claim",
  partial_cancellation: "Partial cancellation",
  split_payment: "Split payment",
  disputed_charge: "Disputed charge",
  amount_mismatch: "Amounts do not add up",
  final_sale_damaged: "Damaged final-sale goods",
  unsupported: "To be done by hand",
  hop_cap: "Too many transfers",
  bounce_cap: "Passed back and forth",
  call_cap: "Too many model calls",
  token_cap: "Token budget spent",
  deadline: "Out of time",
  model_slips: "Model kept slipping",
  model_unavailable: "Model unavailable",
  shop_unavailable: "Shop unavailable",
  remote_failed: "Remote agent failed",
  offer_failed: "Offer failed",
  paid_late: "Carried out after it was given up",
  refund_rejected: "Refund rejected",
  paused: "Agents paused",
  draft_discarded: "Draft discarded",
  unreadable_message: "Unreadable message",
  undelivered: "Reply not delivered",
  identity_changed: "Identity changed",
  mail_held: "Mail not answered",
  internal_error: "Internal error",
};

export const SLIPS: Record<SlipKind, string> = {
  bad_payload: "a malformed call",
  unknown_tool: "a call to a tool that it does not have",
  too_many_calls: "too many calls at once",
  empty_reply: "an empty reply",
  cut_off: "a reply that was cut off",
  malformed_reply: "a malformed reply",
  wrong_language: "a reply in the wrong language",
  unbacked_refund: "a claim of a refund that was not made",
  unbacked_cancellation: "a claim of a cancellation that was not made",
  unbacked_action: "a claim of something that was not done",
  unbacked_citation: "a citation of something that it did not read",
  unbacked_fact: "a figure, date, id or link that is in none of its sources",
  disputed_claim: "a reply that the second reader did not pass",
  announced_transfer: "a transfer that it announced and did not make",
  promised_person: "a promise of a person that it did not call",
  stalled: "a reply that did nothing",
};

export const OFFER_STATES: Record<OfferStatus, Label> = {
  offered: { text: "Offered", tone: "accent" },
  accepted: { text: "Accepted", tone: "accent" },
  awaiting_approval: { text: "Needs approval", tone: "warn" },
  paying: { text: "Being paid", tone: "accent" },
  pending: { text: "Pending", tone: "accent" },
  succeeded: { text: "Paid", tone: "good" },
  declined: { text: "Declined" },
  expired: { text: "Expired" },
  rejected: { text: "Rejected", tone: "bad" },
  failed: { text: "Failed", tone: "bad" },
};

/** With no `kind`, it is a refund. */
export type Shown = Pick<OperatorOffer, "status" | "amount" | "currency"> &
  Partial<Pick<OperatorOffer, "kind" | "title">>;

/** The money, if that is all there is to it. An exchange may refund a difference, and is no refund. */
export function refundOf({
  kind = "refund",
  amount,
  currency,
}: Omit<Shown, "status">): string | undefined {
  return kind === "refund" ? formatMoney(amount, currency) : undefined;
}

/** Anything but a refund is done, not paid. */
export function offerState({ status, kind = "refund" }: Pick<Shown, "status" | "kind">): Label {
  const unpaid: Partial<Record<OfferStatus, string>> = { paying: "In progress", succeeded: "Done" };
  const label = OFFER_STATES[status];
  return { ...label, text: (kind !== "refund" && unpaid[status]) || label.text };
}

/** What the customer calls the record that an offer is about. */
export function recordOf({
  subject,
  subjectName,
}: {
  subject: string;
  subjectName?: string;
}): string {
  return subjectName ?? subject.slice(subject.indexOf(":") + 1);
}

/** A line that the desk wrote for its log, with words in place of its offers' ids and codes. */
export function withoutCodes(line: string, offers: OperatorOffer[]): string {
  const named = line.replace(/\b(?:(?:[Oo]ffer|Refund) )?(off_\w+)/g, (_, id, at) => {
    const offer = offers.find((it) => it.id === id);
    const name = offer ? `the ${offer.title.toLowerCase()} for ${recordOf(offer)}` : "an offer";
    return at === 0 ? `${name.charAt(0).toUpperCase()}${name.slice(1)}` : name;
  });
  return [...OFFER_CAUSES, ...OFFER_STATUSES].reduce(
    (text, code) => text.replaceAll(code, code.replaceAll("_", " ")),
    named,
  );
}

/** A code as words: `order_question` is "Order question". */
export function inWords(code: string): string {
  return code.charAt(0).toUpperCase() + code.slice(1).replaceAll("_", " ");
}

export function agentName(agent: string): string {
  return agent === "human" ? "A person" : inWords(agent);
}

const COLOURED = ["triage", "billing", "refund", "supervisor", "writer"];

/** The same on every page and ticket. An agent of the shop's own gets one of the last two. */
export function agentColour(agent: string): string {
  const known = COLOURED.indexOf(agent);
  return String(known >= 0 ? known : COLOURED.length - 1 - (agent.length % 2));
}

export function stateOf(ticket: TicketSummary, drafts: number): Label {
  switch (ticket.status) {
    case "resolved":
      return { text: "Resolved", tone: "good" };
    case "awaiting_approval":
      return { text: drafts > 0 ? "Draft to review" : "Needs approval", tone: "warn" };
    case "with_human":
      return ticket.operator
        ? { text: `With ${ticket.operator}`, tone: "accent" }
        : { text: "Needs a person", tone: "warn" };
    case "open":
      return { text: `${agentName(ticket.agent)} agent` };
  }
}

export function customerOf(ticket: TicketSummary & { customer?: Contact }): string {
  const { guest, email, customerId, customer } = ticket;
  return customer?.name ?? customer?.email ?? (guest ? (email ?? "Guest") : customerId);
}

/** "Ana has it open", of those who are not `me`. */
export function viewedBy(viewers: string[], me: string): string | undefined {
  const others = viewers.filter((name) => name !== me);
  if (others.length === 0) return undefined;
  return `${new Intl.ListFormat("en").format(others)} ${others.length > 1 ? "have" : "has"} it open`;
}

/** Enough to tell tickets apart, and to find one by. */
export function shortId(ticketId: string): string {
  return `#${ticketId.slice(-6)}`;
}

export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count.toLocaleString()} ${count === 1 ? noun : plural}`;
}
