import { z } from "zod";
import type { Terms } from "../domain/offer.ts";
import { say } from "../domain/phrases.ts";
import { findRecord } from "../domain/reference.ts";
import type { Account, Subscription } from "../domain/shop.ts";
import { sayDay, sentences } from "../domain/voice.ts";
import { type Result, redirect, type ToolAction } from "./action.ts";
import { wordUndone } from "./through-change.ts";

export interface SubscriptionTerms extends Terms {
  kind: "subscription_cancellation";
  subscriptionId: string;
  plan: string;
  /** When the offer was made. If it renews before the yes, the result has the later date. */
  endsAt: string;
}

const parameters = z.object({ ref: z.string().describe("Such as subscription:sub_1.") });

export const cancelSubscription: ToolAction<SubscriptionTerms, typeof parameters> = {
  kind: "subscription_cancellation",
  tool: {
    name: "offer_subscription_cancellation",
    description: "Offers to cancel a subscription at the end of its current period.",
    parameters,
  },

  async quote({ ref }, { account }) {
    const found = findRecord(account, ref);
    if (found?.kind !== "subscription") return { kind: "not_found" };
    const { id: subscriptionId, plan, currency, currentPeriodEnd: endsAt } = found.record;
    if (!renews(found.record)) return redirect("subscriptionEnding", { plan });
    if (found.record.staffOnly) {
      const detail = `Cancellation asked for ${subscriptionId}. ${found.record.staffOnly}`;
      return { kind: "escalation", reason: "unsupported", detail, about: plan };
    }
    const terms = { kind: this.kind, subscriptionId, plan, endsAt, amount: 0, currency };
    return { kind: "offer", proposal: { terms, approvalRules: [], refundedElsewhere: 0 } };
  },

  needs: ({ kind }) => [kind],

  describe: ({ terms: { kind, subscriptionId, plan, amount, currency } }) => ({
    kind,
    title: "Subscription cancellation",
    subject: `subscription:${subscriptionId}`,
    amount,
    currency,
    lines: [{ name: plan, quantity: 1, amount }],
    shipping: 0,
    fee: 0,
    facts: [],
  }),

  about: () => ["subscription", "cancellation", "unwanted"],

  wordOffer: ({ terms: { plan, endsAt }, approvalRules }, voice) =>
    sentences(
      voice,
      say(voice.language, "offerSubscription", { plan, date: sayDay(voice, endsAt) }),
      approvalRules.length > 0 && say(voice.language, "changeNeedsApproval"),
    ),

  wordProgress(offer, voice) {
    const { terms, status, result } = offer;
    if (status === "awaiting_approval" || status === "rejected")
      return wordUndone(offer, terms.plan, voice);
    const values = { plan: terms.plan, date: sayDay(voice, result?.endsAt ?? terms.endsAt) };
    if (status === "succeeded") return say(voice.language, "subscriptionCancelled", values);
    const phrase = status === "failed" ? "subscriptionFailed" : "subscriptionUnconfirmed";
    return say(voice.language, phrase, values);
  },

  async perform({ id: key, customerId, terms }, { backEnd, account }) {
    const { subscriptionId } = terms;
    const answer = await backEnd.cancelSubscription({ key, customerId, subscriptionId });
    return answer === "refused" ? { status: "failed" } : ended(find(await account(), terms));
  },

  async lookUp({ terms }, { account }) {
    const subscription = find(await account(), terms);
    return subscription && !renews(subscription) ? ended(subscription) : undefined;
  },

  effects: ({ kind, subscriptionId }) => [{ kind, targetId: subscriptionId, amount: 0 }],

  forget: (terms) => ({ ...terms, plan: terms.subscriptionId }),
};

export function renews({ status, cancelAtPeriodEnd }: Subscription): boolean {
  return status !== "cancelled" && !cancelAtPeriodEnd;
}

function find(account: Account, { subscriptionId }: SubscriptionTerms): Subscription | undefined {
  return account.subscriptions.find(({ id }) => id === subscriptionId);
}

function ended(subscription: Subscription | undefined): Result {
  return { status: "succeeded", result: subscription && { endsAt: subscription.currentPeriodEnd } };
}
