import { z } from "zod";
import type { ToolAction } from "../action.ts";
import { type OwnRules, propose, weigh } from "../rules/approval.ts";
import { isOvertaken } from "../rules/balance.ts";
import { forgetGoods, outOfStock, recheckGoods } from "../rules/goods.ts";
import { aboutMethod, unlessCovered } from "../rules/methods.ts";
import { itemParameter } from "../rules/order-lines.ts";
import { waitsForGoods } from "../rules/returns.ts";
import { throughChange } from "../through-change.ts";
import { type ExchangeTerms, priceExchange } from "./pricing.ts";
import { describe, wordOffer, wordProgress, wordQuote, wordSubject } from "./words.ts";

const parameters = z.object({
  ref: z.string().describe("The order."),
  items: z
    .array(itemParameter.extend({ variantId: z.string() }))
    .min(1)
    .max(100),
  paymentMethodId: z.string().nullable().describe("Bears any difference. Null for the original."),
});

const rules: OwnRules<ExchangeTerms> = (terms, facts) =>
  terms.basis === "exchange"
    ? { no_delivery_date: !terms.deliveredAt, goods_back: waitsForGoods(terms, facts) }
    : {};

/** Other variants of the same products, for an order that is delivered or has not shipped. */
export const exchange: ToolAction<ExchangeTerms, typeof parameters> = {
  kind: "exchange",
  tool: {
    name: "offer_exchange",
    description: "Offers other variants of an order's items, delivered or not yet shipped.",
    parameters,
  },

  async quote(request, context) {
    const found = await priceExchange(request, context);
    return found.kind === "priced" ? propose(found.priced, rules, context) : found;
  },

  needs: ({ basis, amount, due, method, elsewhere }) => [
    basis,
    ...(amount > 0 ? ["difference_refund"] : []),
    ...(elsewhere && method.kind === "gift_card" ? ["gift_card_refund"] : []),
    ...(elsewhere && method.kind === "store_credit" ? ["store_credit"] : []),
    ...(due ? ["difference_charge"] : []),
  ],
  /** Some shops lock an order once its items have changed. */
  rank: 1,

  describe,
  about: ({ amount, method }) => [
    "exchange",
    "change",
    "order",
    "charge",
    ...(amount > 0 ? ["refund"] : []),
    "original",
    ...aboutMethod(method),
  ],
  replaces: ({ swaps }) =>
    swaps.map(({ from, to, variantId }) => ({ from, to: `${to}, ${variantId}` })),
  calledBy: [
    "exchange",
    "swap",
    "item change",
    "order change",
    "order update",
    "modified",
    "cambio",
  ],
  wordOffer,
  wordQuote,
  wordSubject,
  wordProgress,
  isOvertaken,

  /** Stock runs out while an offer waits for a yes or for approval. */
  async prepare({ terms: { swaps } }, { backEnd }) {
    const products = await backEnd.findVariants(swaps.map(({ variantId }) => variantId));
    const short = outOfStock(
      swaps,
      products.flatMap(({ variants }) => variants),
    );
    return short && { status: "failed", cause: "out_of_stock" };
  },

  recheck(offer, account, others) {
    const { basis, orderId, swaps, due, method, currency } = offer.terms;
    const lines = account.orders.find(({ id }) => id === orderId)?.items ?? [];
    const asQuoted = swaps.every(({ itemId, fromVariantId }) =>
      lines.some(({ id, variantId }) => id === itemId && variantId === fromVariantId),
    );
    if (!asQuoted) return "order_changed";
    if (due && unlessCovered(method, due, currency, { account, alongside: [] }))
      return "balance_changed";
    return recheckGoods(offer, account, others, [basis === "exchange" ? "delivered" : "placed"]);
  },

  approval: ({ terms }, facts) => weigh(terms, rules, facts),

  ...throughChange(
    ({ basis, orderId, swaps, amount, due = 0, currency, chargeId, method }: ExchangeTerms) => ({
      kind: basis,
      orderId,
      items: swaps.map(({ from: _from, to: _to, fromVariantId: _id, ...swap }) => swap),
      difference: due - amount,
      currency,
      chargeId,
      paymentMethodId: method.id,
    }),
  ),

  forget: (terms) => ({
    ...forgetGoods(terms),
    swaps: terms.swaps.map((it) => ({ ...it, from: it.itemId, to: it.variantId, options: {} })),
  }),
};
