// One function for each kind of change. Each checks the customer's records, and gives either nothing,
// to refuse, or the function that makes the change. Delete one, and the desk no longer offers it.
import { addOrder, holds, isStocked, orderFor, takeOut } from "./goods.js";
import { collect, giveBack } from "./money.js";

export const CHANGES = {
  default_address({ customer }, { address }) {
    return customer && (() => Object.assign(customer, { address }));
  },

  order_address(account, write) {
    const order = orderFor(account, write, "placed");
    return order && (() => Object.assign(order, { shippingAddress: write.address }));
  },

  // The lines stay as they were bought. The desk sends the refund next, under the same key.
  item_cancellation(account, write) {
    const order = orderFor(account, write, "placed");
    if (!holds(order, write.items)) return;
    return () => {
      for (const { itemId, quantity } of write.items) {
        const line = order.items.find(({ id }) => id === itemId);
        line.cancelledQuantity = (line.cancelledQuantity ?? 0) + quantity;
      }
    };
  },

  // The lines are rewritten, so that the order's total moves by the difference.
  item_change(account, write, products) {
    const order = orderFor(account, write, "placed");
    const settle = settlement(account, write);
    if (!holds(order, write.items) || !isStocked(products, write.items) || !settle) return;
    return () => {
      const { left, taken } = takeOut(order, write);
      order.items = [...left, ...taken];
      settle(order.id);
    };
  },

  // The order stays as it was bought, and the new goods go out as an order of their own.
  exchange(account, write, products) {
    const order = orderFor(account, write, "delivered");
    const settle = settlement(account, write);
    if (!holds(order, write.items) || !isStocked(products, write.items) || !settle) return;
    return () => settle(addOrder(account, order, write).id);
  },

  replacement(account, write) {
    const order = orderFor(account, write, "shipped", "delivered");
    return holds(order, write.items) && (() => addOrder(account, order, write));
  },

  return(account, write) {
    const { key, items } = write;
    const order = orderFor(account, write, "delivered");
    if (!holds(order, items)) return;
    return () => {
      order.returns = [...(order.returns ?? []), { key, status: "open", items }];
    };
  },

  payment_change(account, write) {
    const order = orderFor(account, write, "placed");
    const charge = collect(account, write, write.amount);
    const refund = giveBack(account, write, write.amount);
    if (!order || !charge || !refund) return;
    return () => {
      charge(order.id);
      refund();
    };
  },

  subscription_resumption({ subscriptions }, { subscriptionId }) {
    const plan = subscriptions.find((it) => it.id === subscriptionId && it.status !== "cancelled");
    return plan && (() => Object.assign(plan, { cancelAtPeriodEnd: false }));
  },
};

/** An even swap needs no charge of ours: beside Stripe, its `chargeId` is one that we do not have. */
function settlement(account, write) {
  const { difference, paymentMethodId } = write;
  if (difference === 0) return () => {};
  if (difference > 0) return collect(account, write, difference);
  const refund = giveBack(account, write, -difference);
  return refund && (() => refund(paymentMethodId));
}
