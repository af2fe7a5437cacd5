import { recheck, type SettlementParts, settle } from "../actions/settlement.ts";
import type { Offer } from "../domain/offer.ts";
import { KeyedQueue } from "../store/keyed-queue.ts";
import { Customers } from "./customers.ts";
import { fenceShop, withLease } from "./leased.ts";
import { announceOnce } from "./messages/news.ts";
import { guardShop } from "./offers/guarded-shop.ts";
import { shopFor } from "./offers/shop-answers.ts";
import { Operators } from "./operators/operators.ts";
import type { Parts } from "./parts.ts";
import { Recovery } from "./recovery.ts";
import { recheckTicketless } from "./ticketless-refund.ts";
import { Attendance } from "./turn/requests-in-flight.ts";

export interface Coordinator {
  parts: Parts;
  customers: Customers;
  operators: Operators;
  /** Finishes the turns, payments and news that a crash or an outage left undone. */
  recover(): Promise<void>;
  /** The payment provider has news of this refund: asks for it, and tells the customer. */
  recheckRefund(refundId: string): Promise<void>;
  /** How many messages this instance is answering. `limits.turnsInFlight` caps it. */
  turnsInFlight(): number;
  /** Resolves once no turn or payment is in progress. */
  idle(): Promise<void>;
}

export function createCoordinator(given: Omit<Parts, "settle">): Coordinator {
  const { store, settings, logger } = given;
  const tickets = new KeyedQueue();
  const offers = new KeyedQueue();
  const shop = guardShop(given.shop, settings.limits.shopTimeoutMs, logger);
  const parts: Parts = {
    ...given,
    shop,
    settle: (ticketId, offerId) => onOffer(ticketId, offerId, settle),
  };
  const attendance = new Attendance(parts);
  const recovery = new Recovery(parts, tickets, attendance);

  /** One step at a time for each offer, here and on any other instance. */
  function onOffer(
    ticketId: string,
    offerId: string,
    step: (parts: SettlementParts, offerId: string) => Promise<Offer>,
  ): Promise<Offer> {
    return offers.run(offerId, () =>
      withLease(store, `offer ${offerId}`, (fenced, lease) => {
        const logged = shopFor({ ...parts, store: fenced }, ticketId);
        const policy = settings.refunds;
        return step({ store: fenced, shop: fenceShop(logged, lease), policy }, offerId);
      }),
    );
  }

  return {
    parts,
    customers: new Customers(parts, tickets, attendance),
    operators: new Operators(parts),
    recover: () => recovery.sweep(),
    async recheckRefund(refundId): Promise<void> {
      const refund = await store.ledger.get(refundId);
      if (!refund) return;
      if (!(await store.tickets.get(refund.ticketId))) return recheckTicketless(parts, refund);
      await announceOnce(parts, await onOffer(refund.ticketId, refundId, recheck));
    },
    turnsInFlight: () => attendance.inFlight,
    async idle(): Promise<void> {
      await attendance.idle();
      await tickets.idle();
      await offers.idle();
    },
  };
}
