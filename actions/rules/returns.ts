import { DAY_MS } from "../../domain/clock.ts";
import { costOf, type HoldingTerms, type Proposal, type RefundLine } from "../../domain/offer.ts";
import { say } from "../../domain/phrases.ts";
import type { Policy } from "../../domain/settings.ts";
import type { Order } from "../../domain/shop.ts";
import { sentences, type Voice } from "../../domain/voice.ts";
import type { PolicyFacts } from "../action.ts";
import { runningTotal } from "./approval.ts";

// The rules on delivered goods, which returns, exchanges and replacements share.

export const GOODS_FIRST = "Approve only once the goods have come back.";

/** Whole days, so that the last day of a window counts to its end. With no date, it is 0. */
export function daysSinceDelivery({ deliveredAt }: Order, now: Date): number {
  return deliveredAt ? Math.floor((now.getTime() - Date.parse(deliveredAt)) / DAY_MS) : 0;
}

export function finalSaleAmong(
  lines: RefundLine[],
  order: Order,
  { returns }: Policy,
): RefundLine[] {
  const { products, tags } = returns.finalSale;
  const marked = new Set(tags.map((tag) => tag.toLowerCase()));
  const final = order.items.filter(
    (line) =>
      line.finalSale ||
      products.includes(line.productId ?? line.id) ||
      line.tags?.some((tag) => marked.has(tag.toLowerCase())),
  );
  return lines.filter(({ itemId }) => final.some(({ id }) => id === itemId));
}

/** Whether goods of this value, with those that the charge has had before, must come back. */
export function isWorthReturning(
  { chargeId, currency }: Pick<HoldingTerms, "chargeId" | "currency">,
  value: number,
  { policy, offers }: PolicyFacts,
): boolean {
  const limit = policy.returns.requiredAbove[currency] ?? policy.refunds.approvalAbove[currency];
  return limit !== undefined && runningTotal(chargeId, value, offers) > limit;
}

export function wordSendBack(
  { orderId = "", orderName: order = orderId }: HoldingTerms,
  voice: Voice,
): string {
  const { language, settings } = voice;
  const { address = say(language, "packingSlip"), instructions } = settings.returns;
  return sentences(voice, say(language, "sendBack", { address, order }), instructions);
}

/** The conditions of an offer that sends or changes goods. */
export function wordTerms({ terms, approvalRules }: Proposal<HoldingTerms>, voice: Voice): string {
  const { language } = voice;
  const waits = approvalRules.includes("goods_back");
  return sentences(
    voice,
    terms.sendBack && say(language, waits ? "offerGoodsFirst" : "offerSendBack"),
    terms.sendBack === false && say(language, "offerKeepGoods"),
    !waits && approvalRules.length > 0 && say(language, "changeNeedsApproval"),
  );
}

/** Goods that come back are waited for if they are worth it, and the shop waits at all. */
export function waitsForGoods(terms: HoldingTerms, facts: PolicyFacts): boolean {
  return facts.policy.returns.waitForGoods && isWorthReturning(terms, costOf(terms), facts);
}
