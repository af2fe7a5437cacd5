import { DAY_MS, later } from "../../domain/clock.ts";
import type { Account } from "../../domain/shop.ts";
import type { FileOrder } from "./shop-data.ts";

/** Takes back all that the records date after `time`. It changes the account. */
export function rewind(account: Account, time: string): void {
  const isLater = (at: string | undefined): boolean => at !== undefined && at > time;
  const unplaced = new Set(
    account.orders.flatMap(({ id, placedAt }) => (isLater(placedAt) ? id : [])),
  );
  const uncancelled = new Set(
    account.orders.flatMap((it) => (isCancelledAfter(it, time) ? it.id : [])),
  );
  const paidBy = (late: boolean): Set<string | undefined> =>
    new Set(
      account.charges
        .filter(({ status, createdAt }) => status === "succeeded" && isLater(createdAt) === late)
        .map(({ invoiceId }) => invoiceId),
    );
  const [paidBefore, paidAfter] = [paidBy(false), paidBy(true)];

  account.orders = account.orders.filter(({ id }) => !unplaced.has(id));
  for (const order of account.orders) {
    if (uncancelled.has(order.id)) {
      order.status = order.deliveredAt ? "delivered" : order.shippedAt ? "shipped" : "placed";
    }
    if (order.status === "cancelled") continue;
    if (isLater(order.deliveredAt))
      Object.assign(order, { status: "shipped", deliveredAt: undefined });
    if (isLater(order.shippedAt)) {
      const unsent = { shippedAt: undefined, trackingNumber: undefined, trackingUrl: undefined };
      Object.assign(order, { ...unsent, status: "placed" });
    }
  }
  account.charges = account.charges.filter(
    ({ createdAt, orderId = "" }) => !isLater(createdAt) && !unplaced.has(orderId),
  );
  // A refund has no date, but that of a cancelled order is taken to have come with the cancellation.
  for (const charge of account.charges)
    if (uncancelled.has(charge.orderId ?? "")) charge.refundedAmount = 0;
  account.invoices = account.invoices.filter(({ createdAt }) => !isLater(createdAt));
  for (const invoice of account.invoices) {
    if (invoice.status === "paid" && paidAfter.has(invoice.id) && !paidBefore.has(invoice.id))
      invoice.status = "open";
  }
}

function isCancelledAfter({ status, cancelledAt }: FileOrder, time: string): boolean {
  return status === "cancelled" && cancelledAt !== undefined && cancelledAt > time;
}

/** For a shop that does not hear of deliveries. It changes the account. */
export function presumeDeliveries({ orders }: Account, days: number, now: Date): void {
  for (const order of orders) {
    if (order.status !== "shipped" || !order.shippedAt) continue;
    const due = order.expectedAt ?? later(new Date(order.shippedAt), days * DAY_MS);
    if (due <= now.toISOString()) order.status = "delivered";
  }
}
