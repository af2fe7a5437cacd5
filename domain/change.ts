import type { Address } from "./address.ts";
import type { Options } from "./product.ts";

export interface ItemRequest {
  itemId: string;
  quantity: number;
}

/** So many of an order's line, and the variant that takes their place. */
export interface Swap extends ItemRequest {
  variantId: string;
  options: Options;
  /** The new variant's list price. */
  unitAmount: number;
  /** What all of them cost more than the old ones. Below zero, they cost less. */
  difference: number;
}

/** A write to the shop that is no refund and no cancellation. docs/shops.md says what each must do. */
export type Change =
  | { kind: "order_address"; orderId: string; address: Address }
  | { kind: "default_address"; address: Address }
  | {
      /** An exchange is of delivered goods, and an item change is of goods that have not shipped. */
      kind: "exchange" | "item_change";
      orderId: string;
      items: Swap[];
      /** The sum of the items'. It is charged if above zero, and given back on `chargeId` if below. */
      difference: number;
      currency: string;
      chargeId: string;
      /** Bears the difference. If it is absent, the method that paid `chargeId` does. */
      paymentMethodId?: string;
    }
  | {
      /** None of these moves money. `return` only tells the shop to expect the goods back. */
      kind: "replacement" | "item_cancellation" | "return";
      orderId: string;
      items: ItemRequest[];
    }
  | {
      /** Charges the amount to the new method, and refunds `chargeId` in full. */
      kind: "payment_change";
      orderId: string;
      chargeId: string;
      paymentMethodId: string;
      amount: number;
      currency: string;
    }
  | { kind: "subscription_resumption"; subscriptionId: string };

/** What a back end does with no payment provider. */
export const ORDER_ABILITIES = [
  "order_address",
  "default_address",
  "exchange",
  "item_change",
  "replacement",
  "item_cancellation",
  "return",
] as const;

export const CHANGE_KINDS = [
  ...ORDER_ABILITIES,
  "payment_change",
  "subscription_resumption",
] as const;

/** What a back end may list in an account's `can`. The desk offers nothing that is missing there. */
export const ABILITIES = [
  ...CHANGE_KINDS,
  "gift_card_refund",
  "store_credit",
  "difference_charge",
  "difference_refund",
] as const;

/** The built-in actions, as the `actions` setting names them. */
export const ACTION_NAMES: string[] = [
  "refund",
  "order_cancellation",
  "subscription_cancellation",
  ...ABILITIES.filter((ability) => ability !== "return"),
];

export type Ability = (typeof ABILITIES)[number];

/** One change at the shop, as the shop's own book has it. */
export interface Effect<Kind extends string = string> {
  kind: Kind;
  targetId: string;
  /** What goes back to the customer. Below zero, what they are charged. */
  amount: number;
  change?: Change;
}

export function effectOf(change: Change): Effect<Change["kind"]> {
  const { kind } = change;
  if (kind === "subscription_resumption") {
    return { kind, targetId: change.subscriptionId, amount: 0, change };
  }
  const amount = "difference" in change ? 0 - change.difference : 0;
  return { kind, targetId: "orderId" in change ? change.orderId : "customer", amount, change };
}
