import type { PolicyCase } from "../domain/escalation.ts";
import type { Offer, Proposal, RefundReason, Refusal } from "../domain/offer.ts";
import type { RefundPolicy } from "../domain/settings.ts";
import type { Account } from "../domain/shop.ts";
import type { ItemRequest } from "./refund/order-lines.ts";

/** All that a model may say about a refund. It names no amount. */
export interface RefundRequest {
  ref: string;
  /** Null or empty for everything. */
  items: ItemRequest[] | null;
  reason: RefundReason;
}

/** All that policy looks at. */
export interface Standing {
  account: Account;
  /** The customer's offers, on all their tickets. */
  offers: readonly Offer[];
  policy: RefundPolicy;
  now: Date;
}

/** Policy's verdict on a request. */
export type Quote<P = Proposal> =
  | { kind: "offer"; proposal: P }
  | { kind: "refusal"; refusal: Refusal }
  | { kind: "escalation"; reason: PolicyCase; detail: string }
  | { kind: "unclear"; problem: string }
  | { kind: "not_found" };

export function refuse(refusal: Refusal): Quote<never> {
  return { kind: "refusal", refusal };
}
