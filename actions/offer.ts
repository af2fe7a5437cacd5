import { isDeepStrictEqual } from "node:util";
import { DAY_MS, later } from "../domain/clock.ts";
import { DeskError } from "../domain/errors.ts";
import {
  isUnfinished,
  type Offer,
  type OfferCause,
  type Proposal,
  STATUS_IN_WORDS,
} from "../domain/offer.ts";
import { shopCustomerOf, type Ticket } from "../domain/ticket.ts";
import type { Ledger } from "../store/ledger.ts";
import type { TicketLog, Transaction } from "../store/transaction.ts";
import { type Action, type Quote, type QuoteContext, redirect } from "./action.ts";
import { actionOf, describe } from "./list.ts";
import { permit } from "./permission.ts";

// The first half of the lifecycle, in which people decide: quote, offer, consent and approval.
// Each step after the quote is one append to its ticket's log.

const OFFER_LIFETIME_MS = DAY_MS;
const MAX_OPEN_OFFERS = 20;

/** An action's verdict on a request, unless the same thing is already being done. */
export async function quote<Request>(
  action: Action<Proposal["terms"], Request>,
  request: Request,
  context: QuoteContext,
): Promise<Quote> {
  const verdict = await action.quote(request, context);
  if (verdict.kind !== "offer") return verdict;
  const twins = action.isOvertaken ? [] : twinsOf(verdict.proposal, context.offers);
  const twin = twins.find(({ status }) => isUnfinished(status));
  if (twin) return { kind: "under_way", offerId: twin.id };
  const permitted = permit(verdict.proposal, context);
  const needsPhoto =
    context.lacksPhoto &&
    context.policy.returns.photoRequired &&
    describe(verdict.proposal).reason === "damaged";
  return permitted.kind === "offer" && needsPhoto ? redirect("photoNeeded") : permitted;
}

/** Whether accepted offers, on any ticket, have taken what this one needs. */
export function isOvertaken(offer: Offer, accepted: readonly Offer[]): boolean {
  const { isOvertaken: own, repeatable } = actionOf(offer.terms);
  if (own) return own(offer, accepted);
  return twinsOf(offer, accepted).some(
    ({ status, acceptedAt = "" }) =>
      isUnfinished(status) ||
      (!repeatable && status === "succeeded" && acceptedAt >= offer.offeredAt),
  );
}

function twinsOf(proposal: Proposal, offers: readonly Offer[]): Offer[] {
  const { kind, subject } = describe(proposal);
  return offers.filter((offer) => {
    const other = describe(offer);
    return other.kind === kind && other.subject === subject;
  });
}

/** A proposal as the offer that it would be, if it were made now. */
export function offerOf(id: string, ticket: Ticket, proposal: Proposal, now: Date): Offer {
  return {
    id,
    ticketId: ticket.id,
    customerId: shopCustomerOf(ticket) ?? ticket.customerId,
    status: "offered",
    ...proposal,
    offeredAt: now.toISOString(),
    expiresAt: later(now, OFFER_LIFETIME_MS),
  };
}

export async function openOffers({ openOffers: ids }: Ticket, ledger: Ledger): Promise<Offer[]> {
  const offers = await Promise.all(ids.map((id) => ledger.get(id)));
  return offers.filter((offer): offer is Offer => offer?.status === "offered");
}

/**
 * Opens one reply's offers. The same terms keep the same offer, other terms for the same action on
 * the same record replace it, and offers on other records stay open.
 */
export async function makeOffers(
  log: TicketLog,
  tx: Transaction,
  proposals: Proposal[],
  newId: () => string,
): Promise<{ offers: Offer[]; replaced: Offer[] }> {
  const open = await openOffers(log.ticket, tx.ledger);
  const offers = proposals.map(
    (proposal) =>
      open.find((it) => !hasLapsed(it, log.now) && isSameProposal(it, proposal)) ??
      offerOf(newId(), log.ticket, proposal, log.now),
  );
  const earlier = open.filter((it) => !offers.includes(it));
  const staying = earlier
    .filter((it) => twinsOf(it, offers).length === 0)
    .slice(offers.length - MAX_OPEN_OFFERS);
  const replaced = earlier.filter((it) => !staying.includes(it));
  expireOffers(
    log,
    "replaced",
    replaced.map(({ id }) => id),
  );
  for (const offer of offers) if (!open.includes(offer)) log.append({ type: "offer_made", offer });
  return { offers, replaced };
}

function isSameProposal(a: Proposal, b: Proposal): boolean {
  // Through JSON, since a stored offer has lost its undefined fields.
  const essence = (it: Proposal): unknown =>
    JSON.parse(JSON.stringify([it.terms, it.approvalRules, it.refundedElsewhere]));
  return isDeepStrictEqual(essence(a), essence(b));
}

/** Closes those of `ids` that are open. */
export function expireOffers(log: TicketLog, cause: OfferCause, ids: readonly string[]): void {
  for (const offerId of ids.filter((id) => log.ticket.openOffers.includes(id))) {
    log.append({ type: "offer_changed", offerId, change: { status: "expired", cause } });
  }
}

/** The customer's yes or no. On an offer that is no longer open it changes nothing. */
export async function answerOffer(
  log: TicketLog,
  tx: Transaction,
  offerId: string,
  answer: "yes" | "no",
): Promise<void> {
  const offer = await tx.ledger.get(offerId);
  if (!offer || !log.ticket.openOffers.includes(offerId)) return;
  if (hasLapsed(offer, log.now)) return expireOffers(log, "timed_out", [offerId]);
  if (answer === "no") {
    return log.append({ type: "offer_changed", offerId, change: { status: "declined" } });
  }
  await tx.lockMoney();
  if (isOvertaken(offer, await tx.ledger.ofCustomer(offer.customerId))) {
    return expireOffers(log, "already_refunded", [offerId]);
  }
  const acceptedAt = log.now.toISOString();
  log.append({ type: "offer_changed", offerId, change: { status: "accepted", acceptedAt } });
}

/** An operator's own action, which needs neither consent nor approval. */
export function issueOffer(log: TicketLog, id: string, proposal: Proposal, operator: string): void {
  log.append({ type: "offer_made", offer: offerOf(id, log.ticket, proposal, log.now) });
  const acceptedAt = log.now.toISOString();
  const change = { status: "accepted", acceptedAt, decidedBy: operator } as const;
  log.append({ type: "offer_changed", offerId: id, change });
}

/** An operator's verdict. Repeating it changes nothing, and reversing it is refused. */
export async function decideOffer(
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
  if (!repeated) throw new DeskError("already_decided", whyNotWaiting(offer));
}

function whyNotWaiting(offer: Offer | undefined): string {
  if (!offer) return "There is nothing to decide.";
  const { status, decidedBy } = offer;
  if (!decidedBy) return `There is nothing to decide: this ${STATUS_IN_WORDS[status]}.`;
  if (status === "rejected") return `${decidedBy} has already rejected this, and that stands.`;
  return `${decidedBy} has already approved this, and it ${STATUS_IN_WORDS[status]}.`;
}

function hasLapsed(offer: Offer, now: Date): boolean {
  return offer.expiresAt <= now.toISOString();
}
