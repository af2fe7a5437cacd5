import type { Address as OurAddress } from "../../domain/address.ts";
import { type Clock, DAY_MS, later } from "../../domain/clock.ts";
import { sum } from "../../domain/money.ts";
import type { SettingsInput } from "../../domain/settings.ts";
import type { PaymentMethod, Shop } from "../../domain/shop.ts";
import { createFileShop } from "../../integrations/shop-file/file-shop.ts";
import { parseShop, type ShopData } from "../../integrations/shop-file/shop-file.ts";
import type { ShopBook, ShopEntry } from "../../store/shop-book.ts";
import type { Address, Db, Method, Order } from "./data.ts";

const currency = "USD";
const NO_LIMIT = 1_000_000_000;
const DAYS_TO_DELIVER = 3;
/** The file shop moves a gift card's balance at once. In place of its id, this moves none. */
const ON_ARRIVAL = "when the goods arrive";

const STATUSES = {
  pending: "placed",
  processed: "shipped",
  delivered: "delivered",
  cancelled: "cancelled",
} as const;

/** The rules of the domain's policy.md. What it only tells customers is in articles/. */
export const POLICY: SettingsInput = {
  refunds: {
    windowDays: 36_500,
    approvalAbove: { USD: NO_LIMIT },
    autoPerCustomer: NO_LIMIT,
    dailyCap: { USD: NO_LIMIT },
  },
  returns: {
    requiredAbove: { USD: 0 },
    waitForGoods: false,
    oncePerOrder: true,
    instructions: "You will get an e-mail that says how to send the items back.",
  },
  handover: "ask",
  storeCredit: { onCancellation: false },
  actions: { item_cancellation: "off", replacement: "off", store_credit: "off" },
  limits: { tokensPerTicket: 2_000_000, modelCallsPerTurn: 20, messagesPerMinute: 1_000 },
};

/** The database as a shop file. It has no dates, so a user's orders are put a day apart, as listed. */
export function shopOf(db: Db, now: string, source: string): ShopData {
  const placedAt = ({ order_id, user_id }: Order): string => {
    const listed = db.users[user_id]?.orders ?? [];
    const age = DAYS_TO_DELIVER + listed.length - listed.indexOf(order_id);
    return later(new Date(now), -age * DAY_MS);
  };
  const orders = Object.values(db.orders);
  const shop = {
    products: Object.values(db.products).map(({ product_id, name, variants }) => ({
      id: product_id,
      name,
      variants: Object.values(variants).map(({ item_id, price, ...rest }) => ({
        ...rest,
        id: item_id,
        amount: price,
        currency,
      })),
    })),
    customers: Object.values(db.users).map(({ user_id, name, email, ...user }) => ({
      id: user_id,
      name: `${name.first_name} ${name.last_name}`,
      email,
      address: ourAddress(user.address),
      paymentMethods: Object.values(user.payment_methods).map(ourMethod),
    })),
    orders: orders.map((order) => ourOrder(order, placedAt(order))),
    charges: orders.map((order) => ourCharge(order, placedAt(order))),
  };
  return parseShop(shop, source);
}

export function ourAddress({ address1, address2, city, state, zip, country }: Address): OurAddress {
  const [line2, region, postcode] = [address2, state, zip].map((it) => it.trim() || undefined);
  return { line1: address1, line2, city, region, postcode, country };
}

export function theirAddress(address?: OurAddress): Address {
  const {
    line1 = "",
    line2 = "",
    city = "",
    region = "",
    postcode = "",
    country = "",
  } = address ?? {};
  return { address1: line1, address2: line2, city, state: region, zip: postcode, country };
}

function ourMethod({ id, source, brand = "card", last_four, balance }: Method): PaymentMethod {
  if (source !== "credit_card") return { id, kind: source, balance };
  const name = brand.charAt(0).toUpperCase() + brand.slice(1);
  return { id, kind: "card", label: last_four ? `${name} ending in ${last_four}` : name };
}

/** A variant that an order lists twice is one line of two. A line's id is its variant's. */
function ourOrder(order: Order, placedAt: string): object {
  const { items, status } = order;
  const after = (days: number): string => later(new Date(placedAt), days * DAY_MS);
  const distinct = [...new Map(items.map((item) => [item.item_id, item])).values()];
  return {
    id: order.order_id,
    customerId: order.user_id,
    status: STATUSES[status],
    currency,
    placedAt,
    deliveredAt: status === "delivered" ? after(DAYS_TO_DELIVER) : undefined,
    trackingNumber: order.fulfillments.flatMap(({ tracking_id }) => tracking_id).join(", "),
    shippingAddress: ourAddress(order.address),
    items: distinct.map(({ item_id, product_id, name, price, options }) => ({
      ...{ id: item_id, variantId: item_id, productId: product_id, name, options },
      unitAmount: price,
      quantity: items.filter((it) => it.item_id === item_id).length,
    })),
  };
}

function ourCharge({ order_id, user_id, payment_history }: Order, createdAt: string): object {
  const [{ amount, payment_method_id }] = payment_history;
  return {
    ...{ amount, currency, createdAt },
    id: `ch_${order_id.replace("#", "")}`,
    customerId: user_id,
    orderId: order_id,
    paymentMethodId: payment_method_id,
    refundedAmount: sum(payment_history, (it) =>
      it.transaction_type === "refund" ? it.amount : 0,
    ),
  };
}

/** The file shop, except that a return or an exchange is a request, which moves no balance yet. */
export function openRetailShop(records: ShopData, book: ShopBook, clock: Clock): Shop {
  const asRequests: ShopBook = {
    entries: async (customerId) => (await book.entries(customerId)).map(asRequest),
    write: (customerId, decide) => book.write(customerId, (all) => decide(all.map(asRequest))),
  };
  return createFileShop(records, asRequests, clock);
}

function asRequest(entry: ShopEntry): ShopEntry {
  const { change, goods } = entry;
  if (change?.kind === "exchange")
    return { ...entry, change: { ...change, paymentMethodId: ON_ARRIVAL } };
  if (!goods || goods.cancelled) return entry;
  return { ...entry, to: { kind: "gift_card", paymentMethodId: ON_ARRIVAL } };
}
