import { formatMoney } from "../../domain/money.ts";
import type { Description, Proposal, Refund, RefundTerms } from "../../domain/offer.ts";
import { say } from "../../domain/phrases.ts";
import { sayAmount, sayDay, sayItems, sayList, sentences, type Voice } from "../../domain/voice.ts";
import type { Described } from "../action.ts";
import { methodFact, wordMethod } from "../rules/methods.ts";
import { GOODS_FIRST, wordSendBack } from "../rules/returns.ts";
import { factsOf } from "../through-change.ts";

const TITLES: Record<RefundTerms["basis"], string> = {
  return: "Return",
  cancellation: "Order cancellation",
  item_cancellation: "Item cancellation",
  duplicate: "Duplicate charge",
  charge: "Charge refund",
  operator: "Operator's refund",
};

const OFFERS = {
  return: "offerReturn",
  cancellation: "offerCancellation",
  item_cancellation: "offerItemCancellation",
  duplicate: "offerDuplicate",
  charge: "offerCharge",
  operator: "offerCharge",
} as const;

const PROGRESS = {
  awaiting_approval: "refundAwaitingApproval",
  pending: "refundPending",
  succeeded: "refundSucceeded",
  rejected: "refundRejected",
  failed: "refundFailed",
} as const;

export function describe(offer: Described<RefundTerms>): Description {
  const { kind, basis, reason, orderId, chargeId, amount, currency, shipping, fee } = offer.terms;
  const { method, orderName } = offer.terms;
  const facts = {
    Charged: `${formatMoney(offer.terms.captured, currency)} on ${chargeId}`,
    Delivered: offer.terms.deliveredAt?.slice(0, 10),
    Order: offer.orderCancelled && "Already cancelled",
    Items: offer.itemsCancelled && "Already cancelled",
    "Goes to": methodFact(method),
  };
  return {
    kind,
    title: TITLES[basis],
    subject: orderId ? `order:${orderId}` : `charge:${chargeId}`,
    subjectName: orderName,
    amount,
    currency,
    lines: offer.terms.lines.map(({ ordered: _, ...line }) => line),
    shipping,
    fee,
    bonus: bonusOf(offer.terms) || undefined,
    method,
    reason,
    facts: factsOf(facts),
    caution: waitsForReturn(offer) ? GOODS_FIRST : undefined,
  };
}

export function wordOffer(proposal: Proposal<RefundTerms>, voice: Voice): string {
  const { language } = voice;
  const { basis, chargeId: charge, amount, currency, suggests } = proposal.terms;
  const order = orderOf(proposal.terms);
  const items = wordSubject(proposal.terms, voice);
  const values = { amount: sayAmount(voice, amount, currency), items, order, charge };
  return sentences(
    voice,
    suggests === "exchange" && say(language, "suggestExchange"),
    say(language, OFFERS[basis], values),
    wordConditions(proposal, voice),
  );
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
  const { terms, approvalRules } = proposal;
  const { basis, amount, fee, returnFee = 0, currency, method, leftOut } = terms;
  const money = (minor: number): string => sayAmount(voice, minor, currency);
  const late = {
    subtotal: money(amount + fee),
    fee: money(fee - returnFee),
    days: settings.refunds.windowDays,
  };
  const waits = waitsForReturn(proposal);
  const keeps = basis === "return" && !comesBack(proposal) && approvalRules.length === 0;
  return sentences(
    voice,
    fee > returnFee && say(language, "offerLateFee", late),
    returnFee > 0 && say(language, "offerReturnFee", { fee: money(returnFee) }),
    leftOut && say(language, "finalSale", { items: sayList(voice, leftOut) }),
    method && say(language, "refundGoesTo", { method: wordMethod(method, voice) }),
    wordBonus(terms, voice),
    terms.suggests === "store_credit" && say(language, "orOriginal"),
    comesBack(proposal) && say(language, waits ? "offerNeedsReturn" : "offerSendBack"),
    !waits && approvalRules.length > 0 && say(language, "offerNeedsApproval"),
    keeps && say(language, "offerNoReturn"),
  );
}

export function wordProgress(refund: Refund, voice: Voice): string {
  const { language } = voice;
  const { terms, status, orderCancelled, itemsCancelled } = refund;
  const order = orderOf(terms);
  const paid = status === "succeeded";
  return sentences(
    voice,
    orderCancelled && say(language, "orderCancelled", { order }),
    itemsCancelled && say(language, "itemsCancelled", { order, items: wordSubject(terms, voice) }),
    wordMoney(refund, voice),
    paid && wordBonus(terms, voice),
    paid && comesBack(refund) && !waitsForReturn(refund) && wordSendBack(terms, voice),
  );
}

function wordMoney(refund: Refund, voice: Voice): string {
  const { language, settings } = voice;
  const { terms, status } = refund;
  const values = { amount: sayAmount(voice, terms.amount, terms.currency), order: orderOf(terms) };
  if (status === "succeeded" && terms.method) {
    return say(language, "refundSucceededTo", {
      ...values,
      method: wordMethod(terms.method, voice),
    });
  }
  if (status !== "awaiting_approval" || !waitsForReturn(refund)) {
    return say(language, PROGRESS[status as keyof typeof PROGRESS] ?? "refundUnconfirmed", values);
  }
  const { address, instructions } = settings.returns;
  return address
    ? sentences(voice, wordSendBack(terms, voice), say(language, "reviewedOnArrival", values))
    : sentences(voice, say(language, "returnInstructions", values), instructions);
}

function wordBonus(terms: RefundTerms, voice: Voice): string | false {
  const bonus = bonusOf(terms);
  const money = (minor: number): string => sayAmount(voice, minor, terms.currency);
  return (
    bonus > 0 &&
    say(voice.language, "creditBonus", { bonus: money(bonus), total: money(terms.amount + bonus) })
  );
}

function bonusOf({ to }: RefundTerms): number {
  return to?.kind === "store_credit" ? to.bonus : 0;
}

function orderOf({ orderId = "", orderName = orderId }: RefundTerms): string {
  return orderName;
}

export function comesBack(proposal: Proposal<RefundTerms>): boolean {
  return proposal.terms.sendBack || waitsForReturn(proposal);
}

/** Whether the goods come back before the money goes out. */
function waitsForReturn({ terms, approvalRules }: Proposal<RefundTerms>): boolean {
  const rule = terms.sendBack === undefined ? "above_threshold" : "goods_back";
  return terms.basis === "return" && approvalRules.includes(rule);
}
