import { z } from "zod";
import type { ItemRequest } from "../../domain/change.ts";
import { withOptions } from "../../domain/labels.ts";
import { share, sum } from "../../domain/money.ts";
import type { RefundLine } from "../../domain/offer.ts";
import { paidLines, quantityOf } from "../../domain/order.ts";
import type { Order } from "../../domain/shop.ts";

const NAMED_GOODS = 5;

export const itemParameter = z.object({
  itemId: z.string(),
  quantity: z.int().min(1).max(100_000),
});

/** The names of the goods that were asked for, or of all, for a sentence. */
export function goodsOf({ items }: Order, only?: readonly ItemRequest[] | null): string {
  const asked = items.filter(({ id }) => only?.some(({ itemId }) => itemId === id));
  const names = (asked.length > 0 ? asked : items).map(({ name }) => name);
  return [...names.slice(0, NAMED_GOODS), ...(names.length > NAMED_GOODS ? ["…"] : [])].join(", ");
}

/** Matches requested items to lines, by id or by a name that only one line has. */
export function resolveItems<Item extends ItemRequest>(
  order: Order,
  items: readonly Item[],
): { items: Item[] } | { problem: string } {
  const resolved: Item[] = [];
  for (const item of items) {
    const { itemId } = item;
    const [named, tied] = order.items.filter(
      ({ name }) => name.toLowerCase() === itemId.trim().toLowerCase(),
    );
    const line = order.items.find(({ id }) => id === itemId) ?? (tied ? undefined : named);
    if (!line) return { problem: "An itemId is not on this order. Use the ids in its record." };
    resolved.push({ ...item, itemId: line.id });
    if (quantityOf(resolved, line.id) > line.quantity) {
      return { problem: "A quantity is more than the order holds. Ask how many they mean." };
    }
  }
  return { items: resolved };
}

/**
 * Prices the `wanted` items, or all of them, leaving out those that other offers have `taken`.
 * Each is a share of what is left of its line, so the pieces add up to what was paid for it even if
 * an earlier one is rejected and asked for again.
 */
export function priceLines(
  order: Order,
  wanted: readonly ItemRequest[] | undefined,
  taken: readonly RefundLine[],
): RefundLine[] {
  return paidLines(order).flatMap((line) => {
    const { id, quantity: ordered, cancelledQuantity = 0 } = line;
    // The shop's own staff may have cancelled some, of which the ledger knows nothing.
    const gone = Math.max(0, cancelledQuantity - quantityOf(taken, id));
    const paidAmount = share(line.paidAmount, gone, ordered, ordered);
    const left = ordered - gone - quantityOf(taken, id);
    const quantity = Math.min(wanted ? quantityOf(wanted, id) : ordered, left);
    if (quantity <= 0) return [];
    const refunded = sum(taken, (line) => (line.itemId === id ? line.amount : 0));
    const amount = share(Math.max(0, paidAmount - refunded), 0, quantity, left);
    return [{ itemId: id, name: withOptions(line.name, line.options), quantity, ordered, amount }];
  });
}
