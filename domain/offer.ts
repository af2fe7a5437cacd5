import type { PaymentMethod, RefundTarget } from "./shop.ts";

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

export const REFUND_BASES = [
  "return",
  "cancellation",
  "item_cancellation",
  "duplicate",
  "charge",
  "operator",
] as const;

/** Why an offer waits for an operator. */
export const APPROVAL_RULES = [
  "above_threshold",
  "no_threshold",
  "customer_cap",
  "daily_cap",
  "subscription_charge",
  "no_delivery_date",
  "refunded_elsewhere",
  "rejected_before",
  "action_requires",
  "goods_back",
  "lost_parcel",
  "new_country",
] as const;

export type ApprovalRule = (typeof APPROVAL_RULES)[number];

/** Why an offer expired or failed, or (`paid_late`) came back from having failed. */
export const OFFER_CAUSES = [
  "timed_out",
  "replaced",
  "ticket_moved",
  "already_refunded",
  "balance_changed",
  "disputed",
  "order_changed",
  "out_of_stock",
  "shop_refused",
  "given_up",
  "paid_late",
] as const;

export type OfferCause = (typeof OFFER_CAUSES)[number];

export interface RefundLine {
  itemId: string;
  name: string;
  quantity: number;
  /** How many the order holds: no more than these can ever be refunded. */
  ordered: number;
  amount: number;
}

/** What an offer is for. Each action adds its own fields, which only that action reads. */
export interface Terms {
  /** Names the action. */
  kind: string;
  /** What goes back to the customer, in minor units. */
  amount: number;
  currency: string;
  /** What the customer pays. */
  due?: number;
  /** What counts toward the caps, if that is more than `amount`: with goods sent, or a bonus. */
  cost?: number;
  /** Where the money goes or comes from, if the action words that itself. */
  method?: Method;
}

/** A payment method as an offer names it. `original` is whatever paid, if the shop does not say. */
export interface Method {
  kind: PaymentMethod["kind"] | "original";
  id?: string;
  label?: string;
}

/** Terms that hold some of a charge's money, or some of an order's goods. */
export interface HoldingTerms extends Terms {
  /** Of a partial cancellation: how many items the whole order has. */
  partOf?: number;
  chargeId: string;
  /** What the charge captured: no more than this can ever be refunded. */
  captured: number;
  orderId?: string;
  orderName?: string;
  deliveredAt?: string;
  lines: RefundLine[];
  /** Whether the goods come back. A return that does not say goes by the approval threshold. */
  sendBack?: boolean;
  /** The shop rewrites the order for it, so that once it is done it holds no goods. */
  rewrites?: true;
  /** How often the order had been rewritten when this was priced. */
  revision?: number;
  /** It may be the only one on its order. */
  once?: true;
}

export interface RefundTerms extends HoldingTerms {
  kind: "refund";
  /** The rule that priced it. `charge` is a subscription's, or any other that has no order. */
  basis: (typeof REFUND_BASES)[number];
  reason: RefundReason;
  /** Of a charge that is refunded without its goods: what it paid for, and when. */
  paidFor?: string;
  chargedAt?: string;
  shipping: number;
  /** All that the shop keeps: the late fee and `returnFee`. */
  fee: number;
  returnFee?: number;
  /** Set if it does not go to the original method. */
  to?: RefundTarget;
  /** The customer did not say where it should go, and the shop would rather they took this. */
  suggests?: "exchange" | "store_credit";
  /** The names of the goods that were asked for, and are final sale. */
  leftOut?: string[];
}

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
  itemsCancelled?: boolean;
  cause?: OfferCause;
  providerId?: string;
  /** The operator who ended it while its outcome was unknown, and when. */
  settledBy?: string;
  settledAt?: string;
  /** What was learned by carrying it out, for its action to tell the customer. */
  result?: Record<string, string>;
}

/** A row of the ledger. Its id is also the idempotency key of all that is done for it. */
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

/** An offer as every card, trace and check shows it, whatever its action. */
export interface Description {
  kind: string;
  /** For staff, in English: "Order cancellation". */
  title: string;
  /** The record that it is about, such as `order:ORD-3300`. */
  subject: string;
  /** What the customer calls that record, if it is not its id. */
  subjectName?: string;
  /** The action's own words, if its lines and amount do not say what it does. */
  text?: string;
  amount: number;
  currency: string;
  /** `variantId` is what the line would become. */
  lines: { itemId?: string; variantId?: string; name: string; quantity: number; amount: number }[];
  shipping: number;
  fee: number;
  bonus?: number;
  due?: number;
  method?: Method;
  /** Why the customer wants it, as its tool was told. */
  reason?: string;
  /** What else an approver would check, in English. */
  facts: { label: string; value: string }[];
  /** What an approver must wait for. */
  caution?: string;
}

/** What an operator is told before they end an offer whose outcome is unknown. */
export const SETTLING_RISKS = {
  failed:
    "The shop may still carry this out. If you then do it by hand as well, it is done twice. Check with the shop first.",
  succeeded:
    "The customer will be told that this is done, and the desk will stop asking the shop. Check with the shop first.",
};

/** Where an offer stands, to follow "It" or "The refund" in an error. */
export const STATUS_IN_WORDS: Record<OfferStatus, string> = {
  offered: "is waiting for the customer's answer",
  accepted: "has been accepted, and is not done yet",
  awaiting_approval: "is waiting for approval",
  paying: "is being paid or carried out",
  pending: "is pending at the shop",
  succeeded: "is done",
  declined: "was declined",
  expired: "has expired or was withdrawn",
  rejected: "was rejected",
  failed: "has failed",
};

export function isRefund(offer: Offer): offer is Refund {
  return offer.terms.kind === "refund";
}

export function isHolding(offer: Offer): offer is Offer<HoldingTerms> {
  return "captured" in offer.terms;
}

export function costOf({ amount, cost = amount }: Terms): number {
  return cost;
}

export function isOperatorRefund(offer: Offer): offer is Refund {
  return isRefund(offer) && offer.terms.basis === "operator";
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
