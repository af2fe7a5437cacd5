import {
  carryOut,
  type Executor,
  findReversal,
  followUp,
  type Settlement,
  settleByHand,
} from "../../actions/carry-out.ts";
import type { BackEnd } from "../../domain/back-end.ts";
import type { Offer } from "../../domain/offer.ts";
import { KeyedQueue } from "../../store/keyed-queue.ts";
import { LeaseLost } from "../../store/postgres/leases.ts";
import type { Uses } from "../dependencies.ts";
import { fenceBackEnd, withLease } from "../leased.ts";
import { ensureTicket, type OpenerUses } from "../turn/receive.ts";
import { logAnswers } from "./log-answers.ts";

type RunnerUses = OpenerUses & Uses<"store" | "settings" | "logger">;

/** Runs the steps of accepted offers: one at a time for each offer, here and on any other instance. */
export class OfferRunner {
  /** Its answers are not logged. */
  readonly backEnd: BackEnd;
  readonly #uses: RunnerUses;
  readonly #queue = new KeyedQueue();

  constructor(uses: RunnerUses, backEnd: BackEnd) {
    this.backEnd = backEnd;
    this.#uses = uses;
  }

  /** Takes an accepted offer as far as it can go now. */
  carryOut(ticketId: string, offerId: string): Promise<Offer> {
    return this.#run(ticketId, offerId, (executor) => carryOut(executor, offerId));
  }

  settleByHand({ ticketId, id }: Offer, settlement: Settlement): Promise<Offer> {
    return this.#run(ticketId, id, (executor) => settleByHand(executor, id, settlement));
  }

  /** Asks the shop again. The ticket may be long deleted: a change of its word opens it anew. */
  async followUp(offer: Offer): Promise<Offer | undefined> {
    const { ticketId, id, customerId } = offer;
    if (!(await this.#uses.store.tickets.get(ticketId))) {
      if (!(await findReversal(this.backEnd, offer))) return undefined;
      await ensureTicket(this.#uses, ticketId, { customerId });
    }
    return this.#run(ticketId, id, (executor) => followUp(executor, id));
  }

  /** The back end, for work outside a turn. An answer shares the commit of what follows from it. */
  loggedOn(ticketId: string, store = this.#uses.store): BackEnd {
    return logAnswers(this.backEnd, (toEvent) => {
      store
        .change(ticketId, (log) => log.append(toEvent(log.ticket)))
        .catch((err: unknown) => {
          if (err instanceof LeaseLost) return;
          this.#uses.logger.error({ err, ticketId }, "a shop's answer was not logged");
        });
    });
  }

  idle(): Promise<void> {
    return this.#queue.idle();
  }

  #run(
    ticketId: string,
    offerId: string,
    step: (executor: Executor) => Promise<Offer>,
  ): Promise<Offer> {
    const policy = this.#uses.settings;
    return this.#queue.run(offerId, () =>
      withLease(this.#uses.store, `offer ${offerId}`, (store, lease) =>
        step({ store, policy, backEnd: fenceBackEnd(this.loggedOn(ticketId, store), lease) }),
      ),
    );
  }
}
