import type { ItemRequest } from "../../domain/change.ts";
import { share, sum } from "../../domain/money.ts";
import type { RefundLine } from "../../domain/offer.ts";
import { paidLines, quantityOf } from "../../domain/order.ts";
import type { Order } from "../../domain/shop.ts";

/** Matches requested items to lines, by id or by a name that only one line has. */
export function resolveItems(
  order: Order,
  items: readonly ItemRequest[],
): { items: ItemRequest[] } | { problem: string } {
  const resolved: ItemRequest[] = [];
  for (const { itemId, quantity } of items) {
    const [named, tied] = order.items.filter(
      ({ name }) => name.toLowerCase() === itemId.trim().toLowerCase(),
    );
    const line = order.items.find(({ id }) => id === itemId) ?? (tied ? undefined : named);
    if (!line) return { problem: "An itemId is not on this order. Use the ids in its record." };
    resolved.push({ itemId: line.id, quantity });
    if (quantityOf(resolved, line.id) > line.quantity) {
      return { problem: "A quantity is more than the order holds. Ask how many they mean." };
    }
  }
  return { items: resolved };
}

/**
 * Prices the `wanted` items, or all of them, leaving out those that other refunds have `taken`.
 * Each is a share of what is left of its line, so the pieces add up to what was paid for it even if
 * an earlier one is rejected and asked for again.
 */
export function priceLines(
  order: Order,
  wanted: readonly ItemRequest[] | undefined,
  taken: readonly RefundLine[],
): RefundLine[] {
  return paidLines(order).flatMap(({ id, name, quantity: ordered, paidAmount }) => {
    const left = ordered - quantityOf(taken, id);
    const quantity = Math.min(wanted ? quantityOf(wanted, id) : ordered, left);
    if (quantity <= 0) return [];
    const refunded = sum(taken, (line) => (line.itemId === id ? line.amount : 0));
    const amount = share(Math.max(0, paidAmount - refunded), 0, quantity, left);
    return [{ itemId: id, name, quantity, ordered, amount }];
  });
}
