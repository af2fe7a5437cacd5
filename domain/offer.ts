export const OFFER_STATUSES = [
  "offered",
  "accepted",
  "awaiting_approval",
  "paying",
  "pending",
  "succeeded",
  "declined",
  "expired",
  "rejected",
  "failed",
] as const;

export type OfferStatus = (typeof OFFER_STATUSES)[number];

export const REFUND_REASONS = [
  "changed_mind",
  "damaged",
  "wrong_item",
  "not_received",
  "warranty",
  "cancel_order",
  "duplicate_charge",
  "other",
] as const;

export type RefundReason = (typeof REFUND_REASONS)[number];

/** Why a refund waits for an operator. */
export type ApprovalRule =
  | "above_threshold"
  | "no_threshold"
  | "customer_cap"
  | "daily_cap"
  | "subscription_charge"
  | "no_delivery_date"
  | "refunded_elsewhere"
  | "rejected_before";

/** Why an offer expired or failed. */
export type OfferCause =
  | "timed_out"
  | "replaced"
  | "ticket_moved"
  | "already_refunded"
  | "balance_changed"
  | "disputed"
  | "order_changed"
  | "shop_refused";

export interface RefundLine {
  itemId: string;
  name: string;
  quantity: number;
  /** How many the order holds: no more than these can ever be refunded. */
  ordered: number;
  amount: number;
}

export interface RefundTerms {
  kind: "refund";
  /** The rule that priced it. `charge` is a subscription's, or any other that has no order. */
  basis: "return" | "cancellation" | "duplicate" | "charge" | "operator";
  reason: RefundReason;
  chargeId: string;
  orderId?: string;
  deliveredAt?: string;
  lines: RefundLine[];
  shipping: number;
  fee: number;
  amount: number;
  currency: string;
  /** What the charge captured: no more than this can ever be refunded. */
  captured: number;
}

export interface SubscriptionTerms {
  kind: "subscription_cancellation";
  subscriptionId: string;
  plan: string;
  endsAt: string;
  amount: 0;
  currency: string;
}

export type Terms = RefundTerms | SubscriptionTerms;

/** What may change after an offer is made. Its terms never do. */
export interface OfferProgress {
  status: OfferStatus;
  approvalRules: ApprovalRule[];
  /** What had gone back on the charge, for no known item, when it was priced or sent for approval. */
  refundedElsewhere: number;
  acceptedAt?: string;
  payingAt?: string;
  /** The operator who approved, rejected or issued it. */
  decidedBy?: string;
  orderCancelled?: boolean;
  cause?: OfferCause;
  providerId?: string;
}

/** A row of the ledger. Its id is also the refund's id, and the shop's idempotency key. */
export interface Offer<T extends Terms = Terms> extends OfferProgress {
  id: string;
  ticketId: string;
  customerId: string;
  terms: T;
  offeredAt: string;
  expiresAt: string;
}

export type Refund = Offer<RefundTerms>;

/** Terms that policy allows, and what is known of them so far. Not yet shown to the customer. */
export interface Proposal<T extends Terms = Terms> {
  terms: T;
  approvalRules: ApprovalRule[];
  refundedElsewhere: number;
}

/** Why policy says no. */
export type Refusal =
  | { why: "window_closed"; orderId: string; days: number }
  | { why: "already_refunded" | "nothing_captured" | "no_duplicate"; id: string }
  | { why: "refund_under_way"; offerId: string }
  | { why: "subscription_ending"; plan: string };

export function isRefund(offer: Offer): offer is Refund {
  return offer.terms.kind === "refund";
}

/** Accepted, and neither done nor given up. */
export function isUnfinished(status: OfferStatus): boolean {
  return status === "accepted" || status === "awaiting_approval" || isInFlight(status);
}

/** The shop may have been asked, and has not given its last word. */
export function isInFlight(status: OfferStatus): boolean {
  return status === "paying" || status === "pending";
}

/** Whether the offer's money and items are spoken for, so that no other refund may have them. */
export function holdsMoney(status: OfferStatus): boolean {
  return isUnfinished(status) || status === "succeeded";
}

/** Whether the customer said yes to it, or an operator issued it. */
export function wasAccepted(status: OfferStatus): boolean {
  return status !== "offered" && status !== "declined" && status !== "expired";
}
