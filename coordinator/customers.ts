import { answerOffer } from "../actions/offer.ts";
import { wordStatus } from "../actions/tell.ts";
import { offerView } from "../actions/view.ts";
import { DeskError } from "../domain/errors.ts";
import type { ReceivedMail } from "../domain/mail.ts";
import { type Offer, STATUS_IN_WORDS, wasAccepted } from "../domain/offer.ts";
import type { Rating, RatingRequest } from "../domain/rating.ts";
import { parseRequest } from "../domain/request.ts";
import { canBeRated, statusOf } from "../domain/ticket.ts";
import { messageView } from "../domain/views.ts";
import {
  type Answer,
  type Caller,
  type ChatRequest,
  type CustomerTicket,
  chatRequestSchema,
  type FeedEvent,
  type ListedTicket,
  type Progress,
} from "../domain/wire.ts";
import { Conversations } from "../store/conversations.ts";
import { followLog } from "../store/follow.ts";
import type { Store } from "../store/store.ts";
import type { StoredTurn } from "../store/ticket-reader.ts";
import { type Uses, voiceOf, type Wording } from "./dependencies.ts";
import { claimMail } from "./guests/claim-mail.ts";
import { moveTicket, signIn } from "./guests/sign-in.ts";
import { handToPerson, PAUSED } from "./messages/escalate.ts";
import { feedEvent } from "./messages/feed.ts";
import { announce, announceOnce } from "./messages/news.ts";
import type { OfferRunner } from "./offers/offer-runner.ts";
import { rate } from "./rate.ts";
import { refuseCircling } from "./remote/relay.ts";
import type { TurnQueue } from "./turn/queue.ts";
import { type OpenerUses, receive, requireOwn } from "./turn/receive.ts";
import type { RequestsInFlight } from "./turn/requests-in-flight.ts";

interface CustomersUses extends Wording, OpenerUses, Uses<"store" | "shop"> {
  runner: OfferRunner;
  turns: TurnQueue;
  requests: RequestsInFlight;
}

/** What a customer can do. Every method refuses a ticket that is not the caller's. */
export class Customers {
  readonly #uses: CustomersUses;

  constructor(uses: CustomersUses) {
    this.#uses = uses;
  }

  /** Once the message is committed its turn runs to the end, whether or not anyone waits for it. */
  async chat(
    caller: Caller,
    request: ChatRequest,
    report?: (progress: Progress) => void,
    /** @internal Apart from the request, since no client may say it. */
    mail?: ReceivedMail,
  ): Promise<Answer> {
    const uses = this.#uses;
    const { messageId = uses.newId("msg"), ...rest } = parseRequest(chatRequestSchema, request);
    const { customerId } = caller;
    const { files, relay } = request;
    if (relay) refuseCircling(uses, relay);
    let received = false;
    const acknowledge = ({ ticketId }: StoredTurn): void => {
      if (!received) report?.({ type: "received", ticketId });
      received = true;
    };
    const storedAnswer = async (): Promise<Answer | undefined> => {
      const turn = await uses.store.tickets.turn(customerId, messageId);
      if (turn) acknowledge(turn);
      return turn?.answer;
    };
    const work = async (store: Store): Promise<Answer> => {
      const turn = await receive({ ...uses, store }, caller, {
        ...rest,
        messageId,
        files,
        mail,
        relay,
      });
      acknowledge(turn);
      const answer =
        turn.answer ??
        (await uses.turns.answer(turn, storedAnswer, report)) ??
        (await storedAnswer());
      if (answer) return answer;
      throw new Error(`Message ${turn.message} of ${turn.ticketId} ended with no answer.`);
    };
    return uses.requests.run({ customerId, messageId }, work, storedAnswer);
  }

  /** Tries the payment before it answers. Accepting again only says where the offer stands. */
  async accept(caller: Caller, ticketId: string, offerId: string): Promise<Answer> {
    await this.#answerOffer(caller, ticketId, offerId, "yes");
    const offer = await this.#uses.runner.carryOut(ticketId, offerId);
    if (!wasAccepted(offer.status)) throw closed(offer);
    return this.#answerAbout(caller, offer, await announceOnce(this.#uses, offer));
  }

  async decline(caller: Caller, ticketId: string, offerId: string): Promise<Answer> {
    const offer = await this.#answerOffer(caller, ticketId, offerId, "no");
    if (offer.status !== "declined") throw closed(offer);
    return this.#answerAbout(caller, offer);
  }

  async ticket(caller: Caller, ticketId: string): Promise<CustomerTicket> {
    const { tickets, ledger } = this.#uses.store;
    const ticket = requireOwn(caller, await tickets.get(ticketId));
    return {
      id: ticket.id,
      status: statusOf(ticket),
      agent: ticket.owner,
      messages: (await tickets.messages(ticketId, 1, ticket.messages)).map(messageView),
      offers: (await ledger.ofTicket(ticketId)).map(offerView),
      canRate: canBeRated(ticket),
      rating: ticket.rating,
      lastEventId: ticket.seq,
    };
  }

  /** Refuses a conversation that is still going on. A later rating replaces an earlier one. */
  rate(caller: Caller, ticketId: string, request: RatingRequest): Promise<Rating> {
    return this.#uses.store.change(ticketId, (log) => {
      requireOwn(caller, log.ticket);
      return rate(log, request);
    });
  }

  /** Latest first, and 100 at most. Those that the caller began by mail become theirs here. */
  async tickets(caller: Caller): Promise<ListedTicket[]> {
    await claimMail(this.#uses, caller);
    const conversations = await new Conversations(this.#uses.store.db).of(caller);
    return conversations.map(({ ticket, lastMessageAt, unread }) => ({
      id: ticket.id,
      subject: ticket.subject,
      status: statusOf(ticket),
      agent: ticket.owner,
      updatedAt: lastMessageAt,
      unread,
    }));
  }

  /** The customer has seen the ticket up to this message, or by default all of it. */
  async markRead(caller: Caller, ticketId: string, message = Infinity): Promise<void> {
    const { store } = this.#uses;
    const { messages } = requireOwn(caller, await store.tickets.get(ticketId));
    await store.atomically((db) =>
      new Conversations(db).markRead(ticketId, Math.min(message, messages)),
    );
  }

  /** Makes a guest's tickets the caller's, and answers what was waiting for that. Returns their ids. */
  signIn(caller: Caller, guest: Caller): Promise<string[]> {
    return signIn(this.#uses, caller, guest);
  }

  /** @internal One step of `signIn`, for a replay. */
  moveTicket(ticketId: string, guest: Caller, to: Caller, takeUp: boolean): Promise<void> {
    return moveTicket(this.#uses, ticketId, guest, to, takeUp);
  }

  /** Gives `listener` each event after `after`, once and in order. Returns the way to stop. */
  async follow(
    caller: Caller,
    ticketId: string,
    after: number,
    listener: (event: FeedEvent) => void,
  ): Promise<() => void> {
    const { store } = this.#uses;
    requireOwn(caller, await store.tickets.get(ticketId));
    let isTheirs = true;
    return followLog(store, ticketId, after, (event) => {
      // A guest's feed can outlast their hold on the ticket.
      if (caller.guest && event.type === "signed_in") isTheirs = false;
      const visible = isTheirs && feedEvent(event);
      if (visible) listener(visible);
    });
  }

  #answerOffer(
    caller: Caller,
    ticketId: string,
    offerId: string,
    answer: "yes" | "no",
  ): Promise<Offer> {
    return this.#uses.store.change(ticketId, async (log, tx) => {
      requireOwn(caller, log.ticket);
      const before = await tx.ledger.get(offerId);
      if (before?.ticketId !== ticketId)
        throw new DeskError("offer_not_found", "There is no such offer.");
      if (answer === "yes" && before.status === "offered" && (await tx.values.pausedBy())) {
        await handToPerson(this.#uses, log, tx, PAUSED);
        return { ...before, status: "expired" };
      }
      await answerOffer(log, tx, offerId, answer);
      const changed = log.appended.find((event) => event.type === "offer_changed");
      const offer = { ...before, ...changed?.change };
      if (changed && !wasAccepted(offer.status)) await announce(this.#uses, log, tx, offer);
      return offer;
    });
  }

  async #answerAbout(caller: Caller, offer: Offer, said?: string): Promise<Answer> {
    const ticket = requireOwn(caller, await this.#uses.store.tickets.get(offer.ticketId));
    return {
      ticketId: ticket.id,
      reply: said ?? wordStatus(offer, voiceOf(this.#uses, ticket)),
      agent: ticket.owner,
      status: statusOf(ticket),
      transfers: [],
      citations: [],
      offers: [offerView(offer)],
      offer: offerView(offer),
    };
  }
}

function closed({ status }: Offer): DeskError {
  return new DeskError(
    "offer_closed",
    `The offer is no longer open: it ${STATUS_IN_WORDS[status]}.`,
  );
}
