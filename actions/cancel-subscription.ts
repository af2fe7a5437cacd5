import type { SubscriptionTerms } from "../domain/offer.ts";
import { findRecord } from "../domain/reference.ts";
import type { Account, Subscription } from "../domain/shop.ts";
import { type Quote, refuse } from "./quote.ts";

export function renews({ status, cancelAtPeriodEnd }: Subscription): boolean {
  return status !== "cancelled" && !cancelAtPeriodEnd;
}

export function quoteSubscription(account: Account, ref: string): Quote {
  const found = findRecord(account, ref);
  if (found?.kind !== "subscription") return { kind: "not_found" };
  const { id, plan, currency, currentPeriodEnd } = found.record;
  if (!renews(found.record)) return refuse({ why: "subscription_ending", plan });
  const terms: SubscriptionTerms = {
    kind: "subscription_cancellation",
    subscriptionId: id,
    plan,
    endsAt: currentPeriodEnd,
    amount: 0,
    currency,
  };
  return { kind: "offer", proposal: { terms, approvalRules: [], refundedElsewhere: 0 } };
}
