import type { ItemRequest } from "../../domain/change.ts";
import { sum } from "../../domain/money.ts";
import { isRefund, type RefundLine, type RefundTerms } from "../../domain/offer.ts";
import { isInReturn } from "../../domain/order.ts";
import { type Charge, can, isPrepaid, nameOf, type Order } from "../../domain/shop.ts";
import { refuse } from "../action.ts";
import { balanceOf, heldOn, linesHeld } from "../rules/balance.ts";
import { findMethod } from "../rules/methods.ts";
import { priceLines } from "../rules/order-lines.ts";
import { daysSinceDelivery, finalSaleAmong, isWorthReturning } from "../rules/returns.ts";
import { type Claim, nothingLeft, offer, type Priced, toPerson } from "./claim.ts";
import { destinationOf, STORE_CREDIT } from "./destination.ts";

/** Goods that were delivered. */
export function priceReturn(
  claim: Claim,
  order: Order,
  charge: Charge,
  items: ItemRequest[] | undefined,
): Priced {
  const { offers, policy, now } = claim;
  const asked = priceLines(order, items, linesHeld(order.id, offers));
  if (asked.length === 0) return nothingLeft(claim);
  if (isInReturn(order, asked)) return toPerson("unsupported", claim);

  const age = daysSinceDelivery(order, now);
  const final = finalSaleAmong(asked, order, policy);
  if (isShopsFault(claim) && final.length > 0) return toPerson("final_sale_damaged", claim);
  if (isShopsFault(claim) && age > policy.refunds.windowDays)
    return toPerson("damaged_after_window", claim);
  const lines = asked.filter((line) => !final.includes(line));
  const leftOut = final.map(({ name }) => name);
  if (lines.length === 0) return refuse("finalSale", { items: leftOut.join(", ") });

  const suggests = suggestion(claim, order, lines, age);
  const destination =
    suggests === "store_credit" ? STORE_CREDIT : destinationOf(claim, charge, "return");
  if ("kind" in destination) return destination;
  const creditDays =
    destination.to?.kind === "store_credit" ? policy.storeCredit.windowDays : undefined;
  const days = creditDays ?? policy.refunds.lateWindowDays;
  if (age > days) return refuse("windowClosed", { order: nameOf(order), days });

  const price = sum(lines, ({ amount }) => amount);
  if (price === 0) return refuse("nothingCaptured", { id: nameOf(order) });
  const late = creditDays === undefined && age > policy.refunds.windowDays;
  const priced = offer(claim, charge, {
    basis: "return",
    orderId: order.id,
    deliveredAt: order.deliveredAt,
    lines,
    ...lessFees(claim, charge, price, late),
    ...destination,
    // Past the window of a refund, credit is all that there is.
    suggests: age > policy.refunds.lateWindowDays ? undefined : suggests,
    leftOut: leftOut.length > 0 ? leftOut : undefined,
    once: policy.returns.oncePerOrder || undefined,
  });
  return priced.kind === "offer"
    ? { kind: "offer", proposal: { terms: withBonus(priced.proposal.terms, claim, charge) } }
    : priced;
}

function isShopsFault({ request: { reason } }: Claim): boolean {
  return reason === "damaged" || reason === "wrong_item";
}

/** What the shop puts first, to a customer who has not said where the money should go. */
function suggestion(
  claim: Claim,
  order: Order,
  lines: RefundLine[],
  age: number,
): RefundTerms["suggests"] {
  const { request, account, policy } = claim;
  const { returns, refunds, exchanges, storeCredit, actions } = policy;
  if (request.to || isShopsFault(claim)) return undefined;
  const isOn = (name: "exchange" | "store_credit"): boolean =>
    can(account, name) && actions[name] !== "off";

  const creditOpen =
    isOn("store_credit") && age <= (storeCredit.windowDays ?? refunds.lateWindowDays);
  if (creditOpen && (returns.offerFirst === "store_credit" || age > refunds.lateWindowDays))
    return "store_credit";
  const hasOptions = order.items.some(
    ({ id, options = {} }) =>
      Object.keys(options).length > 0 && lines.some(({ itemId }) => itemId === id),
  );
  const exchangeOpen = isOn("exchange") && age <= (exchanges.windowDays ?? refunds.windowDays);
  return returns.offerFirst === "exchange" && exchangeOpen && hasOptions ? "exchange" : undefined;
}

function lessFees(
  claim: Claim,
  charge: Charge,
  price: number,
  late: boolean,
): Pick<RefundTerms, "amount" | "fee" | "returnFee" | "sendBack"> {
  const { offers, policy } = claim;
  const { id: chargeId, currency } = charge;
  // Fees, this one and earlier ones, stay with the shop however little is left of the charge.
  const feesKept = sum(heldOn(chargeId, offers), (it) => (isRefund(it) ? it.terms.fee : 0));
  const paid = Math.min(price, Math.max(0, balanceOf(charge, offers) - feesKept));
  const basisPoints = late ? Math.round(policy.refunds.lateFeePercent * 100) : 0;
  const lateFee = Math.floor((paid * basisPoints) / 10_000);

  const comesBack = isWorthReturning({ chargeId, currency }, paid - lateFee, claim);
  const flat = comesBack && !isShopsFault(claim) ? (policy.returns.fee[currency] ?? 0) : 0;
  // Goods that are worth no more than the fee are not worth sending back.
  const returnFee = flat < paid - lateFee ? flat : 0;
  const fee = lateFee + returnFee;
  const hasOwnRule = currency in policy.returns.requiredAbove || flat > 0;
  const sendBack = hasOwnRule ? comesBack && returnFee === flat : undefined;
  return { amount: paid - fee, fee, returnFee: returnFee || undefined, sendBack };
}

/** What was bought with credit earns none, or buying and returning would make money. */
function withBonus(terms: RefundTerms, { account, policy }: Claim, charge: Charge): RefundTerms {
  const paidWith = findMethod(account, charge.paymentMethodId);
  const bonus = Math.floor(
    (terms.amount * Math.round(policy.storeCredit.bonusPercent * 100)) / 10_000,
  );
  if (terms.to?.kind !== "store_credit" || bonus === 0 || (paidWith && isPrepaid(paidWith)))
    return terms;
  return { ...terms, to: { kind: "store_credit", bonus }, cost: terms.amount + bonus };
}
