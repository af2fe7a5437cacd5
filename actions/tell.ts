import { sum } from "../domain/money.ts";
import type { Offer, Proposal } from "../domain/offer.ts";
import { say } from "../domain/phrases.ts";
import { sayAmount, sayList, sentences, type Voice } from "../domain/voice.ts";
import { actionOf } from "./list.ts";

// The lifecycle's last step. All that a customer hears of an offer is put together here.

/** One reply's offers, with their total, and the question that a yes answers. */
export function wordOffers(proposals: readonly Proposal[], voice: Voice): string {
  const each = proposals.map((it) => actionOf(it.terms).wordOffer(it, voice));
  if (each.length === 1) return sentences(voice, ...each, say(voice.language, "offerQuestion"));
  const question = say(voice.language, "offerQuestionAll");
  return [...each, sentences(voice, wordTotal(proposals, voice), question)].join("\n\n");
}

function wordTotal(proposals: readonly Proposal[], voice: Voice): string | false {
  const paid = proposals.map(({ terms }) => terms).filter(({ amount }) => amount > 0);
  const totals = [...new Set(paid.map(({ currency }) => currency))].map((currency) =>
    sayAmount(
      voice,
      sum(paid, (it) => (it.currency === currency ? it.amount : 0)),
      currency,
    ),
  );
  return paid.length > 1 && say(voice.language, "offerTotal", { amount: sayList(voice, totals) });
}

/** Where an offer stands now. */
export function wordStatus(offer: Offer, voice: Voice): string {
  const { status, cause, terms } = offer;
  if (status === "offered") return wordOffers([offer], voice);
  if (status === "declined") return say(voice.language, "offerDeclined");
  if (status !== "expired") return actionOf(terms).wordProgress(offer, voice);
  return say(voice.language, cause === "already_refunded" ? "offerOvertaken" : "offerExpired");
}
