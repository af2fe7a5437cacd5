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
  const paid = proposals.filter(({ terms }) => terms.amount > 0);
  const unsaid = paid.filter(({ terms }) => !terms.method);
  const destination = unsaid.length > 0 && say(language, "offerDestination");
  // It is said once if it holds for them all.
  const common = unsaid.length === paid.length;
  return paragraphs(
    voice,
    proposals.map((it) =>
      sentences(
        voice,
        actionOf(it.terms).wordOffer(it, voice),
        !common && unsaid.includes(it) && destination,
      ),
    ),
    wordTotal(proposals, voice),
    common && destination,
    proposals.some(({ terms }) => "once" in terms && terms.once) && say(language, "offerOnce"),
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
  // Two quotes on one record are choices, and their sum would be had by nobody.
  const apart = new Set(proposals.map((it) => describe(it).subject)).size === proposals.length;
  const total = apart && wordTotal(proposals, voice);
  return paragraphs(voice, each, total, say(voice.language, "quoteOnly"));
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
  const moving = proposals.map(({ terms }) => terms).filter(({ amount, due }) => amount > 0 || due);
  if (moving.length < 2) return false;
  const nets = [...new Set(moving.map(({ currency }) => currency))].map((currency) => ({
    currency,
    net: sum(moving, (it) => (it.currency === currency ? it.amount - (it.due ?? 0) : 0)),
  }));
  const total = (
    phrase: "offerTotal" | "offerTotalBack" | "offerTotalDue",
    sign: number,
  ): string | false => {
    const sums = nets.flatMap(({ net, currency }) =>
      net * sign > 0 ? sayAmount(voice, net * sign, currency) : [],
    );
    return sums.length > 0 && say(voice.language, phrase, { amount: sayList(voice, sums) });
  };
  if (!moving.some(({ due }) => due)) return total("offerTotal", 1);
  return sentences(voice, total("offerTotalBack", 1), total("offerTotalDue", -1));
}

/** Where an offer stands now. */
export function wordStatus(offer: Offer, voice: Voice): string {
  const { status, cause, terms } = offer;
  if (status === "offered") return wordOffers([offer], voice);
  if (status === "declined") return say(voice.language, "offerDeclined");
  if (status !== "expired") return actionOf(terms).wordProgress(offer, voice);
  return say(voice.language, cause === "already_refunded" ? "offerOvertaken" : "offerExpired");
}
