import { formatMoney } from "../../domain/money.ts";
import type { Description, Proposal, Refund, RefundTerms } from "../../domain/offer.ts";
import { say } from "../../domain/phrases.ts";
import { sayAmount, sayList, sentences, type Voice } from "../../domain/voice.ts";
import type { Described } from "../action.ts";

const TITLES: Record<RefundTerms["basis"], string> = {
  return: "Return",
  cancellation: "Order cancellation",
  duplicate: "Duplicate charge",
  charge: "Charge refund",
  operator: "Operator's refund",
};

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
  const approval = needsReturn(proposal) ? "offerNeedsReturn" : "offerNeedsApproval";
  return sentences(
    voice,
    wordTerms(proposal.terms, voice),
    proposal.approvalRules.length > 0 && say(voice.language, approval),
  );
}

function wordTerms(terms: RefundTerms, voice: Voice): string {
  const { language, settings } = voice;
  const money = (minor: number): string => sayAmount(voice, minor, terms.currency);
  const { orderId: order = "", chargeId: charge, lines, fee } = terms;
  const amount = money(terms.amount);
  switch (terms.basis) {
    case "return": {
      const names = lines.map(({ name, quantity }) =>
        quantity > 1 ? `${quantity} × ${name}` : name,
      );
      const subtotal = money(terms.amount + fee);
      const days = settings.refunds.windowDays;
      return sentences(
        voice,
        say(language, "offerReturn", { amount, items: sayList(voice, names), order }),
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
