import { z } from "zod";
import { productSchema } from "../../domain/product.ts";
import {
  chargeSchema,
  customerSchema,
  invoiceSchema,
  orderSchema,
  subscriptionSchema,
} from "../../domain/shop.ts";

export const shopDataSchema = z.object({
  /** If set, every date is served shifted by the whole days between this time and now. */
  datesRelativeTo: orderSchema.shape.placedAt.optional(),
  customers: z.array(customerSchema).default([]),
  orders: z.array(orderSchema).default([]),
  charges: z.array(chargeSchema).default([]),
  subscriptions: z.array(subscriptionSchema).default([]),
  invoices: z.array(invoiceSchema).default([]),
  products: z.array(productSchema).optional(),
});

/** A whole shop, as its file gives it. Nothing changes it once it is read. */
export type ShopData = z.infer<typeof shopDataSchema>;
