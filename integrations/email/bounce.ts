import type { Dependencies } from "../../outbox/dependencies.ts";
import { CUSTOMER_LANE } from "../../outbox/plan.ts";
import { Deliveries, type Delivery } from "../../store/deliveries.ts";
import { checkToken, replyTokensIn } from "./tokens.ts";

const DELIVERY_ID = /(?<=<)dlv_[0-9a-f]{32}(?=@)/;

/** Fails the delivery whose id a bounce quotes. If it was the customer's, a person gets the ticket. */
export async function takeBounce(report: string, dependencies: Dependencies): Promise<void> {
  const { store, handToPerson } = dependencies;
  const delivery = await bouncedIn(report, dependencies);
  if (delivery?.channel !== "email") return;
  if (delivery.lane === CUSTOMER_LANE) {
    const status = /^status: *([45]\.\d{1,3}\.\d{1,3})/im.exec(report)?.[1];
    const detail = `A mail to the customer bounced${status ? ` (${status})` : ""}.`;
    await handToPerson(delivery.ticketId, { reason: "undelivered", detail });
  }
  await store.atomically((db) => new Deliveries(db).bounce(delivery.id));
}

async function bouncedIn(
  report: string,
  dependencies: Dependencies,
): Promise<Delivery | undefined> {
  const deliveries = new Deliveries(dependencies.store.db);
  const [id] = DELIVERY_ID.exec(report) ?? [];
  if (id) return deliveries.get(id);
  const [token = ""] = replyTokensIn(report);
  const proof = await checkToken(token, dependencies);
  const lane = proof && { ticketId: proof.ticket.id, channel: "email", lane: CUSTOMER_LANE };
  const delivery = lane && (await deliveries.latest(lane, proof.message.seq));
  return delivery?.seq === proof?.message.seq ? delivery : undefined;
}
