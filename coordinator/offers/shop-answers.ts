import { createHash } from "node:crypto";
import type { ShopAnswered } from "../../domain/events.ts";
import type { Account, Shop } from "../../domain/shop.ts";
import type { Ticket } from "../../domain/ticket.ts";
import { LeaseLost } from "../../store/postgres/leases.ts";
import type { Parts } from "../parts.ts";

/** Makes the event for an answer, given the ticket that it is about to be logged on. */
export type ToEvent = (ticket: Ticket) => ShopAnswered;

/** The shop, for work on a ticket outside a turn. An answer shares the commit of what follows from it. */
export function shopFor(
  { shop, store, logger }: Pick<Parts, "shop" | "store" | "logger">,
  ticketId: string,
): Shop {
  return logAnswers(shop, (toEvent) => {
    store
      .change(ticketId, (log) => log.append(toEvent(log.ticket)))
      .catch((err: unknown) => {
        if (!(err instanceof LeaseLost))
          logger.error({ err, ticketId }, "a shop's answer was not logged");
      });
  });
}

/** A shop whose answers are logged, so that a ticket can be replayed without it. */
export function logAnswers(shop: Shop, log: (toEvent: ToEvent) => void): Shop {
  const type = "shop_answered";
  async function logged<T>(
    call: keyof Shop,
    asking: Promise<T>,
    describe: (answer: T, ticket: Ticket) => Partial<ShopAnswered> = (answer) => ({ answer }),
  ): Promise<T> {
    try {
      const answer = await asking;
      log((ticket) => ({ type, call, ...describe(answer, ticket) }));
      return answer;
    } catch (error) {
      log(() => ({ type, call, failed: true }));
      throw error;
    }
  }
  return {
    account: (customerId) => logged("account", shop.account(customerId), describeAccount),
    refund: (write) => logged("refund", shop.refund(write)),
    findRefund: (write) => logged("findRefund", shop.findRefund(write)),
    cancelOrder: (write) => logged("cancelOrder", shop.cancelOrder(write)),
    cancelSubscription: (write) => logged("cancelSubscription", shop.cancelSubscription(write)),
  };
}

/** The customer's name and address stay out, and an account that has not changed is not repeated. */
function describeAccount(
  { customer: _, ...records }: Account,
  ticket: Ticket,
): Partial<ShopAnswered> {
  const digest = createHash("sha256")
    .update(JSON.stringify(records))
    .digest("base64url")
    .slice(0, 22);
  return digest === ticket.accountDigest ? { digest } : { digest, answer: records };
}
