import { z } from "zod";
import type { HoldingTerms, Method } from "../domain/offer.ts";
import { orderTotal } from "../domain/order.ts";
import { say } from "../domain/phrases.ts";
import { nameOf } from "../domain/shop.ts";
import { sayAmount, sentences, type Voice } from "../domain/voice.ts";
import { refuse, type ToolAction, unclear } from "./action.ts";
import { balanceOf, isOvertaken } from "./rules/balance.ts";
import { findGoods, forgetGoods, recheckGoods } from "./rules/goods.ts";
import {
  aboutMethod,
  findMethod,
  methodFact,
  methodOf,
  NO_SUCH_METHOD,
  unlessCovered,
  wordMethod,
} from "./rules/methods.ts";
import { factsOf, throughChange, wordUndone } from "./through-change.ts";

const parameters = z.object({
  ref: z.string().describe("The order."),
  paymentMethodId: z.string(),
});

export interface PaymentTerms extends HoldingTerms {
  kind: "payment_change";
  orderId: string;
  method: Method & { id: string };
}

/** Charges an order that has not shipped to another method, and refunds the first. */
export const paymentChange: ToolAction<PaymentTerms, typeof parameters> = {
  kind: "payment_change",
  tool: {
    name: "offer_payment_change",
    description: "Offers to move an unshipped order's whole payment to another saved method.",
    parameters,
  },

  async quote(request, context) {
    const { account, offers } = context;
    const goods = findGoods("Payment change", request, context);
    if (goods.kind !== "goods") return goods;
    const { order, charge } = goods;
    if (order.status !== "placed") return refuse("alreadyShipped", { order: nameOf(order) });
    if (!account.customer?.paymentMethods?.length) return goods.toPerson("unsupported");
    const chosen = findMethod(account, request.paymentMethodId);
    if (!chosen) return NO_SUCH_METHOD;
    if (chosen.id === charge.paymentMethodId)
      return unclear("That method already pays this order.");
    if (balanceOf(charge, offers) !== orderTotal(order)) return goods.toPerson("split_payment");
    if (balanceOf(charge, offers) !== charge.amount) return goods.toPerson("amount_mismatch");

    const method = { ...methodOf(account, chosen), id: chosen.id };
    const terms = {
      ...goods.terms,
      kind: this.kind,
      amount: 0,
      method,
      rewrites: true,
      once: undefined,
    } as const;
    return (
      unlessCovered(method, charge.amount, charge.currency, context) ?? {
        kind: "offer",
        proposal: { terms, approvalRules: [], refundedElsewhere: 0 },
      }
    );
  },

  needs: ({ kind }) => [kind],

  describe: ({ terms: { kind, orderId, orderName, captured, currency, method } }) => ({
    ...{ kind, currency, method, amount: 0, due: captured, lines: [], shipping: 0, fee: 0 },
    title: "Payment change",
    subject: `order:${orderId}`,
    subjectName: orderName,
    facts: factsOf({ "New method": methodFact(method) }),
  }),

  about: ({ method }) => [
    "change",
    "order",
    "charge",
    "refund",
    "original",
    ...aboutMethod(method),
  ],
  calledBy: ["payment", "pago"],

  wordSubject: (terms, voice) => say(voice.language, "subjectPayment", valuesOf(terms, voice)),

  wordOffer: ({ terms, approvalRules }, voice) =>
    sentences(
      voice,
      say(voice.language, "offerPaymentChange", valuesOf(terms, voice)),
      approvalRules.length > 0 && say(voice.language, "changeNeedsApproval"),
    ),

  wordProgress(offer, voice) {
    const values = valuesOf(offer.terms, voice);
    return offer.status === "succeeded"
      ? say(voice.language, "paymentChanged", values)
      : wordUndone(offer, say(voice.language, "subjectPayment", values), voice);
  },

  isOvertaken,

  recheck(offer, account, others) {
    const { method, captured, currency } = offer.terms;
    const uncovered = unlessCovered(method, captured, currency, { account, alongside: [] });
    return uncovered ? "balance_changed" : recheckGoods(offer, account, others, ["placed"]);
  },

  ...throughChange(({ kind, orderId, chargeId, captured, currency, method }: PaymentTerms) => ({
    ...{ kind, orderId, chargeId, currency },
    paymentMethodId: method.id,
    amount: captured,
  })),

  forget: forgetGoods,
};

function valuesOf(
  terms: PaymentTerms,
  voice: Voice,
): Record<"order" | "amount" | "method", string> {
  return {
    order: terms.orderName ?? terms.orderId,
    amount: sayAmount(voice, terms.captured, terms.currency),
    method: wordMethod(terms.method, voice),
  };
}
