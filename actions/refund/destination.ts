import type { RefundTerms } from "../../domain/offer.ts";
import type { Charge } from "../../domain/shop.ts";
import { type Quote, redirect } from "../action.ts";
import { findMethod, methodOf, NO_SUCH_METHOD, originalMethod } from "../rules/methods.ts";
import type { Claim } from "./claim.ts";

export type Destination = Pick<RefundTerms, "to" | "method">;

export const STORE_CREDIT: Destination = {
  to: { kind: "store_credit", bonus: 0 },
  method: { kind: "store_credit" },
};

/** Money never goes to another card or account: that would turn a stolen card into cash. */
export function destinationOf(
  { request, account, policy }: Claim,
  charge: Charge,
  basis: RefundTerms["basis"],
): Destination | Quote<never> {
  const named = request.to?.trim() || "original";
  const chosen = findMethod(account, named);
  const original = originalMethod(account, charge);
  const unknownCard = original.kind === "original" && /^(card|paypal)$/.test(named);
  if (named === "original" || unknownCard || (chosen?.id ?? named) === charge.paymentMethodId) {
    return original.kind === "original" ? {} : { method: original };
  }
  const kind = chosen?.kind ?? named;
  const mayGoElsewhere = !basis.endsWith("cancellation") || policy.storeCredit.onCancellation;
  const credit = mayGoElsewhere && policy.actions.store_credit !== "off";
  const giftCard = mayGoElsewhere && policy.actions.gift_card_refund !== "off";
  if (kind === "store_credit" && credit) return STORE_CREDIT;
  if (kind === "gift_card" && giftCard) {
    if (!chosen || (chosen.currency ?? charge.currency) !== charge.currency) return NO_SUCH_METHOD;
    return { to: { kind, paymentMethodId: chosen.id }, method: methodOf(account, chosen) };
  }
  if (credit) return redirect("originalOrCredit");
  const hasOne = account.customer?.paymentMethods?.some(
    ({ id, kind }) => kind === "gift_card" && id !== charge.paymentMethodId,
  );
  return redirect(giftCard && hasOne ? "originalOrGiftCard" : "originalOnly");
}
