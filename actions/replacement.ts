import { z } from "zod";
import { sum } from "../domain/money.ts";
import type { HoldingTerms } from "../domain/offer.ts";
import { isLate } from "../domain/order.ts";
import { say } from "../domain/phrases.ts";
import { sayItems, sentences, type Voice } from "../domain/voice.ts";
import {
  type Quote,
  type QuoteContext,
  redirect,
  refuse,
  type ToolAction,
  unclear,
} from "./action.ts";
import { type OwnRules, propose, weigh } from "./rules/approval.ts";
import { balanceOf, isOvertaken } from "./rules/balance.ts";
import { findGoods, forgetGoods, type Goods, outOfStock, recheckGoods } from "./rules/goods.ts";
import { itemParameter } from "./rules/order-lines.ts";
import {
  daysSinceDelivery,
  finalSaleAmong,
  GOODS_FIRST,
  isWorthReturning,
  waitsForGoods,
  wordSendBack,
  wordTerms,
} from "./rules/returns.ts";
import { factsOf, throughChange, wordUndone } from "./through-change.ts";

const parameters = z.object({
  ref: z.string().describe("The order."),
  items: z.array(itemParameter).max(100).nullable().describe("Null for all of it."),
  reason: z.enum(["damaged", "wrong_item", "lost"]),
});

type Reason = z.infer<typeof parameters>["reason"];

export interface ReplacementTerms extends HoldingTerms {
  kind: "replacement";
  orderId: string;
  reason: Reason;
}

const rules: OwnRules<ReplacementTerms> = (terms, facts) =>
  terms.reason === "lost"
    ? { lost_parcel: true }
    : { no_delivery_date: !terms.deliveredAt, goods_back: waitsForGoods(terms, facts) };

/** The same goods again, at no charge. */
export const replacement: ToolAction<ReplacementTerms, typeof parameters> = {
  kind: "replacement",
  tool: {
    name: "offer_replacement",
    description: "Offers to send damaged, wrong or lost items again.",
    parameters,
  },

  async quote({ ref, items, reason }, context) {
    if (context.policy.actions.replacement === "off") return refuse("actionOff");
    const request = { ref, reason, items: items?.length ? items : undefined };
    const goods = findGoods("Replacement", request, context);
    if (goods.kind !== "goods") return goods;
    const barred = unlessAllowed(goods, reason, context) ?? (await unlessStocked(goods, context));
    if (barred) return barred;
    const cost = sum(goods.terms.lines, ({ amount }) => amount);
    const sendBack = reason !== "lost" && isWorthReturning(goods.terms, cost, context);
    // Goods that were free still count as one more replacement.
    const own = { kind: this.kind, reason, amount: 0, cost: Math.max(1, cost), sendBack };
    return propose({ ...goods.terms, ...own }, rules, context);
  },

  needs: ({ kind }) => [kind],

  describe: ({ terms, approvalRules }) => ({
    kind: terms.kind,
    title: "Replacement",
    subject: `order:${terms.orderId}`,
    subjectName: terms.orderName,
    amount: 0,
    currency: terms.currency,
    lines: terms.lines.map(({ ordered: _, ...line }) => line),
    shipping: 0,
    fee: 0,
    reason: terms.reason,
    facts: factsOf({ Delivered: terms.deliveredAt?.slice(0, 10) }),
    caution: approvalRules.includes("goods_back") ? GOODS_FIRST : undefined,
  }),

  about: () => ["exchange", "order"],
  calledBy: ["replacement", "reemplazo"],

  wordOffer: (proposal, voice) =>
    sentences(
      voice,
      say(voice.language, "offerReplacement", valuesOf(proposal.terms, voice)),
      wordTerms(proposal, voice),
    ),

  wordProgress(offer, voice) {
    const { terms, status, approvalRules } = offer;
    const values = valuesOf(terms, voice);
    const sendNow =
      status === (approvalRules.includes("goods_back") ? "awaiting_approval" : "succeeded");
    return sentences(
      voice,
      status === "succeeded"
        ? say(voice.language, "replaced", values)
        : wordUndone(offer, values.items, voice),
      terms.sendBack && sendNow && wordSendBack(terms, voice),
    );
  },

  isOvertaken,
  recheck: (offer, account, others) =>
    recheckGoods(offer, account, others, ["shipped", "delivered"]),
  approval: ({ terms }, facts) => weigh(terms, rules, facts),

  ...throughChange(({ kind, orderId, lines }: ReplacementTerms) => ({
    kind,
    orderId,
    items: lines.map(({ itemId, quantity }) => ({ itemId, quantity })),
  })),

  forget: forgetGoods,
};

function unlessAllowed(
  { order, charge, terms, toPerson }: Goods<unknown>,
  reason: Reason,
  { policy, offers, now }: QuoteContext,
): Quote<never> | undefined {
  if (order.status === "placed")
    return unclear("This order has not shipped, so nothing needs replacing.");
  if (balanceOf(charge, offers) === 0) return refuse("alreadyRefunded", { id: order.id });
  if (order.status === "shipped") {
    return reason === "lost" && isLate(order, now) ? undefined : toPerson("in_transit");
  }
  if (daysSinceDelivery(order, now) > policy.refunds.windowDays) {
    return toPerson(reason === "lost" ? "lost" : "damaged_after_window");
  }
  const final = reason !== "lost" && finalSaleAmong(terms.lines, order, policy).length > 0;
  return final ? toPerson("final_sale_damaged") : undefined;
}

/** A back end need not list its products. The stock of goods that it leaves out is for it to check. */
async function unlessStocked(
  { order, terms }: Goods<unknown>,
  { backEnd }: QuoteContext,
): Promise<Quote<never> | undefined> {
  const wanted = terms.lines.flatMap((line) => {
    const variantId = order.items.find(({ id }) => id === line.itemId)?.variantId;
    return variantId ? { ...line, variantId } : [];
  });
  if (wanted.length === 0) return undefined;
  const products = await backEnd.findVariants(wanted.map(({ variantId }) => variantId));
  const listed = products.flatMap(({ variants }) => variants);
  const short = outOfStock(
    wanted.filter(({ variantId }) => listed.some(({ id }) => id === variantId)),
    listed,
  );
  return short && redirect("outOfStock", { items: short.name });
}

function valuesOf(
  { orderId, orderName, lines }: ReplacementTerms,
  voice: Voice,
): { order: string; items: string } {
  return { order: orderName ?? orderId, items: sayItems(voice, lines) };
}
