import { groupBy } from "../../domain/group-by.ts";
import { sum } from "../../domain/money.ts";
import type { Offer } from "../../domain/offer.ts";
import { orderTotal } from "../../domain/order.ts";
import type { ShopRecord } from "../../domain/reference.ts";
import type { Account, Charge, Invoice, Order } from "../../domain/shop.ts";
import { balanceOf, hasRewritten, heldOn, holds, refundedForNoItem, totalOf } from "./balance.ts";

/** What is owed for an order or an invoice, and every attempt to pay it. */
export interface Bill {
  id: string;
  total: number;
  currency: string;
  charges: Charge[];
  order?: Order;
}

/** How a bill's captured charges stand to its total. */
export interface Payment {
  /** The charges that pay it. Several mean a split payment, or a sum that does not add up. */
  paying: Charge[];
  addsUp: boolean;
  /** Captured once the bill was already paid in full. */
  duplicates: Charge[];
  /** Money went back on a paying charge for no item, perhaps to make good part of a duplicate. */
  adjusted: boolean;
}

/**
 * An order's charge, and that charge's invoice, lead to the order's bill and so follow its rules. A
 * charge that belongs to no order or invoice is a bill of its own.
 */
export function billOf(
  account: Account,
  { kind, record }: Exclude<ShopRecord, { kind: "subscription" }>,
): Bill {
  const index = indexOf(account);
  if (kind === "order") return orderBill(index, record);
  if (kind === "invoice") return invoiceBill(index, record);
  const order = index.orderOf(record);
  if (order) return orderBill(index, order);
  const invoice = account.invoices.find(({ id }) => id === record.invoiceId);
  if (invoice) return invoiceBill(index, invoice);
  return { id: record.id, total: record.amount, currency: record.currency, charges: [record] };
}

function orderBill(index: Index, order: Order): Bill {
  const charges = index.chargesOfOrder(order.id);
  return { id: order.id, total: orderTotal(order), currency: order.currency, charges, order };
}

function invoiceBill(index: Index, invoice: Invoice): Bill {
  const charges = index.chargesOfInvoice(invoice.id);
  const order = charges.map(index.orderOf).find(Boolean);
  if (order) return orderBill(index, order);
  return { id: invoice.id, total: invoice.amount, currency: invoice.currency, charges };
}

/** Which charges pay for what, so that going through every bill takes one pass. */
interface Index {
  orderOf(charge: Charge): Order | undefined;
  chargesOfOrder(id: string): Charge[];
  chargesOfInvoice(id: string): Charge[];
}

function indexOf({ orders, charges }: Account): Index {
  const withId = groupBy(orders, ({ id }) => [id]);
  const withCharge = groupBy(orders, ({ chargeId }) => [chargeId]);
  const paidBy = ({ id, orderId = "" }: Charge): Order[] => [...withId(orderId), ...withCharge(id)];
  return {
    orderOf: (charge) => paidBy(charge)[0],
    chargesOfOrder: groupBy(charges, (charge) => paidBy(charge).map(({ id }) => id)),
    chargesOfInvoice: groupBy(charges, ({ invoiceId }) => [invoiceId]),
  };
}

/** A bank may yet take back any charge of a disputed bill, so none of them is safe to refund. */
export function isDisputed({ charges }: Bill): boolean {
  return charges.some(({ disputed }) => disputed);
}

/**
 * Always gives the same charges the same roles, so that two tickets cannot each call the other's
 * charge the duplicate.
 */
export function explainPayment(bill: Bill, offers: readonly Offer[]): Payment {
  const captured = bill.charges
    .filter(({ status }) => status === "succeeded")
    .sort((a, b) => a.createdAt.localeCompare(b.createdAt) || a.id.localeCompare(b.id));
  // Either charge of a pair may be the one that is given back. The other then pays the bill.
  const kept = captured.filter((charge) => refundedForNoItem(charge, offers) < charge.amount);
  // Cheaper items lower the order's total, and leave its charge as it was.
  const lowered = kept.flatMap(({ id }) => heldOn(id, offers)).filter(hasRewritten);
  const exact = chargesThatPay({ ...bill, total: bill.total + totalOf(lowered) }, kept);
  const paying = exact ?? kept;
  return {
    paying,
    addsUp: exact !== undefined,
    duplicates: kept.filter((charge) => !paying.includes(charge)),
    adjusted: paying.some((charge) => refundedForNoItem(charge, offers) > 0),
  };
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
  const index = indexOf(account);
  const bills = [
    ...account.orders.map((order) => orderBill(index, order)),
    ...account.invoices.map((invoice) => invoiceBill(index, invoice)),
  ];
  const offersOn = groupBy(holds(offers), ({ terms }) => [terms.chargeId]);
  const duplicates = bills.flatMap((bill) => {
    const own = bill.charges.flatMap(({ id }) => offersOn(id));
    return explainPayment(bill, own).duplicates.filter((charge) => balanceOf(charge, own) > 0);
  });
  return [...new Set(duplicates)];
}
