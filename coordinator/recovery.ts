import { expireOpenOffer } from "../actions/offers.ts";
import { DAY_MS, HOUR_MS, later } from "../domain/clock.ts";
import { isInFlight, type Offer } from "../domain/offer.ts";
import { HUMAN, offersToFinish, type Ticket } from "../domain/ticket.ts";
import type { KeyedQueue } from "../store/keyed-queue.ts";
import { ifLeaseFree } from "./leased.ts";
import { escalate } from "./messages/escalate.ts";
import { announceOnce } from "./messages/news.ts";
import { DESK, send } from "./messages/send.ts";
import type { Parts } from "./parts.ts";
import { countResume, takeTurnsUpTo, ticketLease } from "./turn/queue.ts";
import type { Attendance } from "./turn/requests-in-flight.ts";

const FIRST_RETRY_MS = 10_000;
const TICKETS_AT_ONCE = 16;
const PENDING_DAYS = 10;

/** How far back in a log to look for an escalation that has been made already. */
const ESCALATIONS_READ = 100;

/** Finishes what a crash or an outage left undone. It runs at the start, and then now and again. */
export class Recovery {
  readonly #parts: Parts;
  readonly #tickets: KeyedQueue;
  readonly #attendance: Attendance;
  /** When the shop may next be asked about each offer that it has left unfinished. */
  readonly #retries = new Map<string, { at: number; waitMs: number }>();

  constructor(parts: Parts, tickets: KeyedQueue, attendance: Attendance) {
    this.#parts = parts;
    this.#tickets = tickets;
    this.#attendance = attendance;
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
    const { tickets } = this.#parts.store;
    const found = await tickets.get(ticketId);
    if (!found || (await this.#isAttended(found))) return;
    const last = found.unanswered.at(-1);
    if (last !== undefined) {
      await this.#onTicket(ticketId, async (parts) => {
        await countResume(parts.store, ticketId, last);
        await takeTurnsUpTo(parts, ticketId, last);
      });
    }
    const ticket = await tickets.get(ticketId);
    for (const offerId of ticket ? offersToFinish(ticket) : []) {
      await this.#resumeOffer(ticketId, offerId);
    }
  }

  /** A request takes the turns before its own as well, so one that is alive is enough. */
  async #isAttended({ id, customerId, unanswered }: Ticket): Promise<boolean> {
    for (const number of unanswered) {
      const [message] = await this.#parts.store.tickets.messages(id, number, number);
      if (message?.type !== "message_received") continue;
      const { messageId } = message;
      if (await this.#attendance.isAttended({ customerId, messageId })) return true;
    }
    return false;
  }

  /** Behind this instance's turns. If another has the ticket, the work is left to a later sweep. */
  async #onTicket(ticketId: string, work: (parts: Parts) => Promise<unknown>): Promise<void> {
    await this.#tickets.run(ticketId, () =>
      ifLeaseFree(this.#parts.store, ticketLease(ticketId), (store) =>
        work({ ...this.#parts, store }),
      ),
    );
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
    await this.#onTicket(ticketId, async (parts) => {
      await announceOnce(parts, offer);
      await escalateIfStuck(parts, offer);
    });
  }
}

/** A refund that the shop leaves pending for too long goes to a person, once. */
async function escalateIfStuck(parts: Parts, offer: Offer): Promise<void> {
  const { id, ticketId, status, payingAt } = offer;
  const longAgo = later(parts.clock.now(), -PENDING_DAYS * DAY_MS);
  if (status !== "pending" || !payingAt || payingAt >= longAgo) return;
  const detail = `Refund ${id} has been pending for over ${PENDING_DAYS} days. Ask the payment provider why: do not pay it by hand.`;
  await parts.store.change(ticketId, async (log, tx) => {
    const earlier = await tx.tickets.latest(ticketId, ["escalated"], ESCALATIONS_READ);
    const known = earlier.some((it) => it.type === "escalated" && it.escalation.detail === detail);
    const pending = log.ticket.money.some((it) => it.offerId === id && it.status === "pending");
    if (known || !pending || log.ticket.owner === HUMAN) return;
    const text = await escalate(parts, log, tx, { reason: "shop_unavailable", detail });
    send(log, [{ ...DESK, text }]);
  });
}
