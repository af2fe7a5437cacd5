import { expireOffers } from "../actions/offer.ts";
import { joinBackEnd } from "../domain/back-end.ts";
import type { Shop } from "../domain/shop.ts";
import { HUMAN } from "../domain/ticket.ts";
import type { Caller } from "../domain/wire.ts";
import { Files } from "./attachments/files.ts";
import { Customers } from "./customers.ts";
import type { Dependencies } from "./dependencies.ts";
import { type Cause, handToPerson } from "./messages/escalate.ts";
import { guardBackEnd } from "./offers/guard-back-end.ts";
import { OfferRunner } from "./offers/offer-runner.ts";
import { Operators } from "./operators/operators.ts";
import { Recovery } from "./recovery.ts";
import { withMark } from "./remote/relay.ts";
import { TurnQueue } from "./turn/queue.ts";
import { ensureTicket } from "./turn/receive.ts";
import { RequestsInFlight } from "./turn/requests-in-flight.ts";

export interface Coordinator {
  customers: Customers;
  operators: Operators;
  files: Files;
  /** The shop, with its answers timed and checked. */
  shop: Shop;
  /** For a channel, which has its own id for a conversation. An open ticket is left as it is. */
  openTicket(ticketId: string, caller: Caller): Promise<void>;
  /** For a channel that cannot read a message or deliver one. A person keeps a ticket that they have. */
  handToPerson(ticketId: string, cause: Cause): Promise<void>;
  /** Finishes the turns, payments and news that a crash or an outage left undone. */
  recover(): Promise<void>;
  /** The payment provider has news of this refund: asks for it, and tells the customer. */
  recheckRefund(refundId: string): Promise<void>;
  /** How many messages this instance is answering. `limits.turnsInFlight` caps it. */
  turnsInFlight(): number;
  /** Resolves once no turn or payment is in progress. */
  idle(): Promise<void>;
}

export function createCoordinator({ shop, customActions, ...uses }: Dependencies): Coordinator {
  const { store, settings, logger } = uses;
  const backEnd = guardBackEnd(
    joinBackEnd(shop, customActions),
    settings.limits.shopTimeoutMs,
    logger,
  );
  const runner = new OfferRunner(uses, backEnd);
  const askRemote = uses.askRemote && withMark(uses.askRemote, store);
  const turns = new TurnQueue({ ...uses, askRemote, runner });
  const requests = new RequestsInFlight(uses);
  const recovery = new Recovery({ ...uses, runner, turns, requests });
  return {
    customers: new Customers({ ...uses, shop: backEnd, runner, turns, requests }),
    operators: new Operators({ ...uses, runner, turns }),
    files: new Files(uses),
    shop: backEnd,
    openTicket: (ticketId, caller) => ensureTicket(uses, ticketId, caller),
    handToPerson: (ticketId, cause) =>
      store.change(ticketId, async (log, tx) => {
        const withPerson = log.ticket.owner === HUMAN && !log.ticket.resolved;
        if (!withPerson) await handToPerson(uses, log, tx, cause);
        // An offer can stay open beside an escalation, and this one may never have been seen.
        else if (cause.reason === "undelivered")
          expireOffers(log, "ticket_moved", log.ticket.openOffers);
      }),
    recover: () => recovery.sweep(),
    async recheckRefund(refundId): Promise<void> {
      const refund = await store.ledger.get(refundId);
      if (refund) await recovery.followUp(refund);
    },
    turnsInFlight: () => requests.size,
    async idle(): Promise<void> {
      await requests.idle();
      await turns.idle();
      await runner.idle();
    },
  };
}
