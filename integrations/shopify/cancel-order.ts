import { z } from "zod";
import type { Cancellation } from "../../domain/shop.ts";
import type { Api } from "./client.ts";
import { canStillChange } from "./delivery.ts";
import { noteFor } from "./marks.ts";
import { readOrder, type ShopifyOrder } from "./order-query.ts";
import { gid, maybe, resultOf } from "./values.ts";

const POLL_MS = 400;

const CANCEL = `mutation Cancel($id: ID!, $note: String!) {
  result: orderCancel(
    orderId: $id, reason: CUSTOMER, restock: true, staffNote: $note,
    refundMethod: { originalPaymentMethodsRefund: false }
  ) {
    job { id }
    userErrors: orderCancelUserErrors { message code }
  }
}`;

const PROGRESS = `query Cancelling($job: ID!, $id: ID!) { job(id: $job) { done } order(id: $id) { cancelledAt } }`;

const started = resultOf(z.object({ job: z.object({ id: z.string() }) }));
const progress = z.object({
  job: z.object({ done: z.boolean() }),
  order: z.object({ cancelledAt: maybe(z.string()) }),
});

/** It refunds nothing: the money goes back afterwards, under an idempotency key. */
export async function cancelOrder(
  api: Api,
  order: ShopifyOrder,
  key: string,
): Promise<Cancellation> {
  if (order.cancelledAt) return "cancelled";
  if (!canStillChange(order)) return "refused";
  const id = gid("Order", order.id);
  const answer = await api.request(started, CANCEL, { id, note: noteFor(key) });
  if (!answer) {
    // The job of an earlier try may be what is in the way.
    await api.wait(3 * POLL_MS);
    return (await readOrder(api, order.id))?.cancelledAt ? "cancelled" : "refused";
  }
  // The order may have been read just before the job ended, so it is read once more after that.
  for (let done = false; ; ) {
    await api.wait(POLL_MS);
    const now = await api.request(progress, PROGRESS, { job: answer.job.id, id });
    if (now.order.cancelledAt) return "cancelled";
    if (done) return "refused";
    done = now.job.done;
  }
}
