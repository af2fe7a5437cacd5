// Shopify prices new goods at today's list price. The customer agreed to what they paid for the old
// ones and the difference, so the new ones get the discount that brings them to that.

import type { Swap } from "../../domain/change.ts";
import { sum } from "../../domain/money.ts";
import type { ShopifyOrder } from "./order-query.ts";
import { netOf, paidFor } from "./records.ts";

const TRIES = 3;

export const DISCOUNT_NAME = "Price as agreed";

export interface PricedSwap extends Swap {
  /** A percentage needs no currency, and means the same for a unit as for a line. */
  percentOff: number;
}

/**
 * Has Shopify work out the `balance`, tax included, without changing anything, until that is what
 * was agreed or as near as it comes. Undefined if Shopify refuses, or keeps asking more of the customer.
 */
export async function priceSwaps<T extends { balance: number }>(
  order: ShopifyOrder,
  swaps: readonly Swap[],
  calculate: (priced: PricedSwap[]) => Promise<T | undefined>,
): Promise<T | undefined> {
  const agreed = sum(swaps, ({ difference }) => difference);
  const tried = new Set<string>();
  let nearest: T | undefined;
  let excess = 0;
  while (tried.size < TRIES) {
    const prices = swaps.map((swap, index) => priced(order, swap, index === 0 ? excess : 0));
    const discounts = prices.map(({ percentOff }) => percentOff).join();
    if (tried.has(discounts)) break;
    tried.add(discounts);
    const result = await calculate(prices);
    if (!result || result.balance === agreed) return result;
    if (result.balance < agreed && result.balance > (nearest?.balance ?? -Infinity))
      nearest = result;
    excess += result.balance - agreed;
  }
  return nearest;
}

function priced(order: ShopifyOrder, swap: Swap, excess: number): PricedSwap {
  const { itemId, quantity, unitAmount, difference } = swap;
  const old = order.lineItems.find(({ id }) => id === itemId);
  const list = unitAmount * quantity;
  if (!old || list === 0) return { ...swap, percentOff: 0 };
  const untaxed = netOf(old) / paidFor(order, old) || 1;
  const net = (netOf(old) * quantity) / old.quantity + (difference - excess) * untaxed;
  const off = Math.min(list, Math.max(0, list - Math.round(net)));
  return { ...swap, percentOff: Number(((100 * off) / list).toFixed(6)) };
}
