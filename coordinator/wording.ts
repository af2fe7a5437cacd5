import type { Language } from "../domain/language.ts";
import { memoize } from "../domain/memoize.ts";
import { formatMoney } from "../domain/money.ts";
import type { Offer, RefundTerms, Refusal, SubscriptionTerms } from "../domain/offer.ts";
import { say } from "../domain/phrases.ts";
import type { Settings } from "../domain/settings.ts";

// All that a customer hears about money is put together here, from the ledger.

export interface Voice {
  language: Language;
  settings: Settings;
}

const listFormat = memoize((locale: string) => new Intl.ListFormat(locale));
const dateFormat = memoize(
  (locale: string, timeZone: string) =>
    new Intl.DateTimeFormat(locale, { dateStyle: "long", timeZone }),
);

export function wordOffer(offer: Offer, voice: Voice): string {
  const { language } = voice;
  const { terms, approvalRules } = offer;
  const approval = needsReturn(offer) ? "offerNeedsReturn" : "offerNeedsApproval";
  return sentences(
    terms.kind === "refund"
      ? wordRefundOffer(terms, voice)
      : say(language, "offerSubscription", subscriptionValues(terms, voice)),
    approvalRules.length > 0 && say(language, approval),
    say(language, "offerQuestion"),
  );
}

function wordRefundOffer(terms: RefundTerms, { language, settings }: Voice): string {
  const money = (minor: number): string => formatMoney(minor, terms.currency, language.locale);
  const { orderId: order = "", chargeId: charge, lines, fee } = terms;
  const amount = money(terms.amount);
  switch (terms.basis) {
    case "return": {
      const items = listFormat(language.locale).format(
        lines.map(({ name, quantity }) => (quantity > 1 ? `${quantity} × ${name}` : name)),
      );
      const subtotal = money(terms.amount + fee);
      const days = settings.refunds.windowDays;
      return sentences(
        say(language, "offerReturn", { amount, items, order }),
        fee > 0 && say(language, "offerLateFee", { subtotal, fee: money(fee), days }),
      );
    }
    case "cancellation":
      return say(language, "offerCancellation", { amount, order });
    case "duplicate":
      return say(language, "offerDuplicate", { amount, charge });
    case "charge":
    case "operator":
      return say(language, "offerCharge", { amount, charge });
  }
}

/** Where an offer stands now. */
export function wordStatus(offer: Offer, voice: Voice): string {
  const { language } = voice;
  const { terms, status } = offer;
  if (status === "offered") return wordOffer(offer, voice);
  if (status === "declined") return say(language, "offerDeclined");
  if (status === "expired") {
    return say(language, offer.cause === "already_refunded" ? "offerOvertaken" : "offerExpired");
  }
  if (terms.kind !== "refund") {
    const values = subscriptionValues(terms, voice);
    if (status === "succeeded") return say(language, "subscriptionCancelled", values);
    return say(
      language,
      status === "failed" ? "subscriptionFailed" : "subscriptionUnconfirmed",
      values,
    );
  }
  const phrase = (
    {
      accepted: "refundUnconfirmed",
      paying: "refundUnconfirmed",
      awaiting_approval: needsReturn(offer) ? "returnInstructions" : "refundAwaitingApproval",
      pending: "refundPending",
      succeeded: "refundSucceeded",
      rejected: "refundRejected",
      failed: "refundFailed",
    } as const
  )[status];
  const order = terms.orderId ?? "";
  const amount = formatMoney(terms.amount, terms.currency, language.locale);
  return sentences(
    offer.orderCancelled && say(language, "orderCancelled", { order }),
    say(language, phrase, { amount, order }),
  );
}

export function wordRefusal(
  refusal: Exclude<Refusal, { why: "refund_under_way" }>,
  { language }: Voice,
): string {
  switch (refusal.why) {
    case "window_closed":
      return say(language, "windowClosed", { order: refusal.orderId, days: refusal.days });
    case "already_refunded":
      return say(language, "alreadyRefunded", refusal);
    case "nothing_captured":
      return say(language, "nothingCaptured", refusal);
    case "no_duplicate":
      return say(language, "noDuplicate", refusal);
    case "subscription_ending":
      return say(language, "subscriptionEnding", refusal);
  }
}

/** Above the threshold, delivered goods come back before the money goes out. */
function needsReturn({ terms, approvalRules }: Offer): boolean {
  const isReturn = terms.kind === "refund" && terms.basis === "return";
  return isReturn && approvalRules.includes("above_threshold");
}

function subscriptionValues(
  { plan, endsAt }: SubscriptionTerms,
  { language, settings }: Voice,
): { plan: string; date: string } {
  const date = dateFormat(language.locale, settings.hours.timeZone).format(new Date(endsAt));
  return { plan, date };
}

export function sentences(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(" ");
}
