import { z } from "zod";
import { REFUND_REASONS, type Refund, type RefundTerms } from "../../domain/offer.ts";
import type { RefundWrite } from "../../domain/shop.ts";
import type { ToolAction } from "../action.ts";
import { approvalRules } from "./approval.ts";
import { isOvertaken } from "./balance.ts";
import { priceRefund } from "./pricing.ts";
import { elsewhere, recheck } from "./recheck.ts";
import { describe, wordOffer, wordProgress, wordQuote, wordSubject } from "./words.ts";

const parameters = z.object({
  ref: z.string().describe("The order or charge."),
  items: z
    .array(z.object({ itemId: z.string(), quantity: z.int().min(1).max(100_000) }))
    .max(100)
    .nullable()
    .describe("Null for all of it."),
  reason: z.enum(REFUND_REASONS),
});

/** Money back: for a return, a cancelled order, a charge, or at an operator's word. */
export const refund: ToolAction<RefundTerms, typeof parameters> = {
  kind: "refund",
  tool: {
    name: "offer_refund",
    description: "Offers a return, an order cancellation or a refund of a charge, by the policy.",
    parameters,
  },

  async quote(request, context) {
    const quote = priceRefund(request, context);
    if (quote.kind !== "offer") return quote;
    const offers = [...context.offers, ...context.alongside];
    const rules = await approvalRules(quote.proposal, { ...context, offers });
    return { kind: "offer", proposal: { ...quote.proposal, approvalRules: rules } };
  },

  describe,
  about: ({ basis }) => [
    "refund",
    "charge",
    ...(basis === "charge" ? [] : ["order"]),
    // After the offer of a return, "yes, cancel that" may as well call it off.
    ...(basis === "return" ? [] : ["cancellation"]),
  ],
  wordOffer,
  wordQuote,
  wordSubject,
  wordProgress,
  isOvertaken,

  /** An unshipped order is stopped at once, even if its refund must wait for approval. */
  async prepare({ id: key, customerId, terms, orderCancelled }, { backEnd }) {
    if (terms.basis !== "cancellation" || !terms.orderId || orderCancelled) return undefined;
    const answer = await backEnd.cancelOrder({ key, customerId, orderId: terms.orderId });
    return answer === "cancelled"
      ? { status: "accepted", orderCancelled: true }
      : { status: "failed", cause: "order_changed" };
  },

  recheck,

  async approval(offer, facts) {
    const refundedElsewhere = elsewhere(offer, facts.account, facts.offers);
    const rules = await approvalRules({ terms: offer.terms, refundedElsewhere }, facts);
    return { approvalRules: rules, refundedElsewhere };
  },

  perform: (offer, { backEnd }) => backEnd.refund(writeOf(offer)),
  lookUp: (offer, { backEnd }) => backEnd.findRefund(writeOf(offer)),

  effects: ({ basis, orderId = "", chargeId, amount }) => [
    ...(basis === "cancellation"
      ? [{ kind: "order_cancellation", targetId: orderId, amount: 0 }]
      : []),
    { kind: "refund", targetId: chargeId, amount },
  ],

  /** What somebody bought says something about them, and the ledger needs only its id. */
  forget: (terms) => ({
    ...terms,
    paidFor: undefined,
    lines: terms.lines.map((line) => ({ ...line, name: line.itemId })),
  }),
};

function writeOf({ id, customerId, terms, payingAt }: Refund): RefundWrite {
  const { chargeId, amount, currency } = terms;
  return { key: id, customerId, chargeId, amount, currency, payingAt };
}
