import { z } from "zod";
import { sum } from "../../domain/money.ts";
import type { Api } from "./client.ts";
import { ADDRESS, mailingAddress } from "./mailing-address.ts";
import { MARKS, markSchema } from "./marks.ts";
import {
  gid,
  id,
  isShopifyId,
  maybe,
  nodesOf,
  PAGE,
  PAID,
  pageOf,
  paid,
  reference,
  time,
} from "./values.ts";

/**
 * Shopify refuses a query that could cost over 1,000 points, and nested lists multiply. So orders
 * are read with room for the usual, and one that has more is read again by itself.
 */
export const USUAL = { lines: 20, returns: 2, few: 4 };
const LARGEST = { lines: 250, returns: 20, few: 250 };

/** The variables that `ORDER` needs. */
export const SIZES = "$lines: Int!, $returns: Int!, $few: Int!";

export const ORDER = `fragment Order on Order {
  id name email processedAt cancelledAt presentmentCurrencyCode taxesIncluded displayFulfillmentStatus
  customer { id }
  shippingAddress ${ADDRESS}
  disputes { status }
  lineItems(first: $lines) {
    nodes {
      id title quantity currentQuantity refundableQuantity unfulfilledQuantity requiresShipping isGiftCard
      customAttributes { key }
      product { id tags }
      variant { id selectedOptions { name value } }
      originalUnitPriceSet ${PAID}
      discountAllocations { allocatedAmountSet ${PAID} }
      taxLines { priceSet ${PAID} }
    }
    ${PAGE}
  }
  shippingLines(first: $few) {
    nodes { discountedPriceSet ${PAID} taxLines { priceSet ${PAID} } }
    ${PAGE}
  }
  originalTotalDutiesSet ${PAID}
  originalTotalAdditionalFeesSet ${PAID}
  transactions {
    id kind status gateway formattedGateway manualPaymentGateway createdAt errorCode
    amountSet ${PAID}
    parentTransaction { id }
    paymentDetails { ... on CardPaymentDetails { company number } }
  }
  refunds { id note transactions(first: 4) { nodes { status } } }
  fulfillments {
    status displayStatus requiresShipping createdAt updatedAt deliveredAt estimatedDeliveryAt
    trackingInfo(first: 1) { number url }
    fulfillmentLineItems(first: $lines) { nodes { id quantity lineItem { id } } ${PAGE} }
  }
  returns(first: $returns) {
    nodes {
      id status createdAt
      returnLineItems(first: $few) {
        nodes {
          id quantity unprocessedQuantity returnReasonNote
          ... on ReturnLineItem { fulfillmentLineItem { id lineItem { id } } }
        }
        ${PAGE}
      }
      exchangeLineItems(first: $few) { nodes { id unprocessedQuantity lineItems { id } } ${PAGE} }
    }
    ${PAGE}
  }
  metafields(namespace: "$app", first: $lines) ${MARKS}
}`;

const text = maybe(z.string());
const taxLines = z
  .array(z.object({ priceSet: paid }))
  .transform((all) => sum(all, (it) => it.priceSet));

/** Shopify gives a product that has no options one all the same. */
export const selectedOptions = z
  .array(z.object({ name: z.string(), value: z.string() }))
  .transform((all) => all.filter(({ value }) => value !== "Default Title"))
  .transform((all) => Object.fromEntries(all.map(({ name, value }) => [name, value])));

const lineSchema = z.object({
  id,
  title: z.string(),
  /** With the units that were refunded or removed since, which the discounts and taxes count too. */
  quantity: z.int(),
  currentQuantity: z.int(),
  refundableQuantity: z.int(),
  unfulfilledQuantity: z.int(),
  requiresShipping: z.boolean(),
  isGiftCard: z.boolean(),
  /** Such as an engraving. Apps keep their own under keys that start with an underscore. */
  customAttributes: z.array(z.object({ key: z.string() })),
  product: maybe(z.object({ id, tags: z.array(z.string()) })),
  variant: maybe(z.object({ id, selectedOptions })),
  originalUnitPriceSet: paid,
  discountAllocations: z
    .array(z.object({ allocatedAmountSet: paid }))
    .transform((all) => sum(all, (it) => it.allocatedAmountSet)),
  taxLines,
});

const transactionSchema = z.object({
  id,
  kind: z.string(),
  status: z.string(),
  gateway: text,
  formattedGateway: text,
  manualPaymentGateway: z.boolean(),
  createdAt: time,
  errorCode: text,
  amountSet: paid,
  parentTransaction: maybe(reference),
  paymentDetails: maybe(z.object({ company: text, number: text })),
});

export const refundSchema = z.object({
  id,
  note: text,
  transactions: nodesOf(z.object({ status: z.string() })),
});

const fulfillmentSchema = z.object({
  status: z.string(),
  displayStatus: text,
  requiresShipping: z.boolean(),
  createdAt: time,
  updatedAt: time,
  deliveredAt: maybe(time),
  estimatedDeliveryAt: maybe(time),
  trackingInfo: z.array(z.object({ number: text, url: text })),
  fulfillmentLineItems: nodesOf(
    z.object({ id, quantity: z.int().nullable().transform(Number), lineItem: reference }),
  ),
});

const returnSchema = z.object({
  id,
  status: z.enum(["REQUESTED", "OPEN", "CLOSED", "DECLINED", "CANCELED"]),
  createdAt: time,
  returnLineItems: nodesOf(
    z.object({
      id,
      quantity: z.int(),
      unprocessedQuantity: z.int(),
      returnReasonNote: z.string(),
      fulfillmentLineItem: maybe(z.object({ id, lineItem: reference })),
    }),
  ),
  exchangeLineItems: nodesOf(
    z.object({ id, unprocessedQuantity: z.int(), lineItems: maybe(z.array(reference)) }),
  ),
});

const orderSchema = z.object({
  id,
  name: z.string(),
  email: text,
  processedAt: time,
  cancelledAt: text,
  presentmentCurrencyCode: z.string(),
  taxesIncluded: z.boolean(),
  displayFulfillmentStatus: z.string(),
  customer: maybe(reference),
  shippingAddress: maybe(mailingAddress),
  disputes: z.array(z.object({ status: z.string() })),
  lineItems: nodesOf(lineSchema),
  shippingLines: nodesOf(z.object({ discountedPriceSet: paid, taxLines })),
  originalTotalDutiesSet: maybe(paid),
  originalTotalAdditionalFeesSet: maybe(paid),
  transactions: z.array(transactionSchema),
  refunds: z.array(refundSchema),
  fulfillments: z
    .array(fulfillmentSchema)
    .transform((all) =>
      all.filter(({ status }) => !["CANCELLED", "ERROR", "FAILURE"].includes(status)),
    ),
  returns: nodesOf(returnSchema),
  // The app may have other uses, with metafields of their own.
  metafields: nodesOf(z.unknown()).transform((all) =>
    all.flatMap((it) => markSchema.safeParse(it).data ?? []),
  ),
});

export type ShopifyOrder = z.infer<typeof orderSchema>;
export type ShopifyLine = z.infer<typeof lineSchema>;
export type Transaction = z.infer<typeof transactionSchema>;
export type ShopifyRefund = z.infer<typeof refundSchema>;
export type Fulfillment = z.infer<typeof fulfillmentSchema>;
export type ShopifyReturn = z.infer<typeof returnSchema>;

/** An order as it came, of which some list may be cut short. */
const orderNode = z.looseObject({ id: z.string() });
export const orderPage = pageOf(orderNode);

type OrderNode = z.infer<typeof orderNode>;

const BY_ID = `query Order($id: ID!, ${SIZES}) { order(id: $id) { ...Order } } ${ORDER}`;

const BY_CHARGE = `query OrderOfCharge($id: ID!, ${SIZES}) {
  node(id: $id) { ... on OrderTransaction { order { ...Order } } }
} ${ORDER}`;

const holder = z.object({ order: maybe(orderNode) });

export async function readOrder(api: Api, orderId: string): Promise<ShopifyOrder | undefined> {
  if (!isShopifyId(orderId)) return undefined;
  const { order } = await api.request(holder, BY_ID, { id: gid("Order", orderId), ...USUAL });
  return order && wholeOrder(api, order);
}

export async function readOrderOfCharge(
  api: Api,
  chargeId: string,
): Promise<ShopifyOrder | undefined> {
  if (!isShopifyId(chargeId)) return undefined;
  const variables = { id: gid("OrderTransaction", chargeId), ...USUAL };
  const { node } = await api.request(z.object({ node: maybe(holder) }), BY_CHARGE, variables);
  return node?.order && wholeOrder(api, node.order);
}

/** Part of an order could misprice a refund, so one that cannot be read whole is an error. */
export async function wholeOrder(api: Api, node: OrderNode): Promise<ShopifyOrder> {
  if (!isCutShort(node)) return orderSchema.parse(node);
  const { order } = await api.request(holder, BY_ID, { id: node.id, ...LARGEST });
  if (!isCutShort(order)) return orderSchema.parse(order);
  throw new Error(
    `${node.id} has over ${LARGEST.lines} lines or ${LARGEST.returns} returns, which is all the desk reads.`,
  );
}

function isCutShort(value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  return Object.entries(value).some(([key, it]) => (key === "hasNextPage" ? it : isCutShort(it)));
}

/** An order with no customer belongs to the address that it was placed under. */
export function ownerOf({ customer, email }: ShopifyOrder): string | undefined {
  return customer ?? email?.trim().toLowerCase();
}
