import { isDeepStrictEqual } from "node:util";
import { type Action, type Quote, refuse } from "../../actions/action.ts";
import { describe, topicOf } from "../../actions/list.ts";
import { answerOffer, isOvertaken, offerOf, quote } from "../../actions/offer.ts";
import { offersAsked } from "../../domain/events.ts";
import { type Consent, readConsent } from "../../domain/intent/consent.ts";
import { canAnswer, ownWords } from "../../domain/mail.ts";
import type { Offer, Proposal, Terms } from "../../domain/offer.ts";
import { HUMAN, shopCustomerOf, type Ticket } from "../../domain/ticket.ts";
import { customerPhotos } from "../../filters/files.ts";
import { type OfferSource, proposalSource } from "../../filters/source.ts";
import type { Uses } from "../dependencies.ts";
import { EXPLANATIONS } from "../messages/escalate.ts";
import type { OfferRunner } from "../offers/offer-runner.ts";
import type { Received } from "./opening.ts";
import type { Outcomes } from "./outcomes.ts";
import type { Records } from "./records.ts";
import type { TurnLog } from "./turn-log.ts";

const OFFERS_A_REPLY = 10;
const ASKING_MESSAGES = 2;

type OffersUses = Uses<"store" | "settings" | "languages" | "clock"> & { runner: OfferRunner };

interface TurnParts {
  message: Received;
  messages: readonly Received[];
  log: TurnLog;
  records: Records;
  outcomes: Outcomes;
}

/** A turn's part in the lifecycle: it quotes and proposes offers, and takes the answer to the last ones. */
export class TurnOffers {
  readonly #uses: OffersUses;
  readonly #turn: TurnParts;
  #consent: Promise<Consent> | undefined;

  constructor(uses: OffersUses, turn: TurnParts) {
    this.#uses = uses;
    this.#turn = turn;
  }

  /** The desk's yes-or-no question, if this message is the very next thing said after it. */
  get question(): Ticket["question"] {
    const { question } = this.#turn.log.ticket;
    const { messages } = this.#turn;
    if (!question || question.message + 1 !== messages[0]?.number) return undefined;
    return messages.every((it) => canAnswer(it, question.message)) ? question : undefined;
  }

  /** The offers that the question was about, as they stand now. */
  async asked(): Promise<Offer[]> {
    const known = await this.#turn.records.offers();
    const find = async (id: string): Promise<Offer | undefined> =>
      known.find((it) => it.id === id) ?? this.#uses.store.ledger.get(id);
    const offers = await Promise.all(offersAsked(this.question).map(find));
    return offers.filter((offer) => offer !== undefined);
  }

  /** How the message answers the question. A yes that names something else is no consent. */
  consent(): Promise<Consent> {
    this.#consent ??= this.#readConsent();
    return this.#consent;
  }

  async quote<Request>(action: Action<Terms, Request>, request: Request): Promise<Quote> {
    const { store, settings, clock } = this.#uses;
    const { log, records } = this.#turn;
    const account = await records.account();
    // The ledger is read after the shop, so that it holds each payment that the shop shows.
    if (account.charges.some(({ refundedAmount }) => refundedAmount > 0)) records.forgetOffers();
    const verdict = await quote(action, request, {
      account,
      offers: await records.offers(),
      alongside: this.#proposed(),
      policy: settings,
      said: records.conversation.flatMap((it) => (it.type === "message_received" ? it.text : [])),
      lacksPhoto: customerPhotos(records.conversation).length === 0,
      now: clock.now(),
      ledger: store.ledger,
      ticketId: log.ticket.id,
      customerId: shopCustomerOf(log.ticket) ?? log.ticket.customerId,
      backEnd: records.backEnd,
    });
    const asks = verdict.kind === "escalation" && settings.handover === "ask";
    return asks ? refuse(EXPLANATIONS[verdict.reason]) : verdict;
  }

  /** Adds an offer to the reply. Returns false if it cannot stand beside those already there. */
  propose(proposal: Proposal): boolean {
    const others = this.#proposed();
    if (others.some(({ terms }) => isDeepStrictEqual(terms, proposal.terms))) return true;
    if (others.length >= OFFERS_A_REPLY || isOvertaken(this.#asAccepted(proposal), others)) {
      return false;
    }
    this.#turn.outcomes.add({ kind: "offer", proposal });
    return true;
  }

  /** What this reply will offer or quote, as offers that are open. */
  inThisReply(): Offer[] {
    const { log, outcomes } = this.#turn;
    const decided = [...outcomes.of("offer"), ...outcomes.of("quote")];
    return decided.map(({ proposal }) => offerOf("", log.ticket, proposal, this.#uses.clock.now()));
  }

  /** The same, as a model reads them. */
  sources(): OfferSource[] {
    return this.inThisReply().map((it) => proposalSource(describe(it), this.#turn.records.style));
  }

  /** Records the customer's answer to each offer, and after a yes tries to carry it out. */
  async answer(offerIds: readonly string[], answer: "yes" | "no"): Promise<Offer[]> {
    const { log, outcomes, records } = this.#turn;
    const offers: Offer[] = [];
    // One at a time, so that each meets the approval limits with the earlier ones counted once.
    for (const offerId of offerIds) {
      await log.act((ticketLog, tx) => answerOffer(ticketLog, tx, offerId, answer));
      outcomes.add({ kind: "report", offerId });
      offers.push(await this.#uses.runner.carryOut(log.ticket.id, offerId));
      records.forgetAccount();
      records.forgetOffers();
    }
    return offers;
  }

  async #readConsent(): Promise<Consent> {
    if (!this.question) return "none";
    const { message, records, log } = this.#turn;
    const { languages } = this.#uses;
    const earlier = records.conversation.filter(
      ({ type, number }) => type === "message_received" && !log.ticket.unanswered.includes(number),
    );
    const askedAs = earlier
      .slice(-ASKING_MESSAGES)
      .map(({ text }) => text)
      .join("\n");
    const translated = log.ticket.language !== languages[0].code && { askedAs };
    const needsFirmYes = log.ticket.owner === HUMAN;
    const offered = { ...topicOf(await this.asked()), ...translated, needsFirmYes };
    const own = ownWords(message.text);
    if (own !== message.text && readConsent(own, languages, offered) === "none") return "none";
    const consent = readConsent(message.text, languages, offered);
    if (consent !== "opens_with_yes" || needsFirmYes) return consent;
    // Only a yes that says more can name other goods, so only then is the shop asked for theirs.
    const { orders, subscriptions } = await records.account();
    const owned = [
      ...orders.flatMap(({ items }) => items.map(({ name }) => name)),
      ...subscriptions.map(({ plan }) => plan),
    ];
    return readConsent(message.text, languages, { ...offered, owned });
  }

  #proposed(): Offer[] {
    return this.#turn.outcomes.of("offer").map(({ proposal }) => this.#asAccepted(proposal));
  }

  #asAccepted(proposal: Proposal): Offer {
    const offer = offerOf("", this.#turn.log.ticket, proposal, this.#uses.clock.now());
    return { ...offer, status: "accepted", acceptedAt: offer.offeredAt };
  }
}
