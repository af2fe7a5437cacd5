import { z } from "zod";
import type { ItemRequest, Swap } from "../../domain/change.ts";
import { sum } from "../../domain/money.ts";
import { quantityOf } from "../../domain/order.ts";
import type { Api } from "./client.ts";
import { canStillChange, unshipped } from "./delivery.ts";
import { claim, findMark, markKey, noteFor } from "./marks.ts";
import type { ShopifyOrder } from "./order-query.ts";
import { wasEdited } from "./records.ts";
import { DISCOUNT_NAME, type PricedSwap, priceSwaps } from "./swap-prices.ts";
import { accepted, gid, PAID, paid, resultOf } from "./values.ts";

const STAGED = `calculatedOrder { id totalOutstandingSet ${PAID} } userErrors { message }`;

const BEGIN = `mutation BeginEdit($id: ID!) { result: orderEditBegin(id: $id) { ${STAGED} } }`;

const SET_QUANTITY = `mutation SetQuantity($id: ID!, $line: ID!, $quantity: Int!) {
  result: orderEditSetQuantity(id: $id, lineItemId: $line, quantity: $quantity, restock: true) {
    calculatedLineItem { id editableQuantityBeforeChanges } ${STAGED}
  }
}`;

const ADD_VARIANT = `mutation AddVariant($id: ID!, $variant: ID!, $quantity: Int!) {
  result: orderEditAddVariant(id: $id, variantId: $variant, quantity: $quantity, allowDuplicates: true) {
    calculatedLineItem { id } ${STAGED}
  }
}`;

const DISCOUNT = `mutation Discount($id: ID!, $line: ID!, $discount: OrderEditAppliedDiscountInput!) {
  result: orderEditAddLineItemDiscount(id: $id, lineItemId: $line, discount: $discount) { ${STAGED} }
}`;

const COMMIT = `mutation CommitEdit($id: ID!, $note: String!) {
  result: orderEditCommit(id: $id, staffNote: $note, notifyCustomer: false) { userErrors { message } }
}`;

const staged = resultOf(
  z.object({
    calculatedOrder: z.object({ id: z.string(), totalOutstandingSet: paid }),
    calculatedLineItem: z
      .object({ id: z.string(), editableQuantityBeforeChanges: z.int().optional() })
      .nullish(),
  }),
);

type Removal = ItemRequest & { left: number };

export interface Edit {
  key: string;
  items: readonly ItemRequest[];
  /** What takes their place, if anything does. */
  swaps?: readonly Swap[];
}

export function hasEdit(order: ShopifyOrder, key: string): boolean {
  const mark = findMark(order.metafields, markKey("edit", key));
  return mark !== undefined && wasEdited(order, mark);
}

/** Takes items off an order that has not shipped, and does not show this edit yet. It moves no money. */
export async function editOrder(
  api: Api,
  order: ShopifyOrder,
  { key, items, swaps = [] }: Edit,
): Promise<boolean> {
  const removed: Removal[] = [];
  for (const itemId of new Set(items.map((it) => it.itemId))) {
    const line = order.lineItems.find(({ id }) => id === itemId);
    const quantity = quantityOf(items, itemId);
    if (!line || quantity > unshipped(line)) return false;
    removed.push({ itemId, quantity, left: line.currentQuantity - quantity });
  }
  if (removed.length === 0 || !canStillChange(order)) return false;
  const session = await priceSwaps(order, swaps, (priced) => stage(api, order, removed, priced));
  if (!session) return false;

  const own = markKey("edit", key);
  await claim(api, {
    ownerId: gid("Order", order.id),
    marks: order.metafields,
    key: own,
    edit: {
      difference: swaps.length > 0 ? sum(swaps, (it) => it.difference) : undefined,
      lineCount: order.lineItems.length,
      removed,
    },
    // This edit's effect could otherwise be taken for theirs.
    displaces: order.metafields.filter((it) => it.edit && it.key !== own && !wasEdited(order, it)),
  });
  return api.request(accepted, COMMIT, { id: session.id, note: noteFor(key) });
}

/** Nothing here reaches the order, and Shopify drops a session that is never committed. */
async function stage(
  api: Api,
  order: ShopifyOrder,
  removed: readonly Removal[],
  swaps: readonly PricedSwap[],
): Promise<{ id: string; balance: number } | undefined> {
  let now = await api.request(staged, BEGIN, { id: gid("Order", order.id) });
  if (!now) return undefined;
  const { id, totalOutstandingSet: before } = now.calculatedOrder;
  for (const { itemId, quantity, left } of removed) {
    now = await api.request(staged, SET_QUANTITY, {
      id,
      line: gid("CalculatedLineItem", itemId),
      quantity: left,
    });
    if (!now) return undefined;
    // Shopify is told how many are left, so a stale count would take off fewer than are paid back.
    const held = now.calculatedLineItem?.editableQuantityBeforeChanges ?? left + quantity;
    if (held !== left + quantity) throw new Error("The order was edited while the desk read it.");
  }
  for (const { variantId, quantity, percentOff } of swaps) {
    now = await api.request(staged, ADD_VARIANT, {
      id,
      variant: gid("ProductVariant", variantId),
      quantity,
    });
    if (now && percentOff > 0) {
      const discount = { description: DISCOUNT_NAME, percentValue: percentOff };
      now = await api.request(staged, DISCOUNT, { id, line: now.calculatedLineItem?.id, discount });
    }
    if (!now) return undefined;
  }
  return { id, balance: now.calculatedOrder.totalOutstandingSet - before };
}
