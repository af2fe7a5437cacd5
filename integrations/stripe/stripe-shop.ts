import type Stripe from "stripe";
import { effectOf, ORDER_ABILITIES } from "../../domain/change.ts";
import { systemClock } from "../../domain/clock.ts";
import type { Cancellation, Payout, Shop } from "../../domain/shop.ts";
import { readAccount } from "./account.ts";
import { connect, isRefusal, type Requests, readOne, type StripeConnection } from "./client.ts";
import { findOwner, type Owner } from "./owner.ts";
import { idOf, whyNotCancellable, willNotRenew } from "./records.ts";
import { findRefund, makeRefund } from "./refunds.ts";

const FAILED: Payout = { status: "failed" };

export interface StripeOptions extends StripeConnection {
  /** Gives the customers and the orders, and changes orders. Its money records are not used. */
  orders?: Shop;
}

/** A shop whose charges, invoices, subscriptions and refunds are Stripe's. */
export function createStripeShop({ orders, ...connection }: StripeOptions): Shop {
  const begin = connect(connection);
  const { clock = systemClock } = connection;
  const ownerOf = (customerId: string): Promise<Owner> => findOwner(customerId, orders);
  return {
    async account(customerId) {
      const owner = await ownerOf(customerId);
      // Stripe holds the money, so the source of orders may make only the changes that move none.
      const can = ORDER_ABILITIES.filter((ability) => owner.can.includes(ability));
      const account = await readAccount(begin(), owner);
      const resumes = account.subscriptions.length > 0 ? ["subscription_resumption"] : [];
      return can.length + resumes.length > 0 ? { ...account, can: [...can, ...resumes] } : account;
    },
    refund: async (write) => makeRefund(begin(), clock, await ownerOf(write.customerId), write),
    findRefund: (write) => findRefund(begin(), write),
    cancelOrder: async (write) => (orders ? orders.cancelOrder(write) : "refused"),
    cancelSubscription: async ({ customerId, subscriptionId }) =>
      cancelSubscription(begin(), await ownerOf(customerId), subscriptionId),

    async change(write) {
      const { customerId, change } = write;
      if (change.kind === "subscription_resumption") {
        return resumeSubscription(begin(), await ownerOf(customerId), change.subscriptionId);
      }
      const movesMoney = change.kind === "payment_change" || effectOf(change).amount !== 0;
      return movesMoney ? FAILED : (orders?.change?.(write) ?? FAILED);
    },
    // Resuming twice does no harm, so one whose answer was lost is simply made again.
    findChange: async (write) =>
      write.change.kind === "subscription_resumption" ? undefined : orders?.findChange?.(write),
    searchProducts: async (query) => orders?.searchProducts?.(query) ?? [],
    findVariants: async (ids) => orders?.findVariants?.(ids) ?? [],
    findBuyer: async (email) => orders?.findBuyer?.(email),
    findOrder: async (query) => (orders?.findOrder ? orders.findOrder(query) : "unsupported"),
  };
}

async function resumeSubscription(requests: Requests, owner: Owner, id: string): Promise<Payout> {
  const subscription = await readOne(requests, id, (stripe) => stripe.subscriptions.retrieve(id));
  if (!subscription || idOf(subscription.customer) !== owner.stripeId) return FAILED;
  if (!willNotRenew(subscription)) return { status: "succeeded" };
  // An end that was set as a date is taken back by emptying that date.
  const renewing = subscription.cancel_at_period_end
    ? { cancel_at_period_end: false }
    : { cancel_at: "" as const };
  return (await update(requests, id, renewing)) ? { status: "succeeded" } : FAILED;
}

/** Setting the flag twice does no harm, so it takes no lasting key for a 500 to be replayed under. */
async function cancelSubscription(
  requests: Requests,
  owner: Owner,
  id: string,
): Promise<Cancellation> {
  const subscription = await readOne(requests, id, (stripe) => stripe.subscriptions.retrieve(id));
  if (!subscription || idOf(subscription.customer) !== owner.stripeId) return "refused";
  if (willNotRenew(subscription)) return "cancelled";
  if (whyNotCancellable(subscription)) return "refused";
  return (await update(requests, id, { cancel_at_period_end: true })) ? "cancelled" : "refused";
}

/** False if Stripe refuses. */
async function update(
  requests: Requests,
  id: string,
  fields: Stripe.SubscriptionUpdateParams,
): Promise<boolean> {
  try {
    await requests.send((stripe) => stripe.subscriptions.update(id, fields));
    return true;
  } catch (error) {
    if (isRefusal(error)) return false;
    throw error;
  }
}
