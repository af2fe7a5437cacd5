import { isObject } from "../../domain/lenient.ts";

/**
 * A buyer with no account has no customer id. Each order that has only an e-mail address gets a
 * customer whose id is that address, and so do its charges. It changes the file's value in place.
 */
export function addGuests(shop: Record<string, unknown>): void {
  const listOf = (name: string): Record<string, unknown>[] =>
    Array.isArray(shop[name]) ? shop[name].filter(isObject) : [];
  const owners = new Map<unknown, string>();
  for (const order of listOf("orders")) {
    if (order.customerId || typeof order.email !== "string") continue;
    const id = order.email.trim().toLowerCase();
    order.customerId = id;
    owners.set(order.id, id).set(order.chargeId ?? order.id, id);
  }
  if (owners.size === 0) return;
  for (const charge of listOf("charges")) {
    charge.customerId ||= owners.get(charge.orderId ?? charge.id);
  }
  const known = new Set(listOf("customers").map(({ id }) => id));
  const guests = [...new Set(owners.values())].filter((id) => !known.has(id));
  shop.customers ??= [];
  if (Array.isArray(shop.customers))
    shop.customers = [...shop.customers, ...guests.map((id) => ({ id, email: id }))];
}
