import type { Section } from "../domain/articles.ts";
import { formatMoney } from "../domain/money.ts";
import type { Description, Offer, OfferStatus } from "../domain/offer.ts";
import type { Reference, ShopRecord } from "../domain/reference.ts";
import type { Charge, Invoice, Order, Subscription } from "../domain/shop.ts";

// Records as a model reads them. Each field is chosen, so a shop's other data never gets through,
// and amounts are written out, since models misread minor units.

export interface OrderSource {
  kind: "order";
  ref: Reference;
  status: Order["status"];
  placedOn: string;
  shippedOn?: string;
  expectedOn?: string;
  deliveredOn?: string;
  trackingNumber?: string;
  items: { itemId: string; name: string; quantity: number; unitPrice: string; paid?: string }[];
  shipping?: string;
  discount?: string;
  tax?: string;
}

export interface ChargeSource {
  kind: "charge";
  ref: Reference;
  status: Charge["status"];
  amount: string;
  refunded?: string;
  chargedOn: string;
  paysFor?: Reference;
  disputed?: true;
  description?: string;
  failureReason?: string;
}

export interface SubscriptionSource {
  kind: "subscription";
  ref: Reference;
  plan: string;
  status: Subscription["status"];
  price: string;
  interval: Subscription["interval"];
  periodEndsOn: string;
  renews: boolean;
}

export interface InvoiceSource {
  kind: "invoice";
  ref: Reference;
  status: Invoice["status"];
  amount: string;
  issuedOn: string;
  dueOn?: string;
  subscription?: Reference;
  description?: string;
  url?: string;
}

export interface ArticleSource extends Section {
  kind: "article";
}

export interface MessageSource {
  kind: "message";
  ref: Reference;
  from: "customer" | "operator";
  text: string;
}

export type Source =
  OrderSource | ChargeSource | SubscriptionSource | InvoiceSource | ArticleSource | MessageSource;

export interface OfferSource {
  kind: string;
  title: string;
  about: string;
  /** `being_offered` was decided in this turn, and the desk shows it when the turn ends. */
  status: OfferStatus | "being_offered";
  amount?: string;
  items?: { itemId: string; name: string; quantity: number }[];
  reason?: string;
  /** An action's own words for what it does, or for how it ended. */
  text?: string;
  offeredOn?: string;
  thisTicket: boolean;
}

function day(time: string): string {
  return time.slice(0, 10);
}

function price(amount: number | undefined, currency: string): string | undefined {
  return amount ? formatMoney(amount, currency) : undefined;
}

export function orderSource(order: Order): OrderSource {
  const { currency } = order;
  return {
    kind: "order",
    ref: `order:${order.id}`,
    status: order.status,
    placedOn: day(order.placedAt),
    shippedOn: order.shippedAt && day(order.shippedAt),
    expectedOn: order.expectedAt && day(order.expectedAt),
    deliveredOn: order.deliveredAt && day(order.deliveredAt),
    trackingNumber: order.trackingNumber,
    items: order.items.map(({ id, name, quantity, unitAmount, paidAmount }) => ({
      itemId: id,
      name,
      quantity,
      unitPrice: formatMoney(unitAmount, currency),
      paid: price(paidAmount, currency),
    })),
    shipping: price(order.shippingAmount, currency),
    discount: price(order.discountAmount, currency),
    tax: price(order.taxAmount, currency),
  };
}

export function chargeSource(charge: Charge): ChargeSource {
  const invoice: Reference | undefined = charge.invoiceId
    ? `invoice:${charge.invoiceId}`
    : undefined;
  return {
    kind: "charge",
    ref: `charge:${charge.id}`,
    status: charge.status,
    amount: formatMoney(charge.amount, charge.currency),
    refunded: price(charge.refundedAmount, charge.currency),
    chargedOn: day(charge.createdAt),
    paysFor: charge.orderId ? `order:${charge.orderId}` : invoice,
    disputed: charge.disputed || undefined,
    description: charge.description,
    failureReason: charge.failureReason,
  };
}

export function subscriptionSource(subscription: Subscription): SubscriptionSource {
  const { plan, status, interval } = subscription;
  return {
    kind: "subscription",
    ref: `subscription:${subscription.id}`,
    plan,
    status,
    price: formatMoney(subscription.amount, subscription.currency),
    interval,
    periodEndsOn: day(subscription.currentPeriodEnd),
    renews: status !== "cancelled" && !subscription.cancelAtPeriodEnd,
  };
}

export function invoiceSource(invoice: Invoice): InvoiceSource {
  return {
    kind: "invoice",
    ref: `invoice:${invoice.id}`,
    status: invoice.status,
    amount: formatMoney(invoice.amount, invoice.currency),
    issuedOn: day(invoice.createdAt),
    dueOn: invoice.dueAt && day(invoice.dueAt),
    subscription: invoice.subscriptionId ? `subscription:${invoice.subscriptionId}` : undefined,
    description: invoice.description,
    url: invoice.url,
  };
}

export function articleSource({ ref, title, heading, text }: Section): ArticleSource {
  return { kind: "article", ref, title, heading, text };
}

export function recordSource(found: ShopRecord): Source {
  switch (found.kind) {
    case "order":
      return orderSource(found.record);
    case "charge":
      return chargeSource(found.record);
    case "subscription":
      return subscriptionSource(found.record);
    case "invoice":
      return invoiceSource(found.record);
  }
}

export function proposalSource(description: Description): OfferSource {
  const { kind, title, subject, text, amount, currency, lines, reason } = description;
  const items = lines.flatMap(({ itemId, name, quantity }) =>
    itemId ? { itemId, name, quantity } : [],
  );
  return {
    kind,
    title,
    about: subject,
    status: "being_offered",
    amount: price(amount, currency),
    items: items.length > 0 ? items : undefined,
    reason,
    text,
    thisTicket: true,
  };
}

export function offerSource(offer: Offer, description: Description, ticketId: string): OfferSource {
  return {
    ...proposalSource(description),
    status: offer.status,
    text: offer.result?.text ?? description.text,
    offeredOn: day(offer.offeredAt),
    thisTicket: offer.ticketId === ticketId,
  };
}
