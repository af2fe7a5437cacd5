import { sum } from "../domain/money.ts";
import type { Offer } from "../domain/offer.ts";
import type { Account, Charge, Invoice, Order } from "../domain/shop.ts";
import { balanceOf, refundedOutside } from "./balance.ts";
import { orderTotal } from "./order-lines.ts";

/** What is owed for an order or an invoice, and every attempt to pay it. */
export interface Bill {
  id: string;
  total: number;
  currency: string;
  charges: Charge[];
}

/** How a bill's captured charges stand to its total. */
export interface Payment {
  /** The charges that pay it. Several mean a split payment, or a sum that does not add up. */
  paying: Charge[];
  addsUp: boolean;
  /** Captured once the bill was already paid in full. */
  duplicates: Charge[];
}

export function orderBill(account: Account, order: Order): Bill {
  const charges = account.charges.filter(
    ({ id, orderId }) => orderId === order.id || id === order.chargeId,
  );
  return { id: order.id, total: orderTotal(order), currency: order.currency, charges };
}

export function invoiceBill(account: Account, invoice: Invoice): Bill {
  const charges = account.charges.filter(
    ({ invoiceId, orderId }) => invoiceId === invoice.id && orderId === undefined,
  );
  return { id: invoice.id, total: invoice.amount, currency: invoice.currency, charges };
}

/**
 * Always gives the same charges the same roles, so that two tickets cannot each call the other's
 * charge the duplicate.
 */
export function explainPayment(bill: Bill, offers: readonly Offer[]): Payment {
  const captured = bill.charges
    .filter(({ status }) => status === "succeeded")
    .sort((a, b) => a.createdAt.localeCompare(b.createdAt) || a.id.localeCompare(b.id));
  // Staff who fix a double charge by hand may refund either one. The other then pays the bill.
  const kept = captured.filter((charge) => refundedOutside(charge, offers) < charge.amount);
  const paying = chargesThatPay(bill, kept);
  if (paying) {
    return { paying, addsUp: true, duplicates: kept.filter((it) => !paying.includes(it)) };
  }
  return { paying: kept, addsUp: false, duplicates: [] };
}

function chargesThatPay({ total, currency }: Bill, charges: Charge[]): Charge[] | undefined {
  if (charges.some((charge) => charge.currency !== currency)) return undefined;
  const whole = charges.find(({ amount }) => amount === total);
  if (whole) return [whole];
  return charges
    .map((_, index) => charges.slice(0, index + 1))
    .find((earliest) => sum(earliest, ({ amount }) => amount) === total);
}

/** The account's duplicate charges that still hold money. */
export function findDuplicates(account: Account, offers: readonly Offer[]): Charge[] {
  return [
    ...account.orders.map((order) => orderBill(account, order)),
    ...account.invoices.map((invoice) => invoiceBill(account, invoice)),
  ]
    .flatMap((bill) => explainPayment(bill, offers).duplicates)
    .filter((charge) => balanceOf(charge, offers) > 0);
}
