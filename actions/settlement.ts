import { DeskError } from "../domain/errors.ts";
import type { OfferChange } from "../domain/events.ts";
import {
  isRefund,
  type Offer,
  type OfferCause,
  type Refund,
  type SubscriptionTerms,
} from "../domain/offer.ts";
import type { RefundPolicy } from "../domain/settings.ts";
import type { Account, RefundWrite, Shop } from "../domain/shop.ts";
import type { Store } from "../store/store.ts";
import type { Transaction } from "../store/transaction.ts";
import { approvalRules } from "./refund/approval.ts";
import { balanceOf, refundedElsewhere } from "./refund/balance.ts";
import { billOf, explainPayment, isDisputed } from "./refund/payments.ts";

/** The first try, and one more that starts by asking what became of the first. */
const TRIES = 2;

export interface SettlementParts {
  store: Store;
  shop: Shop;
  policy: RefundPolicy;
}

/**
 * Takes an accepted offer as far as it can go now, and returns it as it then stands. Every step is
 * committed before the next begins, so this can be called again after a crash at any point. If the
 * shop cannot be reached, the offer stays where it was.
 */
export async function settle(parts: SettlementParts, offerId: string): Promise<Offer> {
  const read = async (): Promise<Offer> => {
    const offer = await parts.store.ledger.get(offerId);
    if (!offer) throw new DeskError("offer_not_found", "There is no such offer.");
    return offer;
  };
  for (let tries = 0; tries < TRIES; tries += 1) {
    try {
      return await advance(parts, await read());
    } catch (error) {
      if (!(error instanceof DeskError && error.code === "shop_unavailable")) throw error;
    }
  }
  return read();
}

/**
 * Asks the shop again about a refund that was sent to it. One can fail weeks after it succeeded, and
 * one that the desk gave up for lost can still turn up.
 */
export async function recheck(parts: SettlementParts, offerId: string): Promise<Offer> {
  const offer = await settle(parts, offerId);
  const ended = offer.status === "succeeded" || offer.status === "failed";
  if (!isRefund(offer) || !ended || offer.payingAt === undefined) return offer;
  const payout = await parts.shop.findRefund(writeOf(offer));
  const reversed = payout && (payout.status === "failed") !== (offer.status === "failed");
  return reversed ? record(parts, offer, payout) : offer;
}

async function advance(parts: SettlementParts, offer: Offer): Promise<Offer> {
  if (!isRefund(offer)) return endSubscription(parts, offer as Offer<SubscriptionTerms>);
  if (offer.status === "accepted") return begin(parts, offer);
  if (offer.status === "paying") return resume(parts, offer);
  if (offer.status !== "pending") return offer;
  const payout = await parts.shop.findRefund(writeOf(offer));
  return payout && payout.status !== "pending" ? record(parts, offer, payout) : offer;
}

async function endSubscription(
  parts: SettlementParts,
  offer: Offer<SubscriptionTerms>,
): Promise<Offer> {
  if (offer.status !== "accepted") return offer;
  const { id: key, customerId, terms } = offer;
  const { subscriptionId } = terms;
  const result = await parts.shop.cancelSubscription({ key, customerId, subscriptionId });
  return record(parts, offer, { status: result === "cancelled" ? "succeeded" : "failed" });
}

async function begin(parts: SettlementParts, accepted: Refund): Promise<Offer> {
  const refund = await cancelOrder(parts, accepted);
  if (refund.status !== "accepted") return refund;
  const account = await parts.shop.account(refund.customerId);
  const intent = await move(parts, refund, async (tx, now) => {
    await tx.lockMoney();
    const offers = await otherOffers(tx, refund);
    const cause = obstacle(refund, account, offers);
    if (cause) return { status: "failed", cause };
    if (refund.decidedBy === undefined) {
      const price = { terms: refund.terms, refundedElsewhere: elsewhere(refund, account, offers) };
      const facts = { offers, ledger: tx.ledger, policy: parts.policy, now };
      const rules = await approvalRules(price, facts);
      const found = { approvalRules: rules, refundedElsewhere: price.refundedElsewhere };
      if (rules.length > 0) return { status: "awaiting_approval", ...found };
      return { status: "paying", payingAt: now.toISOString(), ...found };
    }
    return { status: "paying", payingAt: now.toISOString() };
  });
  return intent.moved && intent.offer.status === "paying" ? pay(parts, intent.offer) : intent.offer;
}

/** An unshipped order is stopped at once, even if its refund must wait for approval. */
async function cancelOrder(parts: SettlementParts, refund: Refund): Promise<Refund> {
  const { id: key, customerId, terms, orderCancelled } = refund;
  if (terms.basis !== "cancellation" || !terms.orderId || orderCancelled) return refund;
  const result = await parts.shop.cancelOrder({ key, customerId, orderId: terms.orderId });
  const change: OfferChange =
    result === "cancelled"
      ? { status: "accepted", orderCancelled: true }
      : { status: "failed", cause: "order_changed" };
  return (await move(parts, refund, () => change)).offer;
}

/**
 * The shop was perhaps asked before, so look before asking again: an idempotency key does not last
 * for ever. The account is read first, so that it cannot show a payment that the look-up missed.
 */
async function resume(parts: SettlementParts, refund: Refund): Promise<Offer> {
  const account = await parts.shop.account(refund.customerId);
  const payout = await parts.shop.findRefund(writeOf(refund));
  if (payout) return record(parts, refund, payout);
  const cause = obstacle(refund, account, await otherOffers(parts.store, refund));
  if (!cause) return pay(parts, refund);
  return (await move(parts, refund, () => ({ status: "failed", cause }))).offer;
}

async function pay(parts: SettlementParts, refund: Refund): Promise<Offer> {
  return record(parts, refund, await parts.shop.refund(writeOf(refund)));
}

async function record(parts: SettlementParts, offer: Offer, payout: OfferChange): Promise<Offer> {
  const change: OfferChange =
    payout.status === "failed" ? { ...payout, cause: "shop_refused" } : payout;
  return (await move(parts, offer, () => change)).offer;
}

/** What has changed since the offer, such that paying it now would be wrong. */
function obstacle(refund: Refund, account: Account, others: Offer[]): OfferCause | undefined {
  const { chargeId, orderId, amount, basis } = refund.terms;
  const charge = account.charges.find(({ id }) => id === chargeId);
  if (!charge) return "balance_changed";
  const bill = billOf(account, { kind: "charge", record: charge });
  if (isDisputed(bill)) return "disputed";
  if (charge.status !== "succeeded" || balanceOf(charge, others) < amount) return "balance_changed";
  if (basis === "duplicate") {
    // A refund of its twin leaves this charge untouched, and yet it is then the one that pays.
    const { duplicates, adjusted } = explainPayment(bill, others);
    if (adjusted || !duplicates.includes(charge)) return "balance_changed";
  }
  const order = account.orders.find(({ id }) => id === orderId);
  if (basis === "return" && order?.status !== "delivered") return "order_changed";
  // An approval, or an intent, does not cover money that went back some other way afterwards.
  const cleared = refund.decidedBy !== undefined || refund.status === "paying";
  if (cleared && elsewhere(refund, account, others) > refund.refundedElsewhere) {
    return "balance_changed";
  }
  return undefined;
}

function elsewhere({ terms }: Refund, account: Account, others: Offer[]): number {
  const charge = account.charges.find(({ id }) => id === terms.chargeId);
  return charge ? refundedElsewhere(charge, others) : 0;
}

async function otherOffers({ ledger }: Store | Transaction, refund: Refund): Promise<Offer[]> {
  return (await ledger.ofCustomer(refund.customerId)).filter(({ id }) => id !== refund.id);
}

/** Compare-and-set on the offer's status: of two that race to move it, only one does. */
function move<T extends Offer>(
  { store }: SettlementParts,
  from: T,
  decide: (tx: Transaction, now: Date) => OfferChange | Promise<OfferChange>,
): Promise<{ offer: T; moved: boolean }> {
  return store.change(from.ticketId, async (log, tx) => {
    const offer = { ...from, ...(await tx.ledger.get(from.id)) };
    if (offer.status !== from.status) return { offer, moved: false };
    const change = await decide(tx, log.now);
    log.append({ type: "offer_changed", offerId: offer.id, change });
    return { offer: { ...offer, ...change }, moved: true };
  });
}

function writeOf({ id, customerId, terms, payingAt }: Refund): RefundWrite {
  const { chargeId, amount, currency } = terms;
  return { key: id, customerId, chargeId, amount, currency, payingAt };
}
