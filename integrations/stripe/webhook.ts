import Stripe from "stripe";
import { z } from "zod";
import { DeskError } from "../../domain/errors.ts";
import { idSchema } from "../../domain/ids.ts";
import { parseEventJson } from "../../domain/json.ts";
import { connect, readOne, type StripeConnection } from "./client.ts";
import { REFUND_ID } from "./refunds.ts";

const FRESH_SECONDS = 300;

const ownRefundSchema = z.object({
  object: z.literal("refund"),
  metadata: z.object({ [REFUND_ID]: idSchema }),
});

const snapshotEventSchema = z.object({ data: z.object({ object: z.unknown() }) });

/** It names the refund, and holds none of it. */
const thinEventSchema = z.object({
  related_object: z.object({ type: z.literal("refund"), id: idSchema }),
});

export interface StripeWebhook {
  /** Exactly as it arrived. */
  rawBody: string | Uint8Array;
  /** The `Stripe-Signature` header. */
  signature: string | undefined;
  secret: string;
  now?: Date;
}

/**
 * The id of the desk's refund that a signed event is about, or undefined for any other event. Events
 * repeat and arrive out of order, so the refund's status must come from `findRefund`.
 */
export async function readStripeWebhook(
  webhook: StripeWebhook,
  connection: StripeConnection,
): Promise<string | undefined> {
  if (!isAuthentic(webhook)) {
    throw new DeskError(
      "unauthorized",
      "The Stripe-Signature header is missing, wrong or too old.",
    );
  }
  const event = parseEventJson(Buffer.from(webhook.rawBody).toString());
  const thin = thinEventSchema.safeParse(event).data;
  const refund = thin
    ? await fetchRefund(connection, thin.related_object.id)
    : snapshotEventSchema.safeParse(event).data?.data.object;
  return ownRefundSchema.safeParse(refund).data?.metadata[REFUND_ID];
}

/** A failure is a 503, after which Stripe sends the event again. */
async function fetchRefund(
  connection: StripeConnection,
  id: string,
): Promise<Stripe.Refund | undefined> {
  try {
    return await readOne(connect(connection)(), id, (stripe) => stripe.refunds.retrieve(id));
  } catch (cause) {
    throw new DeskError("shop_unavailable", "The event's refund could not be read.", { cause });
  }
}

/** The client's error is dropped, since it can quote the end of the secret. */
function isAuthentic({ rawBody, signature = "", secret, now }: StripeWebhook): boolean {
  const check = Stripe.webhooks.signature;
  try {
    const at = now?.getTime();
    return check?.verifyHeader(rawBody, signature, secret, FRESH_SECONDS, undefined, at) === true;
  } catch {
    return false;
  }
}
