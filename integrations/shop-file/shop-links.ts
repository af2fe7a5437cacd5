import type { Problem } from "../../domain/problems.ts";
import type { ShopData } from "./shop-data.ts";

const LISTS = ["customers", "orders", "charges", "subscriptions", "invoices"] as const;

type List = (typeof LISTS)[number];

/** The fields that name another record, and the list that holds it. */
const LINKS = [
  ["customerId", "customers"],
  ["orderId", "orders"],
  ["chargeId", "charges"],
  ["subscriptionId", "subscriptions"],
  ["invoiceId", "invoices"],
] as const;

type Linked = { id: string } & Partial<Record<(typeof LINKS)[number][0], string>>;

/** What is wrong between records that are each well formed. */
export function linkProblems(data: ShopData, ordersOnly = false): Problem[] {
  return [...repeatedIds(data), ...brokenLinks(data, ordersOnly), ...chargeProblems(data)];
}

/** Gives each charge that an order names that order's id, so that readers follow one link only. */
export function tieCharges(data: ShopData): ShopData {
  const orderIds = new Map(data.orders.map((order) => [order.chargeId, order.id]));
  const charges = data.charges.map((charge) => {
    const orderId = orderIds.get(charge.id);
    return orderId ? { ...charge, orderId } : charge;
  });
  return { ...data, charges };
}

function* repeatedIds(data: ShopData): Generator<Problem> {
  for (const list of LISTS) {
    const firsts = new Map<string, number>();
    for (const [index, { id }] of data[list].entries()) {
      const first = firsts.get(id);
      const message = `is also the id of ${list}[${first}]: remove one, or give it its own id`;
      if (first === undefined) firsts.set(id, index);
      else yield { path: [list, index, "id"], message };
    }
  }
}

function* brokenLinks(data: ShopData, ordersOnly: boolean): Generator<Problem> {
  const recordsIn = (list: List): Linked[] => data[list];
  for (const [field, target] of LINKS.filter(([, list]) => !ordersOnly || list !== "charges")) {
    const owners = new Map(recordsIn(target).map(({ id, customerId }) => [id, customerId ?? id]));
    for (const list of LISTS) {
      for (const [index, { [field]: id, customerId }] of recordsIn(list).entries()) {
        if (id === undefined || owners.get(id) === customerId) continue;
        const message = owners.has(id)
          ? `${id} belongs to ${owners.get(id)}, not ${customerId}: correct this or the customerId`
          : `${id} is not in ${target}: add it there, or correct this id`;
        yield { path: [list, index, field], message };
      }
    }
  }
}

function* chargeProblems({ orders, charges }: ShopData): Generator<Problem> {
  for (const [index, { amount, refundedAmount }] of charges.entries()) {
    const message = `is ${refundedAmount}, but must be at most the charge's amount, ${amount}`;
    if (refundedAmount > amount) yield { path: ["charges", index, "refundedAmount"], message };
  }
  const paysFor = new Map(charges.map((charge) => [charge.id, charge.orderId]));
  for (const [index, { id, chargeId }] of orders.entries()) {
    if (chargeId === undefined) continue;
    const orderId = paysFor.get(chargeId) ?? id;
    paysFor.set(chargeId, orderId);
    const message = `${chargeId} already pays for ${orderId}: give each order its own charge`;
    if (orderId !== id) yield { path: ["orders", index, "chargeId"], message };
  }
}
