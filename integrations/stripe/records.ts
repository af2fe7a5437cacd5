import type Stripe from "stripe";
import { sum } from "../../domain/money.ts";
import {
  type Charge,
  type Invoice,
  type Subscription,
  subscriptionSchema,
} from "../../domain/shop.ts";

/** A record before it is given to the desk's customer, whose id need not be Stripe's. */
type Unowned<T> = Omit<T, "customerId">;

const CHARGE_STATUSES: Record<string, Charge["status"]> = {
  succeeded: "succeeded",
  pending: "pending",
  failed: "failed",
};

const INVOICE_STATUSES: Record<string, Invoice["status"]> = {
  open: "open",
  paid: "paid",
  void: "void",
  uncollectible: "uncollectible",
};

const SUBSCRIPTION_STATUSES: Record<string, Subscription["status"]> = {
  active: "active",
  trialing: "trialing",
  incomplete: "incomplete",
  past_due: "past_due",
  unpaid: "past_due",
  paused: "paused",
  canceled: "cancelled",
  incomplete_expired: "cancelled",
};

const SHARED =
  "It is a Connect charge, whose money is shared with another account. Refund it in Stripe's " +
  "dashboard, and choose there whether to reverse the transfer.";

/** Stripe gives a related object as its id, or whole if it was expanded. */
export function idOf(related: string | { id: string } | null | undefined): string | undefined {
  return typeof related === "string" ? related : related?.id;
}

export function chargeOf(charge: Stripe.Charge): Unowned<Charge> {
  const status = statusOf(charge, CHARGE_STATUSES);
  const captured = status === "succeeded" && (charge.captured ?? charge.amount_captured > 0);
  return {
    id: charge.id,
    status: status === "succeeded" && !captured ? "uncaptured" : status,
    amount: captured ? charge.amount_captured : charge.amount,
    // Older API versions count the uncaptured rest of an authorisation as refunded.
    refundedAmount: captured ? Math.min(charge.amount_refunded, charge.amount_captured) : 0,
    currency: charge.currency.toUpperCase(),
    createdAt: timeOf(charge.created),
    disputed: charge.disputed,
    description: charge.description ?? undefined,
    failureReason: charge.failure_message ?? undefined,
    staffOnly: isShared(charge) ? SHARED : undefined,
  };
}

/** An application fee alone shares nothing: the shop is then the seller, and bears its own refunds. */
function isShared(charge: Stripe.Charge): boolean {
  const { transfer, transfer_data, transfer_group, source_transfer, on_behalf_of } = charge;
  return [transfer, transfer_data, transfer_group, source_transfer, on_behalf_of].some(Boolean);
}

export function invoiceOf(invoice: Stripe.Invoice): Unowned<Invoice> {
  const subject = invoice.description ?? invoice.lines?.data[0]?.description;
  const isPartPaid = invoice.status === "open" && invoice.amount_remaining < invoice.amount_due;
  return {
    id: invoice.id,
    subscriptionId: idOf(invoice.parent?.subscription_details?.subscription),
    status: statusOf(invoice, INVOICE_STATUSES),
    // What was to be charged, which is less than the total when the customer had credit.
    amount: invoice.amount_due,
    remainingAmount: isPartPaid ? invoice.amount_remaining : undefined,
    currency: invoice.currency.toUpperCase(),
    createdAt: timeOf(invoice.created),
    dueAt: invoice.due_date ? timeOf(invoice.due_date) : undefined,
    description: [invoice.number, subject].filter(Boolean).join(": ") || undefined,
    url: invoice.hosted_invoice_url ?? undefined,
  };
}

/**
 * The desk states one price for one interval. Where that would mislead, the plan's name says how the
 * customer is really billed.
 */
export function subscriptionOf(
  subscription: Stripe.Subscription,
  products: Stripe.Product[],
  latestInvoice: Stripe.Invoice | undefined,
): Unowned<Subscription> {
  const items = subscription.items.data;
  const currency = subscription.currency ?? items[0]?.price.currency;
  const { interval, interval_count: count = 1 } = items[0]?.price.recurring ?? {};
  const price = fixedPrice({ ...subscription, currency });
  const names = items.flatMap(
    ({ price }) =>
      products.find(({ id }) => id === idOf(price.product))?.name ?? price.nickname ?? [],
  );
  const name = names.join(" + ") || subscription.description || subscription.id;
  const notes = [
    ...(count > 1 ? [`billed every ${count} ${interval}s`] : []),
    ...(price === undefined ? ["price varies, shown as last billed"] : []),
    ...(subscription.schedule ? ["on a schedule, so its terms may change"] : []),
  ];
  const status = statusOf(subscription, SUBSCRIPTION_STATUSES);
  // Stripe leaves the status as it was while it collects no payments.
  const isPaused = subscription.pause_collection && (status === "active" || status === "trialing");
  return {
    id: subscription.id,
    plan: notes.length > 0 ? `${name} (${notes.join("; ")})` : name,
    status: isPaused ? "paused" : status,
    amount: Math.round((price ?? latestInvoice?.amount_due ?? 0) / count),
    currency: currency.toUpperCase(),
    interval: subscriptionSchema.shape.interval.parse(interval),
    currentPeriodEnd: timeOf(subscription.ended_at ?? periodEnd(subscription)),
    cancelAtPeriodEnd: endsWithPeriod(subscription),
    staffOnly: whyNotCancellable(subscription),
  };
}

/** Why it cannot be set to end with its period. */
export function whyNotCancellable({ status, schedule }: Stripe.Subscription): string | undefined {
  if (schedule) return "A schedule manages it: change or cancel that in Stripe's dashboard.";
  if (status === "paused")
    return "It is paused, so its period never ends: cancel it in Stripe's dashboard.";
  if (status === "incomplete")
    return "Its first payment is open, and Stripe drops it after 23 hours unpaid.";
  return undefined;
}

export function willNotRenew(subscription: Stripe.Subscription): boolean {
  return SUBSCRIPTION_STATUSES[subscription.status] === "cancelled" || endsWithPeriod(subscription);
}

/** The customer portal can set `cancel_at` in place of the flag. */
function endsWithPeriod(subscription: Stripe.Subscription): boolean {
  const { cancel_at_period_end: flagged, cancel_at: cancelAt } = subscription;
  return flagged || (cancelAt ?? Infinity) <= periodEnd(subscription);
}

function periodEnd({ items }: Stripe.Subscription): number {
  return Math.min(...items.data.map((item) => item.current_period_end));
}

/** Before discounts and tax. Undefined if it depends on use, tiers or more than one interval. */
function fixedPrice({ items, currency }: Stripe.Subscription): number | undefined {
  const periods = new Set(
    items.data.map(
      ({ price: { recurring } }) => `${recurring?.interval_count}${recurring?.interval}`,
    ),
  );
  const isFixed = ({ price }: Stripe.SubscriptionItem): boolean =>
    typeof price.unit_amount === "number" &&
    (price.currency ?? currency) === currency &&
    price.recurring?.usage_type !== "metered" &&
    !price.transform_quantity;
  if (items.has_more || periods.size > 1 || !items.data.every(isFixed)) return undefined;
  return sum(items.data, ({ price, quantity = 1 }) => (price.unit_amount ?? 0) * quantity);
}

/** A guess at a status that Stripe adds later could tell the customer something false. */
function statusOf<T>(record: { id: string; status: string | null }, known: Record<string, T>): T {
  const status = known[record.status ?? ""];
  if (status) return status;
  throw new Error(
    `Stripe gives ${record.id} a status that the desk does not know: ${record.status}.`,
  );
}

function timeOf(seconds: number): string {
  return new Date(seconds * 1000).toISOString();
}
