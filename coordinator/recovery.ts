import { findReversal } from "../actions/carry-out.ts";
import { expireOffers } from "../actions/offer.ts";
import { DAY_MS, HOUR_MS, later } from "../domain/clock.ts";
import { isInFlight, type Offer } from "../domain/offer.ts";
import { HUMAN, offersToFinish, type Ticket } from "../domain/ticket.ts";
import type { Uses, Wording } from "./dependencies.ts";
import { handToPerson } from "./messages/escalate.ts";
import { announceOnce } from "./messages/news.ts";
import type { OfferRunner } from "./offers/offer-runner.ts";
import type { TurnQueue } from "./turn/queue.ts";
import type { RequestsInFlight } from "./turn/requests-in-flight.ts";

const FIRST_RETRY_MS = 10_000;
const TICKETS_AT_ONCE = 16;
const PENDING_DAYS = 10;

/** For how long the shop is asked, once an hour, whether an offer that was given up went through. */
const WATCHED_DAYS = 45;

/** How far back in a log to look for an escalation that has been made already. */
const ESCALATIONS_READ = 100;

interface RecoveryUses extends Wording, Uses<"store" | "clock" | "logger"> {
  runner: OfferRunner;
  turns: TurnQueue;
  requests: RequestsInFlight;
}

/** Finishes what a crash or an outage left undone. It runs at the start, and then now and again. */
export class Recovery {
  readonly #uses: RecoveryUses;
  /** When the shop may next be asked about each offer that it has left unfinished. */
  readonly #retries = new Map<string, { at: number; waitMs: number }>();
  #nextLookAtGivenUp = 0;

  constructor(uses: RecoveryUses) {
    this.#uses = uses;
  }

  async sweep(): Promise<void> {
    const { store, clock, logger } = this.#uses;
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
        store.change(ticketId, (log) => expireOffers(log, "timed_out", [id])),
      ),
    );
    await this.#lookAtGivenUp();
  }

  /** Asks the shop about an offer again, and tells the customer if its word has changed. */
  async followUp(offer: Offer): Promise<void> {
    const followed = await this.#uses.runner.followUp(offer);
    if (followed) await announceOnce(this.#uses, followed);
  }

  async #lookAtGivenUp(): Promise<void> {
    const { store, clock, runner, logger } = this.#uses;
    const now = clock.now();
    if (now.getTime() < this.#nextLookAtGivenUp) return;
    this.#nextLookAtGivenUp = now.getTime() + HOUR_MS;
    for (const offer of await store.ledger.givenUp(later(now, -WATCHED_DAYS * DAY_MS))) {
      // The first look is not logged, or the ticket would gain an event an hour.
      await findReversal(runner.backEnd, offer)
        .then((found) => found && this.followUp(offer))
        .catch((err: unknown) => logger.warn({ err, offerId: offer.id }, "a look-up failed"));
    }
  }

  async #finish(ticketId: string): Promise<void> {
    const { store, turns } = this.#uses;
    if (turns.isBusy(ticketId)) return;
    const found = await store.tickets.get(ticketId);
    if (!found || (await this.#hasLiveRequest(found))) return;
    const last = found.unanswered.at(-1);
    if (last !== undefined) await turns.resume(ticketId, last);
    const ticket = await store.tickets.get(ticketId);
    for (const offerId of ticket ? offersToFinish(ticket) : []) {
      await this.#resumeOffer(ticketId, offerId);
    }
  }

  /** A request takes the turns before its own as well, so one that is alive is enough. */
  async #hasLiveRequest({ id, customerId, unanswered }: Ticket): Promise<boolean> {
    const { store, requests } = this.#uses;
    for (const number of unanswered) {
      const [message] = await store.tickets.messages(id, number, number);
      if (message?.type !== "message_received") continue;
      if (await requests.has({ customerId, messageId: message.messageId })) return true;
    }
    return false;
  }

  async #resumeOffer(ticketId: string, offerId: string): Promise<void> {
    const { clock, runner, turns } = this.#uses;
    const now = clock.now().getTime();
    const retry = this.#retries.get(offerId);
    if (retry && retry.at > now) return;
    const offer = await runner.carryOut(ticketId, offerId);
    if (offer.status === "accepted" || isInFlight(offer.status)) {
      const waitMs = retry ? Math.min(2 * retry.waitMs, HOUR_MS) : FIRST_RETRY_MS;
      this.#retries.set(offerId, { at: now + waitMs, waitMs });
    } else {
      this.#retries.delete(offerId);
    }
    // Behind any turn in progress, which may be about to give the same news itself.
    await turns.between(ticketId, async (store) => {
      await announceOnce({ ...this.#uses, store }, offer);
      await escalateIfStuck({ ...this.#uses, store }, offer);
    });
  }
}

/** A refund that the shop leaves pending for too long goes to a person, once. */
async function escalateIfStuck(
  uses: Wording & Uses<"store" | "clock">,
  offer: Offer,
): Promise<void> {
  const { id, ticketId, status, payingAt } = offer;
  const longAgo = later(uses.clock.now(), -PENDING_DAYS * DAY_MS);
  if (status !== "pending" || !payingAt || payingAt >= longAgo) return;
  const detail = `Refund ${id} has been pending for over ${PENDING_DAYS} days. Ask the payment provider why: do not pay it by hand.`;
  await uses.store.change(ticketId, async (log, tx) => {
    const earlier = await tx.tickets.latest(ticketId, ["escalated"], ESCALATIONS_READ);
    const known = earlier.some((it) => it.type === "escalated" && it.escalation.detail === detail);
    const pending = log.ticket.money.some((it) => it.offerId === id && it.status === "pending");
    if (known || !pending || log.ticket.owner === HUMAN) return;
    await handToPerson(uses, log, tx, { reason: "shop_unavailable", detail });
  });
}
