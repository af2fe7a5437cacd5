import { sum } from "../../domain/money.ts";
import type { Charge, PaymentMethod } from "../../domain/shop.ts";
import type { ShopifyOrder, Transaction } from "./order-query.ts";

const STORE_CREDIT_GATEWAY = "shopify_store_credit";
const BY_HAND =
  "It was paid outside Shopify, such as in cash or by bank transfer, so Shopify would record a refund and send nothing.";

export function hasFailed({ status }: Pick<Transaction, "status">): boolean {
  return status === "FAILURE" || status === "ERROR";
}

/** Each attempt to pay for the order, with all that has gone back on it or is on its way back. */
export function chargesOf(order: ShopifyOrder, customerId: string): Charge[] {
  const { transactions, presentmentCurrencyCode: currency } = order;
  const live = transactions.filter((it) => !hasFailed(it));
  const payments = transactions.filter(({ id, kind }) => {
    // A hold that was captured or voided, and a promise to pay that was kept, are no charges now.
    const settled = live.some((it) => it.parentTransaction === id && it.kind !== "REFUND");
    return /SALE|CAPTURE|AUTHORIZATION/.test(kind) && !settled;
  });
  const refunds = live.filter(({ kind }) => kind === "REFUND");
  const refundedOn = (id: string): number =>
    sum(refunds, (it) => (it.parentTransaction === id ? it.amountSet : 0));
  // A refund to store credit names no payment. It is set against the first that has room for it.
  let loose = sum(refunds, (it) => it.amountSet) - sum(payments, ({ id }) => refundedOn(id));

  return payments.map((payment) => {
    const { id, amountSet: amount, createdAt, errorCode } = payment;
    const status = statusOf(payment);
    const own = Math.min(amount, refundedOn(id));
    const more = status === "succeeded" ? Math.min(loose, amount - own) : 0;
    loose -= more;
    return {
      ...{ id, customerId, status, amount, currency, createdAt },
      orderId: order.id,
      refundedAmount: own + more,
      disputed: order.disputes.some((it) => it.status !== "WON"),
      failureReason: errorCode?.toLowerCase().replaceAll("_", " "),
      staffOnly: payment.manualPaymentGateway ? BY_HAND : undefined,
      paymentMethodId: methodOf(payment, currency)?.id,
    };
  });
}

function statusOf(payment: Transaction): Charge["status"] {
  if (hasFailed(payment)) return "failed";
  if (payment.status !== "SUCCESS") return "pending";
  return payment.kind.endsWith("AUTHORIZATION") ? "uncaptured" : "succeeded";
}

/** Shopify gives a payment's method no id, so one is made from what the customer knows it by. */
export function methodOf(payment: Transaction, currency: string): PaymentMethod | undefined {
  const { gateway, formattedGateway: label, paymentDetails } = payment;
  const lastDigits = paymentDetails?.number?.match(/\d{4}$/)?.[0];
  if (lastDigits) {
    const brand = paymentDetails?.company ?? "Card";
    return {
      id: slug(`${brand} ${lastDigits}`),
      kind: "card",
      label: `${brand} ending in ${lastDigits}`,
    };
  }
  if (!gateway) return undefined;
  if (gateway === STORE_CREDIT_GATEWAY) return storeCredit(currency);
  const kind = gateway === "gift_card" || gateway === "paypal" ? gateway : "other";
  return { id: slug(gateway), kind, label };
}

export function storeCredit(currency: string, balance?: number): PaymentMethod {
  return { id: slug(`store credit ${currency}`), kind: "store_credit", balance, currency };
}

function slug(text: string): string {
  return text
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, "_")
    .slice(0, 100);
}
