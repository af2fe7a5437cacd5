import { z } from "zod";
import { amountSchema, currencySchema } from "./money.ts";

export const idSchema = z
  .string()
  .trim()
  .regex(/^[^\p{Cc}\p{Cs}]{1,128}$/u, "must be 1 to 128 characters, with no control characters");

const timeSchema = z
  .union([z.iso.datetime({ offset: true }), z.iso.date()], {
    error: "must be an ISO 8601 date, such as 2026-03-01 or 2026-03-01T12:00:00Z",
  })
  .transform((time) => new Date(time).toISOString());

export const customerSchema = z.object({
  id: idSchema,
  name: z.string().optional(),
  email: z.string().optional(),
  /** The customer's id at Stripe, if it is not `id`. */
  stripeId: idSchema.optional(),
});

const orderLineSchema = z.object({
  id: idSchema,
  name: z.string().min(1),
  quantity: z.int().min(1),
  unitAmount: amountSchema,
  /** The whole line after discount and with tax. */
  paidAmount: amountSchema.optional(),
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
});

export const subscriptionSchema = z.object({
  id: idSchema,
  customerId: idSchema,
  plan: z.string().min(1),
  status: z.enum(["active", "trialing", "past_due", "paused", "cancelled"]),
  amount: amountSchema,
  currency: currencySchema,
  interval: z.enum(["day", "week", "month", "year"]).default("month"),
  currentPeriodEnd: timeSchema,
  cancelAtPeriodEnd: z.boolean().default(false),
});

export const invoiceSchema = z.object({
  id: idSchema,
  customerId: idSchema,
  subscriptionId: idSchema.optional(),
  status: z.enum(["open", "paid", "void", "uncollectible"]),
  amount: amountSchema,
  currency: currencySchema,
  createdAt: timeSchema,
  dueAt: timeSchema.optional(),
  description: z.string().optional(),
  url: z.url({ protocol: /^https?$/ }).optional(),
});

/** All that the shop holds on one customer. For a customer whom it does not know, nothing. */
export const accountSchema = z.object({
  customer: customerSchema.optional(),
  orders: z.array(orderSchema),
  charges: z.array(chargeSchema),
  subscriptions: z.array(subscriptionSchema),
  invoices: z.array(invoiceSchema),
});

export const payoutSchema = z.object({
  status: z.enum(["succeeded", "pending", "failed"]),
  providerId: z.string().optional(),
});

export const cancellationSchema = z.enum(["cancelled", "refused"]);

export type Customer = z.infer<typeof customerSchema>;
export type OrderLine = z.infer<typeof orderLineSchema>;
export type Order = z.infer<typeof orderSchema>;
export type Charge = z.infer<typeof chargeSchema>;
export type Subscription = z.infer<typeof subscriptionSchema>;
export type Invoice = z.infer<typeof invoiceSchema>;
export type Account = z.infer<typeof accountSchema>;
export type Payout = z.infer<typeof payoutSchema>;
export type Cancellation = z.infer<typeof cancellationSchema>;

export const EMPTY_ACCOUNT: Account = { orders: [], charges: [], subscriptions: [], invoices: [] };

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
}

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
}
