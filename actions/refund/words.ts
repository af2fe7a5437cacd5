import { formatMoney } from "../../domain/money.ts";
import type { Description, Proposal, Refund, RefundTerms } from "../../domain/offer.ts";
import { say } from "../../domain/phrases.ts";
import { sayAmount, sayDay, sayItems, sentences, type Voice } from "../../domain/voice.ts";
import type { Described } from "../action.ts";

const TITLES: Record<RefundTerms["basis"], string> = {
  return: "Return",
  cancellation: "Order cancellation",
  duplicate: "Duplicate charge",
  charge: "Charge refund",
  operator: "Operator's refund",
};

const OFFERS = {
  return: "offerReturn",
  cancellation: "offerCancellation",
  duplicate: "offerDuplicate",
  charge: "offerCharge",
  operator: "offerCharge",
} as const;

export function describe(offer: Described<RefundTerms>): Description {
  const { kind, basis, reason, orderId, chargeId, amount, currency, shipping, fee } = offer.terms;
  const facts = {
    Charged: `${formatMoney(offer.terms.captured, currency)} on ${chargeId}`,
    Delivered: offer.terms.deliveredAt?.slice(0, 10),
    Order: offer.orderCancelled && "Already cancelled",
  };
  return {
    kind,
    title: TITLES[basis],
    subject: orderId ? `order:${orderId}` : `charge:${chargeId}`,
    amount,
    currency,
    lines: offer.terms.lines.map(({ ordered: _, ...line }) => line),
    shipping,
    fee,
    reason,
    facts: Object.entries(facts).flatMap(([label, value]) => (value ? { label, value } : [])),
    caution: needsReturn(offer) ? "Approve only once the goods have come back." : undefined,
  };
}

export function wordOffer(proposal: Proposal<RefundTerms>, voice: Voice): string {
  const { language } = voice;
  const { basis, orderId: order = "", chargeId: charge, amount, currency } = proposal.terms;
  const items = wordSubject(proposal.terms, voice);
  const values = { amount: sayAmount(voice, amount, currency), items, order, charge };
  return sentences(voice, say(language, OFFERS[basis], values), wordConditions(proposal, voice));
}

export function wordQuote(proposal: Proposal<RefundTerms>, voice: Voice): string {
  const { terms } = proposal;
  const amount = sayAmount(voice, terms.amount, terms.currency);
  const sum = say(voice.language, "quoteRefund", { amount, items: wordSubject(terms, voice) });
  return sentences(voice, sum, wordConditions(proposal, voice));
}

export function wordSubject(terms: RefundTerms, voice: Voice): string {
  const { lines, paidFor, chargedAt, chargeId } = terms;
  if (lines.length > 0) return sayItems(voice, lines);
  if (!chargedAt) return chargeId;
  const date = sayDay(voice, chargedAt);
  return paidFor ? `${paidFor} (${date})` : say(voice.language, "paymentOf", { date });
}

function wordConditions(proposal: Proposal<RefundTerms>, voice: Voice): string {
  const { language, settings } = voice;
  const { basis, amount, fee, currency } = proposal.terms;
  const money = (minor: number): string => sayAmount(voice, minor, currency);
  const late = {
    subtotal: money(amount + fee),
    fee: money(fee),
    days: settings.refunds.windowDays,
  };
  const comesBack = needsReturn(proposal);
  return sentences(
    voice,
    fee > 0 && say(language, "offerLateFee", late),
    comesBack && say(language, "offerNeedsReturn"),
    !comesBack && proposal.approvalRules.length > 0 && say(language, "offerNeedsApproval"),
    basis === "return" && proposal.approvalRules.length === 0 && say(language, "offerNoReturn"),
  );
}

export function wordProgress(refund: Refund, voice: Voice): string {
  const { terms, status } = refund;
  const phrases = {
    awaiting_approval: needsReturn(refund) ? "returnInstructions" : "refundAwaitingApproval",
    pending: "refundPending",
    succeeded: "refundSucceeded",
    rejected: "refundRejected",
    failed: "refundFailed",
  } as const;
  const phrase = status in phrases ? phrases[status as keyof typeof phrases] : "refundUnconfirmed";
  const order = terms.orderId ?? "";
  return sentences(
    voice,
    refund.orderCancelled && say(voice.language, "orderCancelled", { order }),
    say(voice.language, phrase, { amount: sayAmount(voice, terms.amount, terms.currency), order }),
  );
}

/** Above the threshold, delivered goods come back before the money goes out. */
function needsReturn({ terms, approvalRules }: Proposal<RefundTerms>): boolean {
  return terms.basis === "return" && approvalRules.includes("above_threshold");
}
