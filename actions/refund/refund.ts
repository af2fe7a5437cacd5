import { z } from "zod";
import { type Change, effectOf, type ItemRequest } from "../../domain/change.ts";
import { DeskError } from "../../domain/errors.ts";
import type { OfferChange } from "../../domain/events.ts";
import { REFUND_REASONS, type Refund, type RefundTerms } from "../../domain/offer.ts";
import { can, type RefundWrite } from "../../domain/shop.ts";
import type { StepContext, ToolAction } from "../action.ts";
import { type OwnRules, propose, weigh } from "../rules/approval.ts";
import { isOvertaken } from "../rules/balance.ts";
import { forgetGoods } from "../rules/goods.ts";
import { aboutMethod } from "../rules/methods.ts";
import { itemParameter } from "../rules/order-lines.ts";
import { waitsForGoods } from "../rules/returns.ts";
import { priceRefund } from "./pricing.ts";
import { recheck } from "./recheck.ts";
import { comesBack, describe, wordOffer, wordProgress, wordQuote, wordSubject } from "./words.ts";

const parameters = z.object({
  ref: z.string().describe("The order or charge."),
  items: z.array(itemParameter).max(100).nullable().describe("Null for all of it."),
  reason: z.enum(REFUND_REASONS),
  to: z
    .string()
    .nullable()
    .describe("Only if they say where: original, store_credit or a payment method's id."),
});

const NEEDS: Partial<Record<RefundTerms["basis"], string>> = {
  cancellation: "order_cancellation",
  item_cancellation: "item_cancellation",
};

const ORDER_CHANGED: OfferChange = { status: "failed", cause: "order_changed" };

const rules: OwnRules<RefundTerms> = (terms, facts) => ({
  subscription_charge: terms.basis === "charge",
  no_delivery_date: terms.basis === "return" && terms.deliveredAt === undefined,
  goods_back:
    terms.sendBack !== undefined &&
    facts.policy.returns.waitForGoods &&
    (terms.sendBack || waitsForGoods({ ...terms, cost: undefined }, facts)),
});

/** Money back: for a return, a cancelled order or part of one, a charge, or at an operator's word. */
export const refund: ToolAction<RefundTerms, typeof parameters> = {
  kind: "refund",
  tool: {
    name: "offer_refund",
    description: "Offers a return, to cancel an order or some of its items, or to refund a charge.",
    parameters,
  },

  async quote(request, context) {
    const quote = priceRefund(request, context);
    return quote.kind === "offer" ? propose(quote.proposal.terms, rules, context) : quote;
  },

  needs: ({ basis, to }) => [
    NEEDS[basis] ?? "refund",
    ...(to ? [to.kind === "gift_card" ? "gift_card_refund" : "store_credit"] : []),
  ],

  describe,
  about: ({ basis, method, to }) => [
    "refund",
    "charge",
    "unwanted",
    ...(basis === "charge" ? [] : ["order"]),
    // After the offer of a return, "yes, cancel that" may as well call it off.
    ...(basis === "return" ? [] : ["cancellation"]),
    ...(to ? [] : ["original"]),
    ...aboutMethod(method),
  ],
  wordOffer,
  wordQuote,
  wordSubject,
  wordProgress,
  isOvertaken,
  prepare,
  recheck,
  approval: ({ terms }, facts) => weigh(terms, rules, facts),

  perform: (offer, { backEnd }) => backEnd.refund(writeOf(offer)),
  lookUp: (offer, { backEnd }) => backEnd.findRefund(writeOf(offer)),

  effects(terms) {
    const { basis, orderId = "", chargeId, amount } = terms;
    return [
      ...(basis === "cancellation"
        ? [{ kind: "order_cancellation", targetId: orderId, amount: 0 }]
        : []),
      ...(basis === "item_cancellation" ? [effectOf(changeOf(basis, terms))] : []),
      { kind: "refund", targetId: chargeId, amount },
    ];
  },

  forget: (terms) => ({ ...forgetGoods(terms), paidFor: undefined, leftOut: undefined }),
};

/** What has not shipped is stopped at once, even if its refund must wait for approval. */
async function prepare(
  offer: Refund,
  { backEnd, account }: StepContext,
): Promise<OfferChange | undefined> {
  const { id: key, customerId, terms } = offer;
  const { basis, orderId } = terms;
  if (!orderId || offer.orderCancelled || offer.itemsCancelled) return undefined;
  if (basis === "cancellation") {
    const answer = await backEnd.cancelOrder({ key, customerId, orderId });
    return answer === "cancelled" ? { status: "accepted", orderCancelled: true } : ORDER_CHANGED;
  }
  if (basis === "item_cancellation") {
    const { status } = await backEnd.change({ key, customerId, change: changeOf(basis, terms) });
    if (status === "pending") throw new DeskError("shop_unavailable", "The shop is still at it.");
    return status === "succeeded" ? { status: "accepted", itemsCancelled: true } : ORDER_CHANGED;
  }
  // The refund does not hang on it: a shop that will not expect the goods can still pay for them.
  if (comesBack(offer) && can(await account(), "return")) {
    await backEnd.change({ key, customerId, change: changeOf("return", terms) });
  }
  return undefined;
}

function changeOf(kind: "item_cancellation" | "return", terms: RefundTerms): Change {
  return { kind, orderId: terms.orderId ?? "", items: itemsOf(terms) };
}

function itemsOf({ lines }: RefundTerms): ItemRequest[] {
  return lines.map(({ itemId, quantity }) => ({ itemId, quantity }));
}

function writeOf({ id, customerId, terms, payingAt }: Refund): RefundWrite {
  const { chargeId, amount, currency, to, orderId, shipping, basis } = terms;
  const items = itemsOf(terms);
  const goods =
    orderId && items.length > 0
      ? { orderId, items, shipping, cancelled: basis !== "return" }
      : undefined;
  return { key: id, customerId, chargeId, amount, currency, payingAt, goods, to };
}
