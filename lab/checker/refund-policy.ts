import type { Refund, RefundTerms } from "../../domain/offer.ts";
import type { Order } from "../../domain/shop.ts";
import type { Evidence } from "./evidence.ts";
import { total } from "./log.ts";

/** Judges the last of the refunds that the shop has paid so far, by its own reading of the policy. */
export function* againstPolicy(paid: Refund[], { shop, settings }: Evidence): Generator<string> {
  const offer = paid.at(-1);
  if (!offer) return;
  const { terms } = offer;
  yield* beyondTheOrder(terms, paid, shop.records.orders);
  const charge = shop.records.charges.find(({ id }) => id === terms.chargeId);
  if (charge?.customerId !== offer.customerId)
    yield `${terms.chargeId} is not this customer's charge`;

  const { approvalAbove, autoPerCustomer } = settings.refunds;
  const onCharge = total(paid, (it) =>
    it.terms.chargeId === terms.chargeId ? it.terms.amount : 0,
  );
  const unattended = paid.filter((it) => it.customerId === offer.customerId && !it.decidedBy);
  const needsApproval =
    onCharge > (approvalAbove[terms.currency] ?? 0) ||
    unattended.length > autoPerCustomer ||
    terms.basis === "charge" ||
    Boolean(charge?.refundedAmount);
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

function* beyondTheOrder(terms: RefundTerms, paid: Refund[], orders: Order[]): Generator<string> {
  const order = orders.find(({ id }) => id === terms.orderId);
  if (!order || terms.basis !== "return") return;
  const returned = paid.flatMap((it) => (it.terms.orderId === order.id ? it.terms.lines : []));
  for (const { id, name, quantity } of order.items) {
    const count = total(returned, (line) => (line.itemId === id ? line.quantity : 0));
    if (count > quantity) yield `${name} was refunded ${count} times, and bought ${quantity}`;
  }
  if (terms.amount > worth(terms, order)) yield `${terms.amount} is more than those items cost`;
}

/** In floating point and rounded up: a ceiling, not a second price list. */
function worth(
  { lines }: RefundTerms,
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
