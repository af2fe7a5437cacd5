import type { ItemRequest } from "../../domain/change.ts";
import { DAY_MS } from "../../domain/clock.ts";
import type { PolicyCase } from "../../domain/escalation.ts";
import { formatMoney, smallestRefund, sum } from "../../domain/money.ts";
import {
  isUnfinished,
  type Proposal,
  type RefundReason,
  type RefundTerms,
} from "../../domain/offer.ts";
import { quantityOf } from "../../domain/order.ts";
import { findRecord } from "../../domain/reference.ts";
import type { Charge, Order } from "../../domain/shop.ts";
import { type PolicyFacts, type Quote, refuse } from "../action.ts";
import { balanceOf, heldOn, linesHeld, refundedElsewhere, refundsHeld } from "./balance.ts";
import { priceLines, resolveItems } from "./order-lines.ts";
import { type Bill, billOf, explainPayment, isDisputed } from "./payments.ts";

const NAMED_GOODS = 5;

/** All that a model may say about a refund. It names no amount. */
export interface RefundRequest {
  ref: string;
  /** Null or empty for everything. */
  items: ItemRequest[] | null;
  reason: RefundReason;
}

/** Priced, and not yet looked at by the approval rules. */
export type Price = Omit<Proposal<RefundTerms>, "approvalRules">;

/** A request, with what its reference turned out to name. */
interface Claim extends PolicyFacts {
  request: RefundRequest;
  bill: Bill;
}

/** The refund policy, as a pure function of the shop's records and the ledger. */
export function priceRefund(request: RefundRequest, facts: PolicyFacts): Quote<Price> {
  const found = findRecord(facts.account, request.ref);
  if (!found) return { kind: "not_found" };
  if (found.kind === "subscription") {
    return { kind: "unclear", problem: "Name the charge to refund, from list_charges." };
  }
  const named = found.kind === "charge" ? found.record : undefined;
  const bill = billOf(facts.account, found);
  const claim: Claim = { ...facts, request, bill };

  if (isDisputed(bill)) return toPerson("disputed_charge", claim);
  if (bill.charges.some(({ staffOnly }) => staffOnly)) return toPerson("unsupported", claim);
  if (meansDuplicate(claim, named)) return priceDuplicate(claim, named);
  return bill.order ? priceOrder(claim, bill.order) : priceCharge(claim, named);
}

/** Naming the duplicate itself, with no other reason, asks for that charge and not for the goods. */
function meansDuplicate({ request, bill, offers }: Claim, named: Charge | undefined): boolean {
  if (request.reason === "duplicate_charge") return true;
  if (!named || request.reason !== "other" || request.items?.length) return false;
  return explainPayment(bill, offers).duplicates.includes(named);
}

function priceDuplicate(claim: Claim, named: Charge | undefined): Quote<Price> {
  const { bill, offers } = claim;
  const { paying, addsUp, duplicates, adjusted } = explainPayment(bill, offers);
  if (!addsUp && sum(paying, ({ amount }) => amount) > bill.total) {
    return toPerson("amount_mismatch", claim);
  }
  const unrefunded = duplicates.filter((charge) => balanceOf(charge, offers) > 0);
  const charge = unrefunded.find(({ id }) => id === named?.id) ?? unrefunded[0];
  if (!charge) return underWay(claim) ?? refuse("noDuplicate", { id: bill.id });
  if (adjusted) return toPerson("amount_mismatch", claim);
  return offer(claim, charge, { basis: "duplicate", ...wholeCharge(claim, charge) });
}

function priceCharge(claim: Claim, named: Charge | undefined): Quote<Price> {
  const captured = claim.bill.charges.filter(({ status }) => status === "succeeded");
  if (!named && captured.length > 1) return toPerson("split_payment", claim);
  const charge = named ?? captured[0];
  if (charge?.status !== "succeeded") {
    return refuse("nothingCaptured", { id: charge?.id ?? claim.bill.id });
  }
  return offer(claim, charge, { basis: "charge", ...wholeCharge(claim, charge) });
}

function wholeCharge(
  { bill, account }: Claim,
  { amount, createdAt, invoiceId, description }: Charge,
): Pick<RefundTerms, "amount" | "paidFor" | "chargedAt"> {
  const invoice = account.invoices.find(({ id }) => id === invoiceId);
  const plan = account.subscriptions.find(({ id }) => id === invoice?.subscriptionId)?.plan;
  const paidFor = bill.order ? goodsOf(bill.order) : (plan ?? description);
  return { amount, paidFor, chargedAt: createdAt };
}

function goodsOf({ items }: Order, only?: ItemRequest[] | null): string {
  const asked = items.filter(({ id }) => only?.some(({ itemId }) => itemId === id));
  const names = (asked.length > 0 ? asked : items).map(({ name }) => name);
  return [...names.slice(0, NAMED_GOODS), ...(names.length > NAMED_GOODS ? ["…"] : [])].join(", ");
}

function priceOrder(claim: Claim, order: Order): Quote<Price> {
  const { request, bill, offers } = claim;
  const resolved = request.items?.length ? resolveItems(order, request.items) : undefined;
  if (resolved && "problem" in resolved) return { kind: "unclear", problem: resolved.problem };

  if (request.reason === "warranty") return toPerson("warranty", claim);
  if (order.status === "shipped") return toPerson("in_transit", claim);
  if (order.status === "delivered" && request.reason === "not_received") {
    return toPerson("lost", claim);
  }

  const { paying, addsUp } = explainPayment(bill, offers);
  const [charge, another] = paying;
  if (!charge) {
    if (bill.charges.some(({ status }) => status === "succeeded")) return nothingLeft(claim);
    // An order that is on its way out cannot be waved off just because its money is not in yet.
    if (order.status !== "cancelled") return toPerson("amount_mismatch", claim);
    return refuse("nothingCaptured", { id: order.id });
  }
  if (!addsUp) return toPerson("amount_mismatch", claim);
  if (another) return toPerson("split_payment", claim);
  if (balanceOf(charge, offers) === 0) return nothingLeft(claim);

  return order.status === "delivered"
    ? priceReturn(claim, order, charge, resolved?.items)
    : priceCancellation(claim, order, charge, resolved?.items);
}

function priceCancellation(
  claim: Claim,
  order: Order,
  charge: Charge,
  items: ItemRequest[] | undefined,
): Quote<Price> {
  // Cancelled with money still on it: its refund was rejected or failed, or was never made.
  if (order.status === "cancelled") return toPerson("amount_mismatch", claim);
  if (items && order.items.some(({ id, quantity }) => quantityOf(items, id) < quantity)) {
    return toPerson("partial_cancellation", claim);
  }
  return offer(claim, charge, {
    basis: "cancellation",
    orderId: order.id,
    lines: priceLines(order, undefined, []),
    shipping: order.shippingAmount ?? 0,
    amount: charge.amount,
  });
}

function priceReturn(
  claim: Claim,
  order: Order,
  charge: Charge,
  items: ItemRequest[] | undefined,
): Quote<Price> {
  const { request, offers, policy, now } = claim;
  const { id: orderId, deliveredAt } = order;
  const lines = priceLines(order, items, linesHeld(orderId, offers));
  if (lines.length === 0) return nothingLeft(claim);

  // Whole days, so that the last day of a window counts to its end.
  const age = deliveredAt ? Math.floor((now.getTime() - Date.parse(deliveredAt)) / DAY_MS) : 0;
  const late = age > policy.windowDays;
  if (late && (request.reason === "damaged" || request.reason === "wrong_item")) {
    return toPerson("damaged_after_window", claim);
  }
  if (age > policy.lateWindowDays) {
    return refuse("windowClosed", { order: orderId, days: policy.lateWindowDays });
  }

  const price = sum(lines, ({ amount }) => amount);
  if (price === 0) return refuse("nothingCaptured", { id: orderId });
  // Fees, this one and earlier ones, stay with the shop however little is left of the charge.
  const feesKept = sum(heldOn(charge.id, offers), ({ terms }) => terms.fee);
  const paid = Math.min(price, Math.max(0, balanceOf(charge, offers) - feesKept));
  const basisPoints = late ? Math.round(policy.lateFeePercent * 100) : 0;
  const fee = Math.floor((paid * basisPoints) / 10_000);
  const amount = paid - fee;
  return offer(claim, charge, { basis: "return", orderId, deliveredAt, lines, fee, amount });
}

/** No offer is for more than is left of its charge. */
function offer(
  claim: Claim,
  charge: Charge,
  priced: Pick<RefundTerms, "basis" | "amount"> & Partial<RefundTerms>,
): Quote<Price> {
  const { request, offers } = claim;
  const owed = Math.min(priced.amount, balanceOf(charge, offers));
  const step = smallestRefund(charge.currency);
  // A charge that is no multiple of the step did not go through a network that has one.
  const amount = charge.amount % step === 0 ? owed - (owed % step) : owed;
  if (amount === 0) return nothingLeft(claim);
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

function nothingLeft(claim: Claim): Quote<never> {
  return underWay(claim) ?? refuse("alreadyRefunded", { id: claim.bill.id });
}

/** "Already refunded" would be false while a refund on the bill is still waiting. */
function underWay({ bill, offers }: Claim): Quote<never> | undefined {
  const waiting = refundsHeld(offers).find(
    ({ status, terms }) =>
      isUnfinished(status) && bill.charges.some(({ id }) => id === terms.chargeId),
  );
  return waiting && { kind: "under_way", offerId: waiting.id };
}

/** Collects what the person would otherwise have to ask for again. */
function toPerson(reason: PolicyCase, { request, bill }: Claim): Quote<never> {
  const items = request.items?.map(({ itemId, quantity }) => `${quantity} × ${itemId}`).join(", ");
  const charges = bill.charges.map(({ id, amount, currency, status, disputed, refundedAmount }) => {
    const refunded = refundedAmount > 0 && `${formatMoney(refundedAmount, currency)} refunded`;
    const facts = [formatMoney(amount, currency), status, disputed && "disputed", refunded];
    return `${id} (${facts.filter(Boolean).join(", ")})`;
  });
  const detail =
    `Refund asked for ${items || "all"} of ${bill.id}, with the reason ${request.reason}. ` +
    `Its total is ${formatMoney(bill.total, bill.currency)}. ` +
    `Charges: ${charges.join(", ") || "none"}.` +
    bill.charges.map(({ id, staffOnly }) => (staffOnly ? ` ${id}: ${staffOnly}` : "")).join("");
  const about = bill.order && `${goodsOf(bill.order, request.items)} (${bill.id})`;
  return { kind: "escalation", reason, detail, about };
}
