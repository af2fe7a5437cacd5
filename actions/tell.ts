import { sum } from "../domain/money.ts";
import type { Offer, Proposal } from "../domain/offer.ts";
import { say } from "../domain/phrases.ts";
import { parseReference } from "../domain/reference.ts";
import { sayAmount, sayItems, sayList, sentences, type Voice } from "../domain/voice.ts";
import { actionOf, describe } from "./list.ts";

// The lifecycle's last step. All that a customer hears of an offer is put together here.

/** One reply's offers, with their total, and the question that a yes answers. */
export function wordOffers(proposals: readonly Proposal[], voice: Voice): string {
  const { language } = voice;
  return paragraphs(
    voice,
    proposals.map((it) => actionOf(it.terms).wordOffer(it, voice)),
    wordTotal(proposals, voice),
    proposals.some(({ terms }) => terms.amount > 0) && say(language, "offerDestination"),
    wordQuestion(proposals, voice),
  );
}

/** Asks about offers that the customer has seen. It is never worded as it was the time before. */
export function wordReminder(offers: readonly Proposal[], again: number, voice: Voice): string {
  const subjects = offers.map((offer) => {
    const { amount, currency } = offer.terms;
    const sum = amount > 0 ? ` (${sayAmount(voice, amount, currency)})` : "";
    return wordSubject(offer, voice) + sum;
  });
  const phrase = again % 2 === 1 ? "offerStillOpen" : "offerNeedsYes";
  return sentences(
    voice,
    say(voice.language, phrase, { subject: sayList(voice, subjects) }),
    wordQuestion(offers, voice),
  );
}

export function wordQuotes(proposals: readonly Proposal[], voice: Voice): string {
  const each = proposals.flatMap((it) => actionOf(it.terms).wordQuote?.(it, voice) ?? []);
  return paragraphs(voice, each, wordTotal(proposals, voice), say(voice.language, "quoteOnly"));
}

export function wordSubject(proposal: Proposal, voice: Voice): string {
  const own = actionOf(proposal.terms).wordSubject?.(proposal.terms, voice);
  const { lines, subject } = describe(proposal);
  return own ?? (sayItems(voice, lines) || parseReference(subject).id);
}

/** One item runs on into what closes it. Several have a paragraph each. */
function paragraphs(voice: Voice, each: string[], ...closing: (string | false)[]): string {
  if (each.length === 1) return sentences(voice, ...each, ...closing);
  return [...each, sentences(voice, ...closing)].join("\n\n");
}

function wordQuestion({ length }: readonly Proposal[], { language }: Voice): string {
  return say(language, length > 1 ? "offerQuestionAll" : "offerQuestion");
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
