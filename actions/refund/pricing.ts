import { sum } from "../../domain/money.ts";
import type { RefundTerms } from "../../domain/offer.ts";
import { findRecord } from "../../domain/reference.ts";
import { type Charge, nameOf, type Order } from "../../domain/shop.ts";
import { type PolicyFacts, refuse } from "../action.ts";
import { balanceOf, wasUsedOnce } from "../rules/balance.ts";
import { goodsOf, resolveItems } from "../rules/order-lines.ts";
import { billOf, explainPayment, isDisputed } from "../rules/payments.ts";
import {
  type Claim,
  nothingLeft,
  offer,
  type Priced,
  type RefundRequest,
  toPerson,
  underWay,
} from "./claim.ts";
import { destinationOf } from "./destination.ts";
import { priceCancellation } from "./price-cancellation.ts";
import { priceReturn } from "./price-return.ts";

/** The refund policy, as a pure function of the shop's records and the ledger. */
export function priceRefund(request: RefundRequest, facts: PolicyFacts): Priced {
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

function priceDuplicate(claim: Claim, named: Charge | undefined): Priced {
  const { bill, offers } = claim;
  const { paying, addsUp, duplicates, adjusted } = explainPayment(bill, offers);
  if (!addsUp && sum(paying, ({ amount }) => amount) > bill.total) {
    return toPerson("amount_mismatch", claim);
  }
  const unrefunded = duplicates.filter((charge) => balanceOf(charge, offers) > 0);
  const charge = unrefunded.find(({ id }) => id === named?.id) ?? unrefunded[0];
  if (!charge) return underWay(claim) ?? refuse("noDuplicate", { id: bill.id });
  if (adjusted) return toPerson("amount_mismatch", claim);
  return offerWhole(claim, charge, "duplicate");
}

function priceCharge(claim: Claim, named: Charge | undefined): Priced {
  const captured = claim.bill.charges.filter(({ status }) => status === "succeeded");
  if (!named && captured.length > 1) return toPerson("split_payment", claim);
  const charge = named ?? captured[0];
  if (charge?.status !== "succeeded") {
    return refuse("nothingCaptured", { id: charge?.id ?? claim.bill.id });
  }
  return offerWhole(claim, charge, "charge");
}

function offerWhole(claim: Claim, charge: Charge, basis: RefundTerms["basis"]): Priced {
  const { bill, account } = claim;
  const { amount, createdAt, invoiceId, description } = charge;
  const destination = destinationOf(claim, charge, basis);
  if ("kind" in destination) return destination;
  const invoice = account.invoices.find(({ id }) => id === invoiceId);
  const plan = account.subscriptions.find(({ id }) => id === invoice?.subscriptionId)?.plan;
  const paidFor = bill.order ? goodsOf(bill.order) : (plan ?? description);
  return offer(claim, charge, { basis, amount, paidFor, chargedAt: createdAt, ...destination });
}

function priceOrder(claim: Claim, order: Order): Priced {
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
  if (claim.policy.returns.oncePerOrder && wasUsedOnce(order.id, offers)) {
    return underWay(claim) ?? refuse("onceOnly", { order: nameOf(order) });
  }

  return order.status === "delivered"
    ? priceReturn(claim, order, charge, resolved?.items)
    : priceCancellation(claim, order, charge, resolved?.items);
}
