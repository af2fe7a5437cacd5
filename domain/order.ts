import type { ItemRequest } from "./change.ts";
import { share, sum } from "./money.ts";
import type { Customer, Order, OrderLine, OrderStatus } from "./shop.ts";

export interface PaidLine extends OrderLine {
  paidAmount: number;
}

/** Each line with what was paid for it: after discount, and with tax. */
export function paidLines({ items, discountAmount = 0, taxAmount = 0 }: Order): PaidLine[] {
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

/** Whether the shop already expects some of these goods back, and so may pay for them by itself. */
export function isInReturn(
  { items, returns = [] }: Order,
  wanted: readonly ItemRequest[],
): boolean {
  const coming = returns.filter(isOpen).flatMap((it) => it.items);
  return items.some(({ id, quantity }) => {
    const [asked, expected] = [quantityOf(wanted, id), quantityOf(coming, id)];
    return asked > 0 && expected > 0 && asked + expected > quantity;
  });
}

function isOpen({ status }: { status: string }): boolean {
  return status === "open" || status === "requested";
}

/** What the shop says of an order that leaves it to a person, as sentences to add to their brief. */
export function notesForStaff({ staffOnly, items, returns = [] }: Order): string {
  const notes = [
    staffOnly,
    ...items.map((line) => line.staffOnly && `${line.id}: ${line.staffOnly}`),
    returns.some(isOpen) && "The shop has an open return on it.",
  ];
  return notes.map((note) => (note ? ` ${note}` : "")).join("");
}

/** Whether an order was placed under this address. One that names none goes by its customer's. */
export function isPlacedUnder(email: string, order: Order, customer?: Customer): boolean {
  const plain = (address = ""): string => address.trim().toLowerCase();
  return plain(email) !== "" && plain(email) === plain(order.email ?? customer?.email);
}

export function isLate({ status, expectedAt }: OrderStatus, now: Date): boolean {
  const coming = status === "placed" || status === "shipped";
  return (
    coming && expectedAt !== undefined && expectedAt.slice(0, 10) < now.toISOString().slice(0, 10)
  );
}
