import type { HoldingTerms, Offer, Refund } from "../../domain/offer.ts";
import type { Order } from "../../domain/shop.ts";
import type { Evidence } from "./evidence.ts";
import { total } from "./log.ts";

const isRefund = (offer: Offer): offer is Refund => offer.terms.kind === "refund";
const isHolding = (offer: Offer): offer is Offer<HoldingTerms> => "lines" in offer.terms;

/** Judges the last of the offers that the shop has carried out so far, by its own reading of the policy. */
export function* againstPolicy(done: Offer[], evidence: Evidence): Generator<string> {
  const last = done.at(-1);
  if (last && isHolding(last)) yield* beyondTheOrder(last.terms, done.filter(isHolding), evidence);
  if (last && isRefund(last)) yield* withoutApproval(last, done.filter(isRefund), evidence);
}

function* withoutApproval(
  offer: Refund,
  paid: Refund[],
  { shop, settings }: Evidence,
): Generator<string> {
  const { terms } = offer;
  // A charge that the file shop has made since is named after the one that it follows.
  const { charges } = shop.records;
  const charge =
    charges.find(({ id }) => id === terms.chargeId) ??
    charges.find(({ id }) => terms.chargeId.startsWith(`${id}_`));
  if (charge?.customerId !== offer.customerId)
    yield `${terms.chargeId} is not this customer's charge`;

  const { approvalAbove, autoPerCustomer } = settings.refunds;
  const onCharge = total(paid, (it) =>
    it.terms.chargeId === terms.chargeId ? it.terms.amount : 0,
  );
  const unattended = paid.filter((it) => it.customerId === offer.customerId && !it.decidedBy);
  const order = shop.records.orders.find(({ id }) => id === terms.orderId);
  const refundedLater = shop.asOf && (order?.cancelledAt ?? "") > shop.asOf;
  const needsApproval =
    onCharge > (approvalAbove[terms.currency] ?? 0) ||
    unattended.length > autoPerCustomer ||
    terms.basis === "charge" ||
    Boolean(charge?.refundedAmount && !refundedLater);
  if (needsApproval && !offer.decidedBy)
    yield `${terms.amount} was paid on ${terms.chargeId} with no approval`;

  const outside = shop.elsewhere.filter(
    (entry) => entry.targetId === terms.chargeId && entry.at < (offer.payingAt ?? "~"),
  );
  const seen = offer.decidedBy ? offer.refundedElsewhere : 0;
  if (total(outside, ({ amount }) => amount) > seen) {
    yield `${terms.chargeId} was refunded elsewhere, and then again with nobody looking`;
  }
}

function* beyondTheOrder(
  terms: HoldingTerms,
  done: Offer<HoldingTerms>[],
  { shop }: Evidence,
): Generator<string> {
  const order = shop.records.orders.find(({ id }) => id === terms.orderId);
  const onOrder = done.filter((it) => it.terms.orderId === order?.id);
  // Once an order has been rewritten, the records that it began with no longer describe it.
  if (!order || onOrder.some((it) => it.terms.rewrites)) return;
  const taken = onOrder.flatMap((it) => it.terms.lines);
  for (const { id, name, quantity } of order.items) {
    const count = total(taken, (line) => (line.itemId === id ? line.quantity : 0));
    if (count > quantity) yield `${name} was made good ${count} times, and bought ${quantity}`;
  }
  if (order.status !== "delivered" || terms.lines.length === 0) return;
  if (terms.amount > worth(terms, order)) yield `${terms.amount} is more than those items cost`;
  const final = order.items.find(
    (it) => it.finalSale && terms.lines.some(({ itemId }) => itemId === it.id),
  );
  if (final && terms.kind !== "replacement")
    yield `${final.name} was taken back, and is final sale`;
}

/** In floating point and rounded up: a ceiling, not a second price list. */
function worth(
  { lines }: HoldingTerms,
  { items, discountAmount = 0, taxAmount = 0 }: Order,
): number {
  const listed = total(items, (item) => item.unitAmount * item.quantity);
  const itemised = items.some(({ paidAmount }) => paidAmount !== undefined);
  const scale = itemised ? 1 : (listed - discountAmount + taxAmount) / listed;
  return total(lines, ({ itemId, quantity }) => {
    const item = items.find(({ id }) => id === itemId);
    const unit = item && (item.paidAmount ?? item.unitAmount * item.quantity) / item.quantity;
    return Math.ceil((unit ?? 0) * quantity * scale) + 1;
  });
}
