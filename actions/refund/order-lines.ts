import { share, sum } from "../../domain/money.ts";
import type { RefundLine } from "../../domain/offer.ts";
import type { Order, OrderLine } from "../../domain/shop.ts";

export interface ItemRequest {
  itemId: string;
  quantity: number;
}

interface PaidLine extends OrderLine {
  paidAmount: number;
}

/** Each line with what was paid for it: after discount, and with tax. */
function paidLines({ items, discountAmount = 0, taxAmount = 0 }: Order): PaidLine[] {
  const listPrice = (line: OrderLine): number => line.unitAmount * line.quantity;
  if (items.some((line) => line.paidAmount !== undefined)) {
    return items.map((line) => ({ ...line, paidAmount: line.paidAmount ?? listPrice(line) }));
  }
  const listTotal = sum(items, listPrice);
  const paidTotal = Math.max(0, listTotal - discountAmount + taxAmount);
  let listed = 0;
  return items.map((line) => {
    const from = listed;
    listed += listPrice(line);
    return { ...line, paidAmount: share(paidTotal, from, listed, listTotal) };
  });
}

export function orderTotal(order: Order): number {
  return sum(paidLines(order), (line) => line.paidAmount) + (order.shippingAmount ?? 0);
}

export function quantityOf(lines: readonly ItemRequest[], itemId: string): number {
  return sum(lines, (line) => (line.itemId === itemId ? line.quantity : 0));
}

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
