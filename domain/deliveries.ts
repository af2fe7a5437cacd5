import { z } from "zod";
import { pageSchema, unlessEmpty } from "./query.ts";

const DELIVERY_STATUSES = ["pending", "sent", "dropped", "failed"] as const;

export type DeliveryStatus = (typeof DELIVERY_STATUSES)[number];

export const deliveryQuerySchema = z.object({
  status: unlessEmpty(z.enum(DELIVERY_STATUSES)),
  cursor: pageSchema.shape.cursor,
  limit: pageSchema.shape.limit,
});

export type DeliveryQuery = z.infer<typeof deliveryQuerySchema>;

export interface DeliveryView {
  id: string;
  ticketId: string;
  /** The integration that sends it. */
  channel: string;
  kind: string;
  status: DeliveryStatus;
  attempts: number;
  /** Why the last attempt failed, or why the delivery was dropped. */
  lastError: string | null;
  createdAt: string;
}
