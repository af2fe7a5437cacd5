import { isDeepStrictEqual } from "node:util";
import { DAY_MS, later } from "../domain/clock.ts";
import { DeskError } from "../domain/errors.ts";
import { formatMoney } from "../domain/money.ts";
import {
  isRefund,
  type Offer,
  type OfferCause,
  type Proposal,
  type RefundTerms,
} from "../domain/offer.ts";
import type { Charge } from "../domain/shop.ts";
import type { Ledger } from "../store/ledger.ts";
import type { TicketLog, Transaction } from "../store/transaction.ts";
import type { Quote, RefundRequest, Standing } from "./quote.ts";
import { approvalRules } from "./refund/approval.ts";
import { balanceOf, isOvertaken, refundedElsewhere } from "./refund/balance.ts";
import { priceRefund } from "./refund/pricing.ts";

// The steps of an offer that people take. Each is one append to its ticket's log.

const OFFER_LIFETIME_MS = DAY_MS;

export async function quoteRefund(
  request: RefundRequest,
  standing: Standing,
  ledger: Ledger,
): Promise<Quote> {
  const quote = priceRefund(request, standing);
  if (quote.kind !== "offer") return quote;
  const rules = await approvalRules(quote.proposal, { ...standing, ledger });
  return { kind: "offer", proposal: { ...quote.proposal, approvalRules: rules } };
}

/** Opens an offer. A ticket has one open offer at most, and the same terms keep the same offer. */
export async function makeOffer(
  log: TicketLog,
  tx: Transaction,
  proposal: Proposal,
  newId: () => string,
): Promise<Offer> {
  const { openOfferId } = log.ticket;
  const open = openOfferId === undefined ? undefined : await tx.ledger.get(openOfferId);
  if (open && !hasLapsed(open, log.now) && isSameProposal(open, proposal)) return open;
  expireOpenOffer(log, "replaced");
  return recordOffer(log, newId(), proposal);
}

export function isSameProposal(a: Proposal, b: Proposal): boolean {
  // Through JSON, since a stored offer has lost its undefined fields.
  const essence = (it: Proposal): unknown =>
    JSON.parse(JSON.stringify([it.terms, it.approvalRules, it.refundedElsewhere]));
  return isDeepStrictEqual(essence(a), essence(b));
}

export function expireOpenOffer(log: TicketLog, cause: OfferCause): void {
  const offerId = log.ticket.openOfferId;
  if (offerId) log.append({ type: "offer_changed", offerId, change: { status: "expired", cause } });
}

/** The customer's yes or no. On an offer that is no longer open it changes nothing. */
export async function answerOffer(
  log: TicketLog,
  tx: Transaction,
  offerId: string,
  answer: "yes" | "no",
): Promise<void> {
  const offer = await tx.ledger.get(offerId);
  if (!offer || log.ticket.openOfferId !== offerId) return;
  if (hasLapsed(offer, log.now)) return expireOpenOffer(log, "timed_out");
  if (answer === "no") {
    return log.append({ type: "offer_changed", offerId, change: { status: "declined" } });
  }
  await tx.lockMoney();
  if (isRefund(offer) && isOvertaken(offer.terms, await tx.ledger.ofCustomer(offer.customerId))) {
    return expireOpenOffer(log, "already_refunded");
  }
  const acceptedAt = log.now.toISOString();
  log.append({ type: "offer_changed", offerId, change: { status: "accepted", acceptedAt } });
}

/** An operator's verdict. Repeating it changes nothing, and reversing it is refused. */
export async function decideRefund(
  log: TicketLog,
  tx: Transaction,
  offerId: string,
  { approved, operator }: { approved: boolean; operator: string },
): Promise<void> {
  const offer = await tx.ledger.get(offerId);
  if (offer?.status === "awaiting_approval") {
    const status = approved ? "accepted" : "rejected";
    return log.append({ type: "offer_changed", offerId, change: { status, decidedBy: operator } });
  }
  const repeated = offer?.decidedBy !== undefined && approved === (offer.status !== "rejected");
  if (!repeated) {
    throw new DeskError(
      "already_decided",
      `This refund is ${offer?.status}, not awaiting approval.`,
    );
  }
}

export interface IssuedRefund {
  id: string;
  charge: Charge;
  amount: number;
  operator: string;
}

/** An operator's own refund. Policy does not bind it, but the charge's balance does. */
export async function issueRefund(
  log: TicketLog,
  tx: Transaction,
  { id, charge, amount, operator }: IssuedRefund,
): Promise<void> {
  await tx.lockMoney();
  const earlier = await tx.ledger.get(id);
  if (earlier && isRefund(earlier)) {
    if (earlier.terms.chargeId === charge.id && earlier.terms.amount === amount) return;
    throw new DeskError("invalid_request", "requestId: was already used for a different refund");
  }
  if (charge.disputed || charge.status !== "succeeded") {
    const state = charge.disputed ? "disputed" : charge.status;
    throw new DeskError("not_refundable", `The charge is ${state}, so it cannot be refunded.`);
  }
  const { currency } = charge;
  const offers = await tx.ledger.ofCustomer(charge.customerId);
  const balance = balanceOf(charge, offers);
  if (amount > balance) {
    const left = formatMoney(balance, currency);
    throw new DeskError("not_refundable", `Only ${left} of this charge is left to refund.`);
  }
  const terms: RefundTerms = {
    kind: "refund",
    basis: "operator",
    reason: "other",
    chargeId: charge.id,
    orderId: charge.orderId,
    lines: [],
    shipping: 0,
    fee: 0,
    amount,
    currency,
    captured: charge.amount,
  };
  expireOpenOffer(log, "replaced");
  recordOffer(log, id, {
    terms,
    approvalRules: [],
    refundedElsewhere: refundedElsewhere(charge, offers),
  });
  const change = {
    status: "accepted",
    acceptedAt: log.now.toISOString(),
    decidedBy: operator,
  } as const;
  log.append({ type: "offer_changed", offerId: id, change });
}

function recordOffer(log: TicketLog, id: string, proposal: Proposal): Offer {
  const offer: Offer = {
    id,
    ticketId: log.ticket.id,
    customerId: log.ticket.customerId,
    status: "offered",
    ...proposal,
    offeredAt: log.now.toISOString(),
    expiresAt: later(log.now, OFFER_LIFETIME_MS),
  };
  log.append({ type: "offer_made", offer });
  return offer;
}

function hasLapsed(offer: Offer, now: Date): boolean {
  return offer.expiresAt <= now.toISOString();
}
