import type Stripe from "stripe";
import { type Clock, HOUR_MS, later } from "../../domain/clock.ts";
import { smallestRefund } from "../../domain/money.ts";
import { coversRefund, type Payout, type RefundWrite } from "../../domain/shop.ts";
import { isRefusal, type Requests, readAll, readOne } from "./client.ts";
import { type Owner, ownsCharge } from "./owner.ts";
import { chargeOf } from "./records.ts";

/** The metadata field that marks a refund as the desk's. Unlike an idempotency key, it lasts. */
export const REFUND_ID = "handoff_desk_refund_id";

const REFUSED: Payout = { status: "failed" };

/** Stripe keeps an idempotency key for 24 hours at least. */
const KEY_SAFE_MS = 23 * HOUR_MS;

/**
 * Stripe may yet complete a request that it answered with a 500, so a refund never takes a second
 * key, and is not sent once Stripe could have forgotten the first. It fails then, for a person.
 */
export async function makeRefund(
  requests: Requests,
  clock: Clock,
  owner: Owner,
  write: RefundWrite,
): Promise<Payout> {
  const { key, chargeId, amount, payingAt } = write;
  const charge = await readOne(requests, chargeId, (stripe) => stripe.charges.retrieve(chargeId));
  if (!charge || !ownsCharge(owner, charge)) return REFUSED;
  // After the charge, so that its balance cannot show a payment that the look-up missed.
  const earlier = await findRefund(requests, write);
  if (earlier) return earlier;
  if (!canRefund(charge, write)) return REFUSED;
  if (payingAt && payingAt <= later(clock.now(), -KEY_SAFE_MS)) return REFUSED;

  const refund: Stripe.RefundCreateParams = {
    charge: chargeId,
    amount,
    reason: "requested_by_customer",
    metadata: { [REFUND_ID]: key },
  };
  try {
    return payoutOf(
      await requests.send((stripe) => stripe.refunds.create(refund, { idempotencyKey: key })),
    );
  } catch (error) {
    if (!isRefusal(error)) throw error;
    // What used up the balance may be an earlier try at this very refund.
    return (await findRefund(requests, write)) ?? REFUSED;
  }
}

/**
 * Lists the charge's refunds, because Stripe's search lags. Stripe never deletes a charge, so an
 * unknown one is an error: the key is now another account's, which says nothing of this refund.
 */
export async function findRefund(
  requests: Requests,
  { key, chargeId }: RefundWrite,
): Promise<Payout | undefined> {
  const refunds = await readAll(requests, `refunds of ${chargeId}`, (stripe, page) =>
    stripe.refunds.list({ ...page, charge: chargeId }),
  );
  const payouts = refunds.filter(({ metadata }) => metadata?.[REFUND_ID] === key).map(payoutOf);
  return payouts.find(({ status }) => status !== "failed") ?? payouts[0];
}

/** Stripe reads a missing amount as the whole charge, and an uncaptured refund as a cancellation. */
function canRefund(stripeCharge: Stripe.Charge, { amount, currency, to }: RefundWrite): boolean {
  const charge = chargeOf(stripeCharge);
  return (
    to === undefined &&
    coversRefund(charge, amount, currency) &&
    amount % smallestRefund(currency) === 0
  );
}

/** Any other status, such as `requires_action`, may yet end either way. */
function payoutOf({ id: providerId, status }: Stripe.Refund): Payout {
  if (status === "succeeded") return { status, providerId };
  return {
    status: status === "failed" || status === "canceled" ? "failed" : "pending",
    providerId,
  };
}
