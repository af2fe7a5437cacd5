import { citationOf, type Section } from "../domain/articles.ts";
import type { Description, Offer, OfferStatus } from "../domain/offer.ts";
import type { Reference, ShopRecord } from "../domain/reference.ts";
import type { Account, Charge, Invoice, Subscription } from "../domain/shop.ts";
import { type OrderSource, orderSource } from "./order-source.ts";
import { day, money, price, type Style } from "./style.ts";

// Records as a model reads them. Each field is chosen, so a shop's other data never gets through,
// and amounts and dates are written out, ready to quote: models misread minor units and zones.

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
  /** Left out while it is paused or has not begun, when nothing is billed on that day. */
  periodEndsOn?: string;
  /** Nothing has been done to end it. */
  renews: boolean;
}

export interface InvoiceSource {
  kind: "invoice";
  ref: Reference;
  status: Invoice["status"];
  amount: string;
  /** If a part has been paid. */
  stillOwed?: string;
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

/** What an MCP tool answered. It can be cited only in the turn that called the tool. */
export interface LookUpSource {
  kind: "lookup";
  ref: Reference;
  /** Parsed, if it is JSON. */
  data: unknown;
  cut?: true;
}

export type Source =
  | OrderSource
  | ChargeSource
  | SubscriptionSource
  | InvoiceSource
  | ArticleSource
  | MessageSource
  | LookUpSource;

export interface OfferSource {
  kind: string;
  title: string;
  about: string;
  /** `being_offered` was decided in this turn, and the desk shows it when the turn ends. */
  status: OfferStatus | "being_offered";
  /** What goes back to the customer, and what they pay. */
  amount?: string;
  due?: string;
  paymentMethodId?: string;
  items?: { itemId: string; variantId?: string; name: string; quantity: number }[];
  reason?: string;
  /** An action's own words for what it does, or for how it ended. */
  text?: string;
  offeredOn?: string;
  thisTicket: boolean;
}

export function chargeSource(charge: Charge, style: Style): ChargeSource {
  const invoice: Reference | undefined = charge.invoiceId
    ? `invoice:${charge.invoiceId}`
    : undefined;
  return {
    kind: "charge",
    ref: `charge:${charge.id}`,
    status: charge.status,
    amount: money(charge.amount, charge.currency, style),
    refunded: price(charge.refundedAmount, charge.currency, style),
    chargedOn: day(charge.createdAt, style),
    paysFor: charge.orderId ? `order:${charge.orderId}` : invoice,
    disputed: charge.disputed || undefined,
    description: charge.description,
    failureReason: charge.failureReason,
  };
}

export function subscriptionSource(subscription: Subscription, style: Style): SubscriptionSource {
  const { plan, status, interval } = subscription;
  const renews = status !== "cancelled" && !subscription.cancelAtPeriodEnd;
  const isIdle = renews && (status === "paused" || status === "incomplete");
  return {
    kind: "subscription",
    ref: `subscription:${subscription.id}`,
    plan,
    status,
    price: money(subscription.amount, subscription.currency, style),
    interval,
    periodEndsOn: isIdle ? undefined : day(subscription.currentPeriodEnd, style),
    renews,
  };
}

export function invoiceSource(invoice: Invoice, style: Style): InvoiceSource {
  return {
    kind: "invoice",
    ref: `invoice:${invoice.id}`,
    status: invoice.status,
    amount: money(invoice.amount, invoice.currency, style),
    stillOwed: price(invoice.remainingAmount, invoice.currency, style),
    issuedOn: day(invoice.createdAt, style),
    dueOn: invoice.dueAt && day(invoice.dueAt, style),
    subscription: invoice.subscriptionId ? `subscription:${invoice.subscriptionId}` : undefined,
    description: invoice.description,
    url: invoice.url,
  };
}

export function articleSource(section: Section): ArticleSource {
  return { kind: "article", ...citationOf(section), text: section.text };
}

export function recordSource(found: ShopRecord, account: Account, style: Style): Source {
  switch (found.kind) {
    case "order":
      return orderSource(found.record, account, style);
    case "charge":
      return chargeSource(found.record, style);
    case "subscription":
      return subscriptionSource(found.record, style);
    case "invoice":
      return invoiceSource(found.record, style);
  }
}

export function proposalSource(description: Description, style: Style): OfferSource {
  const { kind, title, subject, text, amount, currency, lines, reason } = description;
  const items = lines.flatMap(({ itemId, variantId, name, quantity }) =>
    itemId ? { itemId, variantId, name, quantity } : [],
  );
  return {
    kind,
    title,
    about: subject,
    status: "being_offered",
    amount: price(amount, currency, style),
    due: price(description.due, currency, style),
    paymentMethodId: description.method?.id,
    items: items.length > 0 ? items : undefined,
    reason,
    text,
    thisTicket: true,
  };
}

export function offerSource(
  offer: Offer,
  description: Description,
  ticketId: string,
  style: Style,
): OfferSource {
  return {
    ...proposalSource(description, style),
    status: offer.status,
    text: offer.result?.text ?? description.text,
    offeredOn: day(offer.offeredAt, style),
    thisTicket: offer.ticketId === ticketId,
  };
}
