import type { Buyer } from "../../domain/guest.ts";
import type { Shop } from "../../domain/shop.ts";

const ORDER_NUMBER = /#?\b(?:[A-Z]{1,5}-?)?\d{3,20}\b/gi;
const NUMBERS_TRIED = 3;

/**
 * Who has orders under an address. The orders that `text` names come first, since several of the shop's
 * customers can share an address, and not every shop can search by one.
 */
export async function findBuyer(
  shop: Shop,
  email: string,
  text: string,
): Promise<Buyer | undefined> {
  // A bare number may be a year or a price.
  const numbers = [...new Set(text.match(ORDER_NUMBER))].sort(
    (a, b) => Number(/^\d/.test(a)) - Number(/^\d/.test(b)),
  );
  for (const order of numbers.slice(0, NUMBERS_TRIED)) {
    const found = await shop.findOrder?.({ order, email });
    if (found === "unsupported") break;
    if (found) return { email, customerId: found.customerId };
  }
  const customerId = await shop.findBuyer?.(email);
  return customerId ? { email, customerId } : undefined;
}
