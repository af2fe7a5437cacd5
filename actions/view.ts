import { worthOf } from "../domain/money-limit.ts";
import { isInFlight, type Offer, type Proposal } from "../domain/offer.ts";
import type { OperatorOffer } from "../domain/operator.ts";
import { parseReference } from "../domain/reference.ts";
import type { OfferView, QuoteView } from "../domain/wire.ts";
import { describe } from "./list.ts";

/** What a customer may see of an offer. */
export function offerView(offer: Offer): OfferView {
  const { id, status, approvalRules, expiresAt } = offer;
  const { subject, subjectName } = describe(offer);
  const order = subject.startsWith("order:")
    ? (subjectName ?? parseReference(subject).id)
    : undefined;
  return {
    id,
    ...quoteView(offer),
    order,
    status,
    needsApproval: approvalRules.length > 0,
    expiresAt,
  };
}

export function quoteView(proposal: Proposal): QuoteView {
  const described = describe(proposal);
  const { kind, title, subject, text, amount, currency, shipping, fee, bonus, due, method } =
    described;
  const lines = described.lines.map(({ itemId: _, ...line }) => line);
  return { kind, title, subject, text, amount, currency, lines, shipping, fee, bonus, due, method };
}

export function operatorOffer(offer: Offer): OperatorOffer {
  const { id, ticketId, customerId, status, approvalRules, refundedElsewhere } = offer;
  const { offeredAt, acceptedAt, decidedBy, settledBy, cause } = offer;
  return {
    id,
    ticketId,
    customerId,
    status,
    ...describe(offer),
    worth: worthOf(offer.terms),
    approvalRules,
    refundedElsewhere,
    offeredAt,
    acceptedAt,
    decidedBy,
    settledBy,
    cause,
    unconfirmed: status === "accepted" || isInFlight(status),
  };
}
