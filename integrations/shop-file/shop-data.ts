import { z } from "zod";
import { lenient } from "../../domain/lenient.ts";
import { productSchema } from "../../domain/product.ts";
import {
  chargeSchema,
  customerSchema,
  invoiceSchema,
  orderSchema,
  subscriptionSchema,
} from "../../domain/shop.ts";

const time = orderSchema.shape.placedAt;

export const shopDataSchema = z.object({
  /** If set, every date is served shifted by the whole days between this time and now. */
  datesRelativeTo: time.optional(),
  /** If set, a shipped order counts as delivered after this many days. */
  deliveredAfterDays: lenient(z.int().min(0).max(365)),
  customers: z.array(customerSchema).default([]),
  orders: z.array(orderSchema.extend({ cancelledAt: lenient(time) })).default([]),
  charges: z.array(chargeSchema).default([]),
  subscriptions: z.array(subscriptionSchema).default([]),
  invoices: z.array(invoiceSchema).default([]),
  products: lenient(z.array(productSchema)),
});

export type FileOrder = ShopData["orders"][number];

/** A whole shop, as its file gives it. Nothing changes it once it is read. */
export type ShopData = z.infer<typeof shopDataSchema>;
