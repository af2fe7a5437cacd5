// One order at Shopify, as the desk's records.

import { share, sum } from "../../domain/money.ts";
import { quantityOf } from "../../domain/order.ts";
import type { Charge, Order, OrderLine } from "../../domain/shop.ts";
import { chargesOf } from "./charges.ts";
import { canStillChange, deliveryOf, shippedOf, unshipped } from "./delivery.ts";
import { addressOf } from "./mailing-address.ts";
import type { Mark } from "./marks.ts";
import type { ShopifyLine, ShopifyOrder, ShopifyReturn } from "./order-query.ts";

const BEING_PACKED = "Its fulfilment has begun, so the warehouse may not see a change.";
const PERSONALISED = "It is personalised, and Shopify would add the new one without that.";

export function isPersonalised({ customAttributes }: ShopifyLine): boolean {
  return customAttributes.some(({ key }) => !key.startsWith("_"));
}

/** After every discount, and before any tax that is added to the price. */
export function netOf(line: ShopifyLine): number {
  return line.originalUnitPriceSet * line.quantity - line.discountAllocations;
}

export function paidFor({ taxesIncluded }: ShopifyOrder, line: ShopifyLine): number {
  return netOf(line) + (taxesIncluded ? 0 : line.taxLines);
}

/** Whether the order shows the edit that a mark speaks of. Shopify commits an edit whole or not at all. */
export function wasEdited({ lineItems }: ShopifyOrder, { edit }: Mark): boolean {
  if (!edit || (edit.difference !== undefined && lineItems.length <= edit.lineCount)) return false;
  return edit.removed.every(({ itemId, left }) =>
    lineItems.some(({ id, currentQuantity }) => id === itemId && currentQuantity <= left),
  );
}

export function itemsOf({
  returnLineItems,
}: ShopifyReturn): { itemId: string; quantity: number }[] {
  return returnLineItems.flatMap(({ fulfillmentLineItem: sent, quantity }) =>
    sent && quantity > 0 ? { itemId: sent.lineItem, quantity } : [],
  );
}

/**
 * Shopify adds an exchange's new goods to the same order. The desk shows them as an order of their
 * own, so that the first stays as it was bought and delivered.
 */
export function recordsOf(
  order: ShopifyOrder,
  customerId: string,
  now: Date,
): { orders: Order[]; charges: Charge[] } {
  const charges = chargesOf(order, customerId);
  const shared = {
    customerId,
    currency: order.presentmentCurrencyCode,
    email: order.email,
    shippingAddress: addressOf(order.shippingAddress),
  };
  const exchanges = order.returns
    .map(({ createdAt, exchangeLineItems }) => {
      const ids = new Set(exchangeLineItems.flatMap(({ lineItems = [] }) => lineItems));
      return { createdAt, lines: order.lineItems.filter(({ id }) => ids.has(id)) };
    })
    .filter(({ lines }) => lines.length > 0);
  const exchanged = new Set(exchanges.flatMap(({ lines }) => lines));
  const bought = order.lineItems.filter((line) => !exchanged.has(line));
  const shippingAmount = shippingOf(order);
  const captured = sum(charges, ({ status, amount }) => (status === "succeeded" ? amount : 0));
  const returns = order.returns.flatMap((it) =>
    it.status === "CANCELED" ? [] : { status: RETURN_STATUSES[it.status], items: itemsOf(it) },
  );

  const delivery = deliveryOf(order, bought, now);
  const first: Order = {
    ...shared,
    id: order.id,
    name: order.name,
    placedAt: order.processedAt,
    ...delivery,
    ...(delivery.status === "placed" && !canStillChange(order) && { staffOnly: BEING_PACKED }),
    items: linesOf(order, bought, captured - shippingAmount),
    shippingAmount,
    ...(returns.length > 0 && { returns }),
  };
  const others = exchanges.map(({ createdAt, lines }, index): Order => {
    const ending = `-${"R".repeat(index + 1)}`;
    return {
      ...shared,
      id: order.id + ending,
      name: order.name + ending,
      placedAt: createdAt,
      ...deliveryOf(order, lines, now),
      items: lines.map((line) => lineOf(order, line, 0)),
      replaces: order.id,
      staffOnly: `These are the new goods of an exchange, which Shopify holds in ${order.name}.`,
    };
  });
  return { orders: [first, ...others].filter(({ items }) => items.length > 0), charges };
}

const RETURN_STATUSES = {
  REQUESTED: "requested",
  OPEN: "open",
  CLOSED: "closed",
  DECLINED: "declined",
} as const;

/** With duties and import fees, which like shipping go back only when the whole order is cancelled. */
function shippingOf(order: ShopifyOrder): number {
  const { shippingLines, taxesIncluded } = order;
  const shipping = sum(
    shippingLines,
    (it) => it.discountedPriceSet + (taxesIncluded ? 0 : it.taxLines),
  );
  return (
    shipping + (order.originalTotalDutiesSet ?? 0) + (order.originalTotalAdditionalFeesSet ?? 0)
  );
}

/**
 * Shopify keeps the units that an edit took off. Those that were swapped for others are no part of
 * the order now. The desk knows its own swaps, and tells the staff's by what was `captured`.
 */
function linesOf(
  order: ShopifyOrder,
  lines: readonly ShopifyLine[],
  captured: number,
): OrderLine[] {
  const swaps = order.metafields.flatMap((mark) =>
    mark.edit?.difference !== undefined && wasEdited(order, mark) ? mark.edit : [],
  );
  const swapped = swaps.flatMap(({ removed }) => removed);
  const agreed = captured + sum(swaps, ({ difference = 0 }) => difference);
  const without = (gone: (line: ShopifyLine) => number): OrderLine[] =>
    lines.flatMap((line) => (gone(line) < line.quantity ? lineOf(order, line, gone(line)) : []));
  const gapOf = (some: OrderLine[]): number =>
    agreed - sum(some, ({ paidAmount = 0 }) => paidAmount);

  const current = without((line) => removedFrom(order, line));
  if (current.length > 0 && gapOf(current) === 0) return current;
  const bought = without(({ id }) => quantityOf(swapped, id));
  // Shopify rounds a swap's discount and tax in its own way, which must not unbalance the order.
  const [gap, last] = [gapOf(bought), bought.at(-1)];
  if (last?.paidAmount && Math.abs(gap) <= 2 * swapped.length) {
    last.paidAmount = Math.max(0, last.paidAmount + gap);
  }
  return bought;
}

function removedFrom(order: ShopifyOrder, line: ShopifyLine): number {
  if (order.cancelledAt) return 0;
  const neverSent = line.quantity - shippedOf(order, line) - unshipped(line);
  return Math.max(0, Math.min(neverSent, line.quantity - line.currentQuantity));
}

function lineOf(order: ShopifyOrder, line: ShopifyLine, gone: number): OrderLine {
  const { id, title, product, variant } = line;
  const quantity = line.quantity - gone;
  const cancelledQuantity = removedFrom(order, line) - gone;
  return {
    id,
    name: title,
    quantity,
    unitAmount: line.originalUnitPriceSet,
    paidAmount: share(paidFor(order, line), 0, quantity, line.quantity),
    productId: product?.id,
    variantId: variant?.id,
    options: variant?.selectedOptions,
    ...(product?.tags.length && { tags: product.tags }),
    // Refunding a gift card leaves it good to spend.
    ...(line.isGiftCard && { finalSale: true }),
    ...(isPersonalised(line) && { staffOnly: PERSONALISED }),
    ...(cancelledQuantity > 0 && { cancelledQuantity }),
  };
}
