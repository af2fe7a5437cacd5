import { recheck, type SettlementParts, settle } from "../refunds/settlement.ts";
import { Customers } from "./customers.ts";
import { guardShop } from "./guarded-shop.ts";
import { KeyedQueue } from "./keyed-queue.ts";
import { announceOnce } from "./news.ts";
import { Operators } from "./operators.ts";
import type { Parts } from "./parts.ts";
import { Recovery } from "./recovery.ts";
import { shopFor } from "./shop-answers.ts";

export interface Coordinator {
  parts: Parts;
  customers: Customers;
  operators: Operators;
  /** Finishes the turns, payments and news that a crash or an outage left undone. */
  recover(): Promise<void>;
  /** The payment provider has news of this refund: asks for it, and tells the customer. */
  recheckRefund(refundId: string): Promise<void>;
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
    settle: (ticketId, offerId) => offers.run(offerId, () => settle(settling(ticketId), offerId)),
  };
  const settling = (ticketId: string): SettlementParts => ({
    store,
    shop: shopFor(parts, ticketId),
    policy: settings.refunds,
  });
  const recovery = new Recovery(parts, tickets);
  return {
    parts,
    customers: new Customers(parts, tickets),
    operators: new Operators(parts),
    recover: () => recovery.sweep(),
    async recheckRefund(refundId): Promise<void> {
      const ticketId = (await store.ledger.get(refundId))?.ticketId;
      if (ticketId === undefined) return;
      const refund = await offers.run(refundId, () => recheck(settling(ticketId), refundId));
      await announceOnce(parts, refund);
    },
    async idle(): Promise<void> {
      await tickets.idle();
      await offers.idle();
    },
  };
}
