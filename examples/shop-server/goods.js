// An order's lines, and the stock that can take their place.
import { findVariants } from "./look-ups.js";

const sum = (list, amountOf) => list.reduce((total, it) => total + amountOf(it), 0);
const countOf = (items, field, id) => sum(items, (it) => (it[field] === id ? it.quantity : 0));

export function orderFor({ orders }, { orderId }, ...statuses) {
  return orders.find(({ id, status }) => id === orderId && statuses.includes(status));
}

/** One line may be listed twice, to become two variants. */
export function holds(order, items) {
  if (!order || items.length === 0) return false;
  return items.every(({ itemId, quantity }) => {
    const line = order.items.find(({ id }) => id === itemId);
    const held = line ? line.quantity - (line.cancelledQuantity ?? 0) : 0;
    return quantity > 0 && countOf(items, "itemId", itemId) <= held;
  });
}

/** This server's stock never changes. Yours should reserve the goods in the same transaction. */
export function isStocked(products, items) {
  return items.every(({ variantId }) => {
    const variant = findVariants(products, [variantId])[0]?.variants[0];
    const available = variant ? (variant.available ?? true) : false;
    return available === true || available >= countOf(items, "variantId", variantId);
  });
}

/** Splits the items off the order's lines, each with its share of what was paid, and its new variant. */
export function takeOut(order, { key, items }) {
  const lines = paidLines(order);
  const taken = items.map(({ itemId, quantity, difference = 0, ...variant }, index) => {
    const line = lines.find(({ id }) => id === itemId);
    const share = Math.floor((line.paidAmount * quantity) / line.quantity);
    line.quantity -= quantity;
    line.paidAmount -= share;
    const id = line.quantity === 0 ? itemId : `${key}-${index}`;
    return {
      ...line,
      ...variant,
      id,
      quantity,
      paidAmount: share + difference,
      cancelledQuantity: 0,
    };
  });
  return { left: lines.filter(({ quantity }) => quantity > 0), taken };
}

/** Sends the items out again, to the same address. */
export function addOrder(account, order, write) {
  const { id: replaces, customerId, currency, email, shippingAddress } = order;
  const earlier = account.orders.filter((it) => it.replaces === replaces).length;
  const added = {
    ...{ id: `${replaces}-${"R".repeat(earlier + 1)}`, status: "placed", placedAt: write.at },
    ...{ replaces, customerId, currency, email, shippingAddress },
    items: takeOut(order, write).taken,
  };
  account.orders.push(added);
  return added;
}

/** Copies of the lines. Unless they say what was paid, discount and tax are spread over them by price. */
function paidLines({ items, discountAmount = 0, taxAmount = 0 }) {
  const priceOf = (line) => line.unitAmount * line.quantity;
  const listed = sum(items, priceOf);
  const added = items.some((line) => "paidAmount" in line) ? 0 : taxAmount - discountAmount;
  const paidFor = (count) =>
    Math.floor(((listed + added) * sum(items.slice(0, count), priceOf)) / (listed || 1));
  return items.map((line, index) => ({ paidAmount: paidFor(index + 1) - paidFor(index), ...line }));
}
