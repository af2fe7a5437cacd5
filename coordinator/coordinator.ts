import { settle } from "../refunds/settlement.ts";
import { Customers } from "./customers.ts";
import { guardShop } from "./guarded-shop.ts";
import { KeyedQueue } from "./keyed-queue.ts";
import { Operators } from "./operators.ts";
import type { Parts } from "./parts.ts";
import { Recovery } from "./recovery.ts";
import { shopFor } from "./shop-answers.ts";

export interface Coordinator {
  customers: Customers;
  operators: Operators;
  /** Finishes the turns, payments and news that a crash or an outage left undone. */
  recover(): Promise<void>;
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
    settle(ticketId, offerId) {
      const settling = { store, shop: shopFor(parts, ticketId), policy: settings.refunds };
      return offers.run(offerId, () => settle(settling, offerId));
    },
  };
  const recovery = new Recovery(parts, tickets);
  return {
    customers: new Customers(parts, tickets),
    operators: new Operators(parts),
    recover: () => recovery.sweep(),
    async idle(): Promise<void> {
      await tickets.idle();
      await offers.idle();
    },
  };
}
