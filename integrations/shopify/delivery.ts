import { DAY_MS, later } from "../../domain/clock.ts";
import { linkSchema } from "../../domain/ids.ts";
import { sum } from "../../domain/money.ts";
import type { Order } from "../../domain/shop.ts";
import type { Fulfillment, ShopifyLine, ShopifyOrder } from "./order-query.ts";

/** How long a parcel is taken to travel, where nothing says otherwise. */
const TRAVEL_DAYS = 7;

const ARRIVED = ["DELIVERED", "PICKED_UP"];

/** The carrier reports to Shopify, and has not reported a delivery. */
const ON_ITS_WAY = [
  ...["CARRIER_PICKED_UP", "IN_TRANSIT", "OUT_FOR_DELIVERY", "DELAYED", "READY_FOR_PICKUP"],
  ...["ATTEMPTED_DELIVERY", "NOT_DELIVERED", "FAILURE"],
];

type Delivery = Pick<
  Order,
  "status" | "shippedAt" | "expectedAt" | "deliveredAt" | "trackingNumber" | "trackingUrl"
>;

/** Where these lines of an order have got to. They are delivered once the last of them is. */
export function deliveryOf(
  order: ShopifyOrder,
  lines: readonly ShopifyLine[],
  now: Date,
): Delivery {
  if (order.cancelledAt) return { status: "cancelled" };
  const ids = new Set(lines.map(({ id }) => id));
  const parcels = order.fulfillments
    .filter(({ fulfillmentLineItems }) => fulfillmentLineItems.some((it) => ids.has(it.lineItem)))
    .sort((a, b) => a.createdAt.localeCompare(b.createdAt));
  const last = parcels.findLast((it) => !arrivalOf(it)) ?? parcels.at(-1);
  const waiting = lines.some((line) => line.requiresShipping && unshipped(line) > 0);
  // A gift card or a download is fulfilled at once, while the rest has not left.
  if (!last || (waiting && !parcels.some((it) => it.requiresShipping))) return { status: "placed" };

  const shipped = {
    shippedAt: last.createdAt,
    trackingNumber: last.trackingInfo[0]?.number,
    trackingUrl: linkSchema.safeParse(last.trackingInfo[0]?.url).data,
  };
  if (waiting || !parcels.every((it) => arrivalOf(it) ?? isLongGone(it, now))) {
    return { ...shipped, status: "shipped", expectedAt: last.estimatedDeliveryAt };
  }
  const arrivals = parcels.map(arrivalOf).sort();
  // An unknown date sorts last, and so leaves the order with none.
  return { ...shipped, status: "delivered", deliveredAt: arrivals.at(-1) };
}

function arrivalOf(parcel: Fulfillment): string | undefined {
  if (!parcel.requiresShipping) return parcel.createdAt;
  return (
    parcel.deliveredAt ??
    (ARRIVED.includes(parcel.displayStatus ?? "") ? parcel.updatedAt : undefined)
  );
}

/** Most carriers tell Shopify nothing, so a parcel that is long gone with no news counts as there. */
function isLongGone(parcel: Fulfillment, now: Date): boolean {
  if (ON_ITS_WAY.includes(parcel.displayStatus ?? "")) return false;
  const due = parcel.estimatedDeliveryAt ?? later(new Date(parcel.createdAt), TRAVEL_DAYS * DAY_MS);
  return due <= now.toISOString();
}

export function unshipped({ unfulfilledQuantity, currentQuantity }: ShopifyLine): number {
  return Math.min(unfulfilledQuantity, currentQuantity);
}

export function shippedOf({ fulfillments }: ShopifyOrder, { id }: ShopifyLine): number {
  const sent = fulfillments.flatMap(({ fulfillmentLineItems }) => fulfillmentLineItems);
  return sum(sent, ({ lineItem, quantity }) => (lineItem === id ? quantity : 0));
}

/** A warehouse that has been asked to pack an order may not see a later change to it. */
export function canStillChange({
  cancelledAt,
  fulfillments,
  displayFulfillmentStatus,
}: ShopifyOrder): boolean {
  const packing = ["IN_PROGRESS", "PENDING_FULFILLMENT"].includes(displayFulfillmentStatus);
  return !cancelledAt && !packing && fulfillments.length === 0;
}
