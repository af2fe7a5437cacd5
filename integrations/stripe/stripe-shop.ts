import { systemClock } from "../../domain/clock.ts";
import type { Cancellation, Shop } from "../../domain/shop.ts";
import { readAccount } from "./account.ts";
import { connect, isRefusal, type Requests, readOne, type StripeConnection } from "./client.ts";
import { findOwner, type Owner } from "./owner.ts";
import { idOf, willNotRenew } from "./records.ts";
import { findRefund, makeRefund } from "./refunds.ts";

export interface StripeOptions extends StripeConnection {
  /** Gives the customers and the orders, and cancels orders. Its money records are not used. */
  orders?: Shop;
}

/** A shop whose charges, invoices, subscriptions and refunds are Stripe's. */
export function createStripeShop({ orders, ...connection }: StripeOptions): Shop {
  const begin = connect(connection);
  const { clock = systemClock } = connection;
  const ownerOf = (customerId: string): Promise<Owner> => findOwner(customerId, orders);
  return {
    account: async (customerId) => readAccount(begin(), await ownerOf(customerId)),
    refund: async (write) => makeRefund(begin(), clock, await ownerOf(write.customerId), write),
    findRefund: (write) => findRefund(begin(), write),
    cancelOrder: async (write) => (orders ? orders.cancelOrder(write) : "refused"),
    cancelSubscription: async ({ customerId, subscriptionId }) =>
      cancelSubscription(begin(), await ownerOf(customerId), subscriptionId),
  };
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
  try {
    await requests.send((stripe) =>
      stripe.subscriptions.update(id, { cancel_at_period_end: true }),
    );
    return "cancelled";
  } catch (error) {
    if (isRefusal(error)) return "refused";
    throw error;
  }
}
