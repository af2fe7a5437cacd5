import type { Description, Offer, Proposal } from "../../domain/offer.ts";
import { say } from "../../domain/phrases.ts";
import { sayAmount, sayItems, sentences, type Voice } from "../../domain/voice.ts";
import type { Described } from "../action.ts";
import { methodFact, wordMethod } from "../rules/methods.ts";
import { GOODS_FIRST, wordSendBack, wordTerms } from "../rules/returns.ts";
import { factsOf, wordUndone } from "../through-change.ts";
import type { ExchangeTerms } from "./pricing.ts";

export function describe({ terms, approvalRules }: Described<ExchangeTerms>): Description {
  const { kind, basis, orderId, orderName, amount, due, currency, method, deliveredAt } = terms;
  return {
    ...{ kind, amount, due, currency, shipping: 0, fee: 0 },
    title: basis === "exchange" ? "Exchange" : "Item change",
    subject: `order:${orderId}`,
    subjectName: orderName,
    lines: linesOf(terms),
    method: amount > 0 || due ? method : undefined,
    facts: factsOf({ Delivered: deliveredAt?.slice(0, 10), "Payment method": methodFact(method) }),
    caution: approvalRules.includes("goods_back") ? GOODS_FIRST : undefined,
  };
}

function linesOf({ swaps }: ExchangeTerms): Description["lines"] {
  return swaps.map(({ itemId, variantId, from, to, quantity }) => ({
    itemId,
    variantId,
    name: `${from} → ${to}`,
    quantity,
    amount: 0,
  }));
}

export function wordSubject(terms: ExchangeTerms, voice: Voice): string {
  return sayItems(voice, linesOf(terms));
}

export function wordOffer(proposal: Proposal<ExchangeTerms>, voice: Voice): string {
  const { terms } = proposal;
  const phrase = terms.basis === "exchange" ? "offerExchange" : "offerItemChange";
  const what = say(voice.language, phrase, valuesOf(terms, voice));
  return sentences(voice, what, wordDifference(terms, voice), wordTerms(proposal, voice));
}

export function wordQuote({ terms }: Proposal<ExchangeTerms>, voice: Voice): string {
  const what = say(voice.language, "quoteExchange", valuesOf(terms, voice));
  return sentences(voice, what, wordDifference(terms, voice));
}

export function wordProgress(offer: Offer<ExchangeTerms>, voice: Voice): string {
  const { terms, status, approvalRules } = offer;
  const waited = approvalRules.includes("goods_back");
  if (status !== "succeeded") {
    const sendNow = waited && status === "awaiting_approval";
    return sentences(
      voice,
      wordUndone(offer, wordSubject(terms, voice), voice),
      sendNow && wordSendBack(terms, voice),
    );
  }
  const phrase = terms.basis === "exchange" ? "exchanged" : "itemsChanged";
  return sentences(
    voice,
    say(voice.language, phrase, valuesOf(terms, voice)),
    (terms.amount > 0 || Boolean(terms.due)) && wordDifference(terms, voice),
    terms.sendBack && !waited && wordSendBack(terms, voice),
  );
}

function valuesOf(terms: ExchangeTerms, voice: Voice): { order: string; items: string } {
  return { order: terms.orderName ?? terms.orderId, items: wordSubject(terms, voice) };
}

function wordDifference({ amount, due, currency, method }: ExchangeTerms, voice: Voice): string {
  if (!due && amount === 0) return say(voice.language, "differenceNone");
  const values = {
    amount: sayAmount(voice, due ?? amount, currency),
    method: wordMethod(method, voice),
  };
  return say(voice.language, due ? "differenceCharged" : "differenceRefunded", values);
}
