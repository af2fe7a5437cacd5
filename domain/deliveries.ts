import { z } from "zod";
import { nextCursor, time } from "./fields.ts";
import { pageSchema, unlessEmpty } from "./query.ts";

const DELIVERY_STATUSES = ["pending", "sent", "dropped", "failed"] as const;

export type DeliveryStatus = (typeof DELIVERY_STATUSES)[number];

export const deliveryQuerySchema = z.object({
  status: unlessEmpty(z.enum(DELIVERY_STATUSES)),
  cursor: pageSchema.shape.cursor,
  limit: pageSchema.shape.limit,
});

export type DeliveryQuery = z.infer<typeof deliveryQuerySchema>;

export const deliverySchema = z.object({
  id: z.string(),
  ticketId: z.string(),
  channel: z.string().describe("The integration that sends it."),
  kind: z.string(),
  status: z.enum(DELIVERY_STATUSES),
  attempts: z.int(),
  lastError: z.string().nullable().describe("Why the last attempt failed, or it was dropped."),
  createdAt: time,
});

export const deliveryPageSchema = z.object({ deliveries: z.array(deliverySchema), nextCursor });

export type DeliveryView = z.infer<typeof deliverySchema>;
