import { z } from "zod";
import { addressSchema } from "./address.ts";
import type { Ability, Change, ItemRequest } from "./change.ts";
import { idSchema, linkSchema } from "./ids.ts";
import { lenient } from "./lenient.ts";
import { amountSchema, currencySchema } from "./money.ts";
import { optionsSchema, type Product } from "./product.ts";

const timeSchema = z
  .union([z.iso.datetime({ offset: true }), z.iso.date()], {
    error: "must be an ISO 8601 date, such as 2026-03-01 or 2026-03-01T12:00:00Z",
  })
  .transform((time) => new Date(time).toISOString());

export const METHOD_KINDS = ["card", "paypal", "gift_card", "store_credit", "other"] as const;

const paymentMethodSchema = z.object({
  id: idSchema,
  kind: z.enum(METHOD_KINDS),
  /** What the customer knows it by, such as "Visa ending in 4242". */
  label: z.string().optional(),
  /** Of a gift card or store credit. */
  balance: amountSchema.optional(),
  /** Of the balance. If it is absent, the balance is taken to be in each order's currency. */
  currency: currencySchema.optional(),
});

export const customerSchema = z.object({
  id: idSchema,
  name: z.string().optional(),
  email: z.string().optional(),
  /** The customer's id at Stripe, if it is not `id`. */
  stripeId: idSchema.optional(),
  address: lenient(addressSchema),
  paymentMethods: lenient(z.array(paymentMethodSchema)),
});

const orderLineSchema = z.object({
  id: idSchema,
  name: z.string().min(1),
  quantity: z.int().min(1),
  unitAmount: amountSchema,
  /** The whole line after discount and with tax. */
  paidAmount: amountSchema.optional(),
  productId: lenient(idSchema),
  variantId: lenient(idSchema),
  options: lenient(optionsSchema),
  finalSale: lenient(z.boolean()),
  /** Its product's. */
  tags: lenient(z.array(z.string())),
  /** How many were taken off before shipping. They still count in `quantity` and `paidAmount`. */
  cancelledQuantity: lenient(z.int().min(0)),
  /** Why only staff can swap it for another variant. */
  staffOnly: lenient(z.string()),
});

const returnSchema = z.object({
  status: z.enum(["requested", "open", "closed", "declined"]),
  items: z.array(z.object({ itemId: idSchema, quantity: z.int().min(1) })),
});

export const orderSchema = z.object({
  id: idSchema,
  customerId: idSchema,
  status: z.enum(["placed", "shipped", "delivered", "cancelled"]),
  currency: currencySchema,
  items: z
    .array(orderLineSchema)
    .min(1)
    .refine(
      (lines) => new Set(lines.map((line) => line.id)).size === lines.length,
      "each line needs an id of its own: merge the lines, or rename one",
    ),
  placedAt: timeSchema,
  shippedAt: timeSchema.optional(),
  expectedAt: timeSchema.optional(),
  deliveredAt: timeSchema.optional(),
  trackingNumber: z.string().optional(),
  shippingAmount: amountSchema.optional(),
  /** Spread over the lines by price, as is `taxAmount`, unless a line has a `paidAmount`. */
  discountAmount: amountSchema.optional(),
  taxAmount: amountSchema.optional(),
  /** Ties the order to a charge that has no `orderId`. With Stripe, or to a payment intent. */
  chargeId: idSchema.optional(),
  /** What the customer calls it, such as `#1001`, if that is not its id. */
  name: lenient(idSchema.regex(/\p{N}/u, "must be the order's number, such as #1001")),
  /** The address that it was placed under, if that is not the customer's. */
  email: lenient(z.string().regex(/@/, "must be an e-mail address")),
  shippingAddress: lenient(addressSchema),
  trackingUrl: lenient(linkSchema),
  /** The order whose goods this one exchanges or replaces. */
  replaces: lenient(idSchema),
  /** The returns that the shop's own system holds, whoever made them. */
  returns: lenient(z.array(returnSchema)),
  /** Why only staff can change or cancel it, while it has not shipped. */
  staffOnly: lenient(z.string()),
});

/** All that a guest learns of an order from its number and e-mail address. */
export const orderStatusSchema = orderSchema.pick({
  id: true,
  name: true,
  customerId: true,
  status: true,
  placedAt: true,
  shippedAt: true,
  expectedAt: true,
  deliveredAt: true,
  trackingNumber: true,
  trackingUrl: true,
});

export const chargeSchema = z.object({
  id: idSchema,
  customerId: idSchema,
  orderId: idSchema.optional(),
  invoiceId: idSchema.optional(),
  status: z.enum(["succeeded", "uncaptured", "pending", "failed"]).default("succeeded"),
  amount: amountSchema,
  /** All that has gone back, through the desk or any other way. */
  refundedAmount: amountSchema.default(0),
  currency: currencySchema,
  createdAt: timeSchema,
  disputed: z.boolean().default(false),
  description: z.string().optional(),
  failureReason: z.string().optional(),
  /** Why only staff can refund it, at the shop itself. */
  staffOnly: lenient(z.string()),
  paymentMethodId: lenient(idSchema),
});

export const subscriptionSchema = z.object({
  id: idSchema,
  customerId: idSchema,
  plan: z.string().min(1),
  status: z.enum(["active", "trialing", "incomplete", "past_due", "paused", "cancelled"]),
  amount: amountSchema,
  currency: currencySchema,
  interval: z.enum(["day", "week", "month", "year"]).default("month"),
  currentPeriodEnd: timeSchema,
  cancelAtPeriodEnd: z.boolean().default(false),
  /** Why only staff can cancel it, at the shop itself. */
  staffOnly: lenient(z.string()),
});

export const invoiceSchema = z.object({
  id: idSchema,
  customerId: idSchema,
  subscriptionId: idSchema.optional(),
  status: z.enum(["open", "paid", "void", "uncollectible"]),
  amount: amountSchema,
  /** What is still owed, if a part has been paid. */
  remainingAmount: lenient(amountSchema),
  currency: currencySchema,
  createdAt: timeSchema,
  dueAt: timeSchema.optional(),
  description: z.string().optional(),
  url: linkSchema.optional(),
});

/** All that the shop holds on one customer. For a customer whom it does not know, nothing. */
export const accountSchema = z.object({
  customer: customerSchema.optional(),
  orders: z.array(orderSchema),
  charges: z.array(chargeSchema),
  subscriptions: z.array(subscriptionSchema),
  invoices: z.array(invoiceSchema),
  /** What the back end can do besides refunding and cancelling. Unknown words are ignored. */
  can: lenient(z.array(z.string())),
});

export const payoutSchema = z.object({
  status: z.enum(["succeeded", "pending", "failed"]),
  providerId: z.string().optional(),
});

export const cancellationSchema = z.enum(["cancelled", "refused"]);

export type Customer = z.infer<typeof customerSchema>;
export type PaymentMethod = z.infer<typeof paymentMethodSchema>;
export type OrderLine = z.infer<typeof orderLineSchema>;
export type Order = z.infer<typeof orderSchema>;
export type OrderStatus = z.infer<typeof orderStatusSchema>;
export type Charge = z.infer<typeof chargeSchema>;
export type Subscription = z.infer<typeof subscriptionSchema>;
export type Invoice = z.infer<typeof invoiceSchema>;
export type Account = z.infer<typeof accountSchema>;
export type Payout = z.infer<typeof payoutSchema>;
export type Cancellation = z.infer<typeof cancellationSchema>;

export const EMPTY_ACCOUNT: Account = { orders: [], charges: [], subscriptions: [], invoices: [] };

export function can(account: Account, ability: Ability): boolean {
  return account.can?.includes(ability) ?? false;
}

export function nameOf({ id, name }: OrderStatus): string {
  return name ?? id;
}

/** A gift card or store credit pays only what it holds. */
export function isPrepaid({ kind }: PaymentMethod): boolean {
  return kind === "gift_card" || kind === "store_credit";
}

export function canPay(method: PaymentMethod, amount: number, currency: string): boolean {
  const { balance = 0, currency: held = currency } = method;
  return !isPrepaid(method) || (held === currency && balance >= amount);
}

/** What every shop asks of a charge before it pays a refund from it. */
export function coversRefund(
  charge: Omit<Charge, "customerId"> | undefined,
  amount: number,
  currency: string,
): boolean {
  return (
    charge?.status === "succeeded" &&
    !charge.disputed &&
    !charge.staffOnly &&
    charge.currency === currency &&
    Number.isInteger(amount) &&
    amount > 0 &&
    amount <= charge.amount - charge.refundedAmount
  );
}

/** `key` is the offer's id. A write repeated under its key has no second effect. */
export interface ShopWrite {
  key: string;
  customerId: string;
}

export interface RefundWrite extends ShopWrite {
  chargeId: string;
  amount: number;
  currency: string;
  /** When the first attempt began, for a back end whose keys expire. */
  payingAt?: string;
  /** The goods that it is for, for a back end that books refunds against an order's lines. */
  goods?: { orderId: string; items: ItemRequest[]; shipping: number; cancelled: boolean };
  /** If it is not to the original method. It counts in the charge's `refundedAmount` all the same. */
  to?: RefundTarget;
}

/** A `bonus` is credited on top of the amount, and is not taken from the charge. */
export type RefundTarget =
  { kind: "gift_card"; paymentMethodId: string } | { kind: "store_credit"; bonus: number };

/** One offer may make changes of two kinds, so a change is known by its key and its kind. */
export interface ChangeWrite extends ShopWrite {
  change: Change;
}

/** What a guest says of their order. */
export interface OrderQuery {
  /** Its id or name, as they typed it. */
  order: string;
  email: string;
}

/** `unsupported` says that the back end can find no guest's order at all, so they must sign in. */
export type FoundOrder = OrderStatus | "unsupported" | undefined;

/** A refusal is a result. A write that throws has an unknown outcome: it may have happened. */
export interface Shop {
  account(customerId: string): Promise<Account>;
  refund(write: RefundWrite): Promise<Payout>;
  /** What became of an earlier `refund`, or undefined if it never arrived. */
  findRefund(write: RefundWrite): Promise<Payout | undefined>;
  /** Refused once the order has shipped. An order that is already cancelled is "cancelled". */
  cancelOrder(write: ShopWrite & { orderId: string }): Promise<Cancellation>;
  /** Ends the subscription when its current period does. */
  cancelSubscription(write: ShopWrite & { subscriptionId: string }): Promise<Cancellation>;

  /** Only the kinds in the account's `can` are asked for. It needs `findChange`. */
  change?(write: ChangeWrite): Promise<Payout>;
  /** What became of an earlier `change`, or undefined if it never arrived. */
  findChange?(write: ChangeWrite): Promise<Payout | undefined>;
  /** The best few, best first. A query may be a product's or a variant's id. */
  searchProducts?(query: string): Promise<Product[]>;
  /** The products that have these variants. Their other variants may be left out. */
  findVariants?(variantIds: string[]): Promise<Product[]>;
  /** The order, if it was placed under that address. */
  findOrder?(query: OrderQuery): Promise<FoundOrder>;
  /** The id of the customer with the latest order under this address, which is in lower case. */
  findBuyer?(email: string): Promise<string | undefined>;
}
