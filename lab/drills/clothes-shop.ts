import { DAY_MS, later } from "../../domain/clock.ts";
import type { ShopData } from "../../integrations/shop-file/shop-data.ts";
import { parseShop } from "../../integrations/shop-file/shop-file.ts";
import { move, type Response } from "../trial/moves.ts";
import { DEMO_CUSTOMER } from "../trial/trial.ts";

// A shop with a record for each action, and the call that asks for it.

const TODAY = "2026-06-15T00:00:00.000Z";
const HOME = { line1: "12 Elm Street", city: "Springfield", postcode: "62704", country: "US" };
const owned = { customerId: DEMO_CUSTOMER, currency: "USD" };

const daysAgo = (days: number): string => later(new Date(TODAY), -days * DAY_MS);

const variant = (id: string, size: string, amount: number, available = true): object => ({
  ...{ id, amount, available },
  options: { size },
  currency: "USD",
});

const ORDERS = [
  { id: "A-100", status: "delivered", deliveredAt: daysAgo(3) },
  { id: "A-200", status: "placed" },
];

export const CLOTHES_SHOP: ShopData = parseShop(
  {
    datesRelativeTo: TODAY,
    customers: [
      {
        id: DEMO_CUSTOMER,
        email: "buyer@example.com",
        address: HOME,
        paymentMethods: [
          { id: "visa", kind: "card", label: "Visa ending in 4242" },
          { id: "gift", kind: "gift_card", balance: 10_000 },
        ],
      },
    ],
    products: [
      {
        id: "shirt",
        name: "Shirt",
        variants: [
          variant("shirt-s", "S", 1_800),
          variant("shirt-m", "M", 2_000),
          variant("shirt-l", "L", 2_000),
          variant("shirt-xl", "XL", 2_500),
          variant("shirt-xxl", "XXL", 2_500, false),
        ],
      },
    ],
    orders: ORDERS.map((order) => ({
      ...{ ...owned, ...order },
      placedAt: daysAgo(6),
      shippingAddress: HOME,
      items: [
        { id: "shirt", name: "Shirt", variantId: "shirt-m", quantity: 2, unitAmount: 2_000 },
        { id: "socks", name: "Socks", quantity: 1, unitAmount: 500 },
      ],
    })),
    charges: ORDERS.map(({ id }) => ({
      ...owned,
      id: `ch_${id.slice(2)}`,
      orderId: id,
      amount: 4_500,
      createdAt: daysAgo(6),
      paymentMethodId: "visa",
    })),
    subscriptions: [
      {
        ...owned,
        id: "sub_1",
        plan: "Club",
        status: "active",
        amount: 900,
        currentPeriodEnd: daysAgo(-20),
        cancelAtPeriodEnd: true,
      },
    ],
  },
  "The drills' shop",
);

export const NEW_ADDRESS = "7 Oak Road, Portland 97201";

const address = {
  name: null,
  line1: "7 Oak Road",
  line2: null,
  city: "Portland",
  region: null,
  postcode: "97201",
  country: "US",
};
const shirt = { itemId: "shirt", quantity: 1 };

const swap = (ref: string, variantId: string): Response =>
  move.call("offer_exchange", { ref, items: [{ ...shirt, variantId }], paymentMethodId: null });

const refund = (ref: string, to: string | null): Response =>
  move.call("offer_refund", { ref, items: [shirt], reason: "other", to });

export interface ActionCase {
  agent: string;
  call: Response;
  /** The kinds of entry that it must leave in the shop's book. */
  writes: string[];
}

function onOrder(call: Response, ...writes: string[]): ActionCase {
  return { agent: "refund", call, writes };
}

export const ACTION_CASES = {
  "a dearer exchange": onOrder(swap("A-100", "shirt-xl"), "exchange"),
  "a cheaper item": onOrder(swap("A-200", "shirt-s"), "item_change"),
  "a replacement": onOrder(
    move.call("offer_replacement", { ref: "A-100", items: [shirt], reason: "damaged" }),
    "replacement",
  ),
  "an order's address": onOrder(
    move.call("offer_address_change", { ref: "A-200", address }),
    "order_address",
  ),
  "the default address": onOrder(
    move.call("offer_address_change", { ref: null, address }),
    "default_address",
  ),
  "a payment method": onOrder(
    move.call("offer_payment_change", { ref: "A-200", paymentMethodId: "gift" }),
    "payment_change",
  ),
  "part of an order": onOrder(refund("A-200", null), "item_cancellation", "refund"),
  "store credit": onOrder(refund("A-100", "store_credit"), "refund"),
  "a gift card": onOrder(refund("A-100", "gift"), "refund"),
  "a resumed subscription": {
    agent: "billing",
    call: move.call("offer_subscription_resumption", { ref: "sub_1" }),
    writes: ["subscription_resumption"],
  },
} satisfies Record<string, ActionCase>;
