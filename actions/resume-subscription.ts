import { z } from "zod";
import { formatMoney } from "../domain/money.ts";
import type { Terms } from "../domain/offer.ts";
import { say } from "../domain/phrases.ts";
import { findRecord } from "../domain/reference.ts";
import { sayAmount, sayDay, sentences, type Voice } from "../domain/voice.ts";
import { redirect, refuse, type ToolAction } from "./action.ts";
import { renews } from "./cancel-subscription.ts";
import { throughChange, wordUndone } from "./through-change.ts";

export interface ResumptionTerms extends Terms {
  kind: "subscription_resumption";
  subscriptionId: string;
  plan: string;
  price: number;
  renewsAt: string;
}

const parameters = z.object({ ref: z.string().describe("Such as subscription:sub_1.") });

export const resumeSubscription: ToolAction<ResumptionTerms, typeof parameters> = {
  kind: "subscription_resumption",
  tool: {
    name: "offer_subscription_resumption",
    description: "Offers to undo a subscription's cancellation, before it ends.",
    parameters,
  },

  async quote({ ref }, { account, now }) {
    const found = findRecord(account, ref);
    if (found?.kind !== "subscription") return { kind: "not_found" };
    const {
      id: subscriptionId,
      plan,
      status,
      amount: price,
      currency,
      currentPeriodEnd: renewsAt,
    } = found.record;
    if (renews(found.record)) return redirect("subscriptionRenews", { plan });
    if (status === "cancelled" || renewsAt <= now.toISOString())
      return refuse("subscriptionOver", { plan });
    if (found.record.staffOnly) {
      const detail = `Resumption asked for ${subscriptionId}. ${found.record.staffOnly}`;
      return { kind: "escalation", reason: "unsupported", detail, about: plan };
    }
    const terms = { kind: this.kind, subscriptionId, plan, price, renewsAt, amount: 0, currency };
    return { kind: "offer", proposal: { terms, approvalRules: [], refundedElsewhere: 0 } };
  },

  needs: ({ kind }) => [kind],
  repeatable: true,

  describe: ({ terms: { kind, subscriptionId, plan, amount, currency } }) => ({
    ...{ kind, amount, currency, shipping: 0, fee: 0, facts: [] },
    title: "Subscription resumption",
    subject: `subscription:${subscriptionId}`,
    lines: [{ name: plan, quantity: 1, amount }],
  }),

  about: ({ price, currency }) => [
    "subscription",
    "resumption",
    "charge",
    formatMoney(price, currency),
  ],
  calledBy: ["resumed", "reactivated", "renew", "reactivada"],

  wordOffer: ({ terms, approvalRules }, voice) =>
    sentences(
      voice,
      say(voice.language, "offerResumption", valuesOf(terms, voice)),
      approvalRules.length > 0 && say(voice.language, "changeNeedsApproval"),
    ),

  wordProgress: (offer, voice) =>
    offer.status === "succeeded"
      ? say(voice.language, "subscriptionResumed", valuesOf(offer.terms, voice))
      : wordUndone(offer, offer.terms.plan, voice),

  ...throughChange(({ kind, subscriptionId }: ResumptionTerms) => ({ kind, subscriptionId })),

  forget: (terms) => ({ ...terms, plan: terms.subscriptionId }),
};

function valuesOf(
  { plan, price, currency, renewsAt }: ResumptionTerms,
  voice: Voice,
): Record<"plan" | "amount" | "date", string> {
  return { plan, amount: sayAmount(voice, price, currency), date: sayDay(voice, renewsAt) };
}
