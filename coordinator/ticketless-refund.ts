import { isRefund, type Offer } from "../domain/offer.ts";
import { rewriteOffer } from "../store/append.ts";
import type { Parts } from "./parts.ts";

/**
 * A refund can fail weeks after it succeeded, when its ticket has been deleted. There is then no
 * conversation to tell the customer in, so the ledger is put right and the server's log says so.
 */
export async function recheckTicketless(
  { store, shop, logger }: Parts,
  offer: Offer,
): Promise<void> {
  if (!isRefund(offer) || offer.status !== "succeeded") return;
  const { id: key, customerId } = offer;
  const { chargeId, amount, currency } = offer.terms;
  const payout = await shop.findRefund({ key, customerId, chargeId, amount, currency });
  if (payout?.status !== "failed") return;
  await store.atomically((db) => rewriteOffer(db, { ...offer, ...payout, cause: "shop_refused" }));
  logger.error({ refundId: key, chargeId }, "a refund failed after its ticket was deleted");
}
