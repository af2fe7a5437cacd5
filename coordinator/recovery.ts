import { HOUR_MS } from "../domain/clock.ts";
import { isInFlight } from "../domain/offer.ts";
import { offersToFinish } from "../domain/ticket.ts";
import { expireOpenOffer } from "../refunds/offers.ts";
import type { KeyedQueue } from "./keyed-queue.ts";
import { announceOnce } from "./news.ts";
import type { Parts } from "./parts.ts";
import { takeTurnsUpTo } from "./turns.ts";

const FIRST_RETRY_MS = 10_000;
const TICKETS_AT_ONCE = 16;

/** Finishes what a crash or an outage left undone. It runs at the start, and then now and again. */
export class Recovery {
  readonly #parts: Parts;
  readonly #tickets: KeyedQueue;
  /** When the shop may next be asked about each offer that it has left unfinished. */
  readonly #retries = new Map<string, { at: number; waitMs: number }>();

  constructor(parts: Parts, tickets: KeyedQueue) {
    this.#parts = parts;
    this.#tickets = tickets;
  }

  async sweep(): Promise<void> {
    const { store, clock, logger } = this.#parts;
    const waiting = (await store.tickets.unfinished()).values();
    const work = async (): Promise<void> => {
      for (const ticketId of waiting) {
        await this.#finish(ticketId).catch((err: unknown) =>
          logger.error({ err, ticketId }, "a ticket could not be recovered"),
        );
      }
    };
    await Promise.all(Array.from({ length: TICKETS_AT_ONCE }, work));

    const lapsed = await store.ledger.lapsed(clock.now().toISOString());
    await Promise.all(
      lapsed.map(({ id, ticketId }) =>
        store.change(ticketId, (log) => {
          if (log.ticket.openOfferId === id) expireOpenOffer(log, "timed_out");
        }),
      ),
    );
  }

  async #finish(ticketId: string): Promise<void> {
    if (this.#tickets.isBusy(ticketId)) return;
    await this.#tickets.run(ticketId, () => this.#resumeTurns(ticketId));
    const ticket = await this.#parts.store.tickets.get(ticketId);
    for (const offerId of ticket ? offersToFinish(ticket) : []) {
      await this.#resumeOffer(ticketId, offerId);
    }
  }

  async #resumeTurns(ticketId: string): Promise<void> {
    const unanswered = await this.#parts.store.change(ticketId, (log) => {
      const [message] = log.ticket.unanswered;
      if (message !== undefined) log.append({ type: "turn_resumed", message });
      return log.ticket.unanswered;
    });
    await takeTurnsUpTo(this.#parts, ticketId, unanswered.at(-1) ?? 0);
  }

  async #resumeOffer(ticketId: string, offerId: string): Promise<void> {
    const now = this.#parts.clock.now().getTime();
    const retry = this.#retries.get(offerId);
    if (retry && retry.at > now) return;
    const offer = await this.#parts.settle(ticketId, offerId);
    if (offer.status === "accepted" || isInFlight(offer.status)) {
      const waitMs = retry ? Math.min(2 * retry.waitMs, HOUR_MS) : FIRST_RETRY_MS;
      this.#retries.set(offerId, { at: now + waitMs, waitMs });
    } else {
      this.#retries.delete(offerId);
    }
    // Behind any turn in progress, which may be about to give the same news itself.
    await this.#tickets.run(ticketId, () => announceOnce(this.#parts, offer));
  }
}
