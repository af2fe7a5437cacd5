import { z } from "zod";
import { pageSchema, unlessEmpty } from "./query.ts";

interface Remote {
  /** How long to wait for the service. The default is 10 seconds. */
  timeoutMs?: number;
}

export interface ChatwootOptions extends Remote {
  url: string;
  botToken: string;
  webhookSecret: string;
}

export interface EmailOptions extends Remote {
  /** Such as `smtps://user:password@smtp.example.com`. */
  smtpUrl: string;
  /** An address, with or without a name: `Acme <help@acme.example>`. */
  from: string;
  /** Who hears of escalations and overdue approvals. */
  staff?: string[];
}

export interface WebhookOptions extends Remote {
  url: string;
  /** `whsec_` and then the key in base64. */
  secret: string;
}

/** The ways in which the desk reaches people outside its own chat. */
export interface ChannelOptions {
  chatwoot?: ChatwootOptions;
  email?: EmailOptions;
  webhook?: WebhookOptions;
  /** Where staff reach the desk, for links to the console. */
  publicUrl?: string;
}

export type ChannelName = "chatwoot" | "email" | "webhook";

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
  channel: ChannelName;
  kind: string;
  status: DeliveryStatus;
  attempts: number;
  /** Why the last attempt failed, or why the delivery was dropped. */
  lastError: string | null;
  createdAt: string;
}
