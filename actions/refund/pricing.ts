import { DAY_MS } from "../../domain/clock.ts";
import type { PolicyCase } from "../../domain/escalation.ts";
import { formatMoney, smallestRefund, sum } from "../../domain/money.ts";
import { isUnfinished, type Proposal, type RefundTerms } from "../../domain/offer.ts";
import { findRecord } from "../../domain/reference.ts";
import type { Charge, Order } from "../../domain/shop.ts";
import { type Quote, type RefundRequest, refuse, type Standing } from "../quote.ts";
import { balanceOf, heldOn, linesHeld, refundedElsewhere, refundsHeld } from "./balance.ts";
import { type ItemRequest, priceLines, quantityOf, resolveItems } from "./order-lines.ts";
import { type Bill, billOf, explainPayment, isDisputed } from "./payments.ts";

/** Priced, and not yet looked at by the approval rules. */
export type Price = Omit<Proposal<RefundTerms>, "approvalRules">;

/** A request, with what its reference turned out to name. */
interface Case extends Standing {
  request: RefundRequest;
  bill: Bill;
}

/** The refund policy, as a pure function of the shop's records and the ledger. */
export function priceRefund(request: RefundRequest, standing: Standing): Quote<Price> {
  const found = findRecord(standing.account, request.ref);
  if (!found) return { kind: "not_found" };
  if (found.kind === "subscription") {
    return { kind: "unclear", problem: "Name the charge to refund, from list_charges." };
  }
  const named = found.kind === "charge" ? found.record : undefined;
  const bill = billOf(standing.account, found);
  const refundCase: Case = { ...standing, request, bill };

  if (isDisputed(bill)) return toPerson("disputed_charge", refundCase);
  if (meansDuplicate(refundCase, named)) return priceDuplicate(refundCase, named);
  return bill.order ? priceOrder(refundCase, bill.order) : priceCharge(refundCase, named);
}

/** Naming the duplicate itself, with no other reason, asks for that charge and not for the goods. */
function meansDuplicate({ request, bill, offers }: Case, named: Charge | undefined): boolean {
  if (request.reason === "duplicate_charge") return true;
  if (!named || request.reason !== "other" || request.items?.length) return false;
  return explainPayment(bill, offers).duplicates.includes(named);
}

function priceDuplicate(refundCase: Case, named: Charge | undefined): Quote<Price> {
  const { bill, offers } = refundCase;
  const { paying, addsUp, duplicates, adjusted } = explainPayment(bill, offers);
  if (!addsUp && sum(paying, ({ amount }) => amount) > bill.total) {
    return toPerson("amount_mismatch", refundCase);
  }
  const unrefunded = duplicates.filter((charge) => balanceOf(charge, offers) > 0);
  const charge = unrefunded.find(({ id }) => id === named?.id) ?? unrefunded[0];
  if (!charge) return underWay(refundCase) ?? refuse({ why: "no_duplicate", id: bill.id });
  if (adjusted) return toPerson("amount_mismatch", refundCase);
  return offer(refundCase, charge, { basis: "duplicate", amount: charge.amount });
}

function priceCharge(refundCase: Case, named: Charge | undefined): Quote<Price> {
  const captured = refundCase.bill.charges.filter(({ status }) => status === "succeeded");
  if (!named && captured.length > 1) return toPerson("split_payment", refundCase);
  const charge = named ?? captured[0];
  if (charge?.status !== "succeeded") {
    return refuse({ why: "nothing_captured", id: charge?.id ?? refundCase.bill.id });
  }
  return offer(refundCase, charge, { basis: "charge", amount: charge.amount });
}

function priceOrder(refundCase: Case, order: Order): Quote<Price> {
  const { request, bill, offers } = refundCase;
  const resolved = request.items?.length ? resolveItems(order, request.items) : undefined;
  if (resolved && "problem" in resolved) return { kind: "unclear", problem: resolved.problem };

  if (request.reason === "warranty") return toPerson("warranty", refundCase);
  if (order.status === "shipped") return toPerson("in_transit", refundCase);
  if (order.status === "delivered" && request.reason === "not_received") {
    return toPerson("lost", refundCase);
  }

  const { paying, addsUp } = explainPayment(bill, offers);
  const [charge, another] = paying;
  if (!charge) {
    if (bill.charges.some(({ status }) => status === "succeeded")) return nothingLeft(refundCase);
    // An order that is on its way out cannot be waved off just because its money is not in yet.
    if (order.status !== "cancelled") return toPerson("amount_mismatch", refundCase);
    return refuse({ why: "nothing_captured", id: order.id });
  }
  if (!addsUp) return toPerson("amount_mismatch", refundCase);
  if (another) return toPerson("split_payment", refundCase);
  if (balanceOf(charge, offers) === 0) return nothingLeft(refundCase);

  return order.status === "delivered"
    ? priceReturn(refundCase, order, charge, resolved?.items)
    : priceCancellation(refundCase, order, charge, resolved?.items);
}

function priceCancellation(
  refundCase: Case,
  order: Order,
  charge: Charge,
  items: ItemRequest[] | undefined,
): Quote<Price> {
  // Cancelled with money still on it: its refund was rejected or failed, or was never made.
  if (order.status === "cancelled") return toPerson("amount_mismatch", refundCase);
  if (items && order.items.some(({ id, quantity }) => quantityOf(items, id) < quantity)) {
    return toPerson("partial_cancellation", refundCase);
  }
  return offer(refundCase, charge, {
    basis: "cancellation",
    orderId: order.id,
    lines: priceLines(order, undefined, []),
    shipping: order.shippingAmount ?? 0,
    amount: charge.amount,
  });
}

function priceReturn(
  refundCase: Case,
  order: Order,
  charge: Charge,
  items: ItemRequest[] | undefined,
): Quote<Price> {
  const { request, offers, policy, now } = refundCase;
  const { id: orderId, deliveredAt } = order;
  const lines = priceLines(order, items, linesHeld(orderId, offers));
  if (lines.length === 0) return nothingLeft(refundCase);

  // Whole days, so that the last day of a window counts to its end.
  const age = deliveredAt ? Math.floor((now.getTime() - Date.parse(deliveredAt)) / DAY_MS) : 0;
  const late = age > policy.windowDays;
  if (late && (request.reason === "damaged" || request.reason === "wrong_item")) {
    return toPerson("damaged_after_window", refundCase);
  }
  if (age > policy.lateWindowDays) {
    return refuse({ why: "window_closed", orderId, days: policy.lateWindowDays });
  }

  const price = sum(lines, ({ amount }) => amount);
  if (price === 0) return refuse({ why: "nothing_captured", id: orderId });
  // Fees, this one and earlier ones, stay with the shop however little is left of the charge.
  const feesKept = sum(heldOn(charge.id, offers), ({ terms }) => terms.fee);
  const paid = Math.min(price, Math.max(0, balanceOf(charge, offers) - feesKept));
  const basisPoints = late ? Math.round(policy.lateFeePercent * 100) : 0;
  const fee = Math.floor((paid * basisPoints) / 10_000);
  const amount = paid - fee;
  return offer(refundCase, charge, { basis: "return", orderId, deliveredAt, lines, fee, amount });
}

/** No offer is for more than is left of its charge. */
function offer(
  refundCase: Case,
  charge: Charge,
  priced: Pick<RefundTerms, "basis" | "amount"> & Partial<RefundTerms>,
): Quote<Price> {
  const { request, offers } = refundCase;
  const owed = Math.min(priced.amount, balanceOf(charge, offers));
  const step = smallestRefund(charge.currency);
  // A charge that is no multiple of the step did not go through a network that has one.
  const amount = charge.amount % step === 0 ? owed - (owed % step) : owed;
  if (amount === 0) return nothingLeft(refundCase);
  const terms: RefundTerms = {
    kind: "refund",
    reason: request.reason,
    chargeId: charge.id,
    lines: [],
    shipping: 0,
    fee: 0,
    ...priced,
    amount,
    currency: charge.currency,
    captured: charge.amount,
  };
  return {
    kind: "offer",
    proposal: { terms, refundedElsewhere: refundedElsewhere(charge, offers) },
  };
}

function nothingLeft(refundCase: Case): Quote<never> {
  return underWay(refundCase) ?? refuse({ why: "already_refunded", id: refundCase.bill.id });
}

/** "Already refunded" would be false while a refund on the bill is still waiting. */
function underWay({ bill, offers }: Case): Quote<never> | undefined {
  const waiting = refundsHeld(offers).find(
    ({ status, terms }) =>
      isUnfinished(status) && bill.charges.some(({ id }) => id === terms.chargeId),
  );
  return waiting && refuse({ why: "refund_under_way", offerId: waiting.id });
}

/** Collects what the person would otherwise have to ask for again. */
function toPerson(reason: PolicyCase, { request, bill }: Case): Quote<never> {
  const items = request.items?.map(({ itemId, quantity }) => `${quantity} × ${itemId}`).join(", ");
  const charges = bill.charges.map(({ id, amount, currency, status, disputed, refundedAmount }) => {
    const refunded = refundedAmount > 0 && `${formatMoney(refundedAmount, currency)} refunded`;
    const facts = [formatMoney(amount, currency), status, disputed && "disputed", refunded];
    return `${id} (${facts.filter(Boolean).join(", ")})`;
  });
  const detail =
    `Refund asked for ${items || "all"} of ${bill.id}, with the reason ${request.reason}. ` +
    `Its total is ${formatMoney(bill.total, bill.currency)}. ` +
    `Charges: ${charges.join(", ") || "none"}.`;
  return { kind: "escalation", reason, detail };
}
