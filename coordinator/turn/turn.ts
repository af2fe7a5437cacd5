import { answerOffer } from "../../actions/offers.ts";
import type { Conclusion } from "../../agents/context.ts";
import type { Citation, Section } from "../../domain/articles.ts";
import type { EventBody, EventOf } from "../../domain/events.ts";
import type { Consent } from "../../domain/intent.ts";
import type { Language } from "../../domain/language.ts";
import type { Offer, OfferStatus } from "../../domain/offer.ts";
import { findMentions, type Reference, referenceTo } from "../../domain/reference.ts";
import { type Account, EMPTY_ACCOUNT } from "../../domain/shop.ts";
import { apply, type Ticket, withRefs } from "../../domain/ticket.ts";
import type { Progress } from "../../domain/wire.ts";
import type { TicketLog, Transaction } from "../../store/transaction.ts";
import { ClaimLost, Slipped } from "../interruptions.ts";
import { logAnswers } from "../offers/shop-answers.ts";
import { languageOf, type Parts } from "../parts.ts";
import { checkReply, takeCitations } from "../reply-check/reply-check.ts";
import { Budget } from "./budget.ts";

/** Something that the turn has to tell the customer. None of it is said before the exit commits. */
export type Outcome =
  | Conclusion
  | {
      kind: "reply";
      text: string;
      citations: Citation[];
      /** It asks the customer something, so the next message belongs to this agent. */
      asks?: boolean;
      /** It leaves a question unanswered. */
      partial?: boolean;
      /** The supervisor put it together. */
      researched?: boolean;
    }
  | { kind: "report"; offerId: string }
  | { kind: "phrase"; name: "greeting" | "personDeclined" | "oneAtATime" }
  | { kind: "goodbye" };

/** A model's prose, with the articles that it had read. */
export interface Written {
  text: string;
  sections: Section[];
  /** The records that it names, once it has been vetted. */
  mentions?: Reference[];
}

type Work<T> = (log: TicketLog, tx: Transaction) => T | Promise<T>;

/** The work on one customer message, and its claim on the ticket. */
export class Turn {
  readonly parts: Parts;
  readonly message: EventOf<"message_received">;
  readonly language: Language;
  readonly budget: Budget;
  /** Set on work for an operator, which has a budget of its own and says nothing to the customer. */
  readonly briefing: true | undefined;
  readonly outcomes: (Outcome & { by: string })[] = [];
  /** Tells whoever is waiting for this turn how it is going. */
  report: (progress: Progress) => void = () => {};
  /** As last committed, with the noted events applied. */
  ticket: Ticket;
  /** How the message answers the desk's question. Step 2 reads it. */
  consent: Consent = "none";
  readonly #takeovers: number;
  readonly #startedAt = performance.now();
  readonly #controller = new AbortController();
  #noted: (EventBody & { at: string })[] = [];
  #account: Promise<Account> | undefined;

  constructor(
    parts: Parts,
    ticket: Ticket,
    message: EventOf<"message_received">,
    { briefing }: { briefing?: true } = {},
  ) {
    const { modelCallsPerTurn, tokensPerTicket } = parts.settings.limits;
    this.parts = parts;
    this.ticket = ticket;
    this.message = message;
    this.language = languageOf(parts, ticket);
    this.briefing = briefing;
    this.budget = new Budget({
      calls: modelCallsPerTurn - (briefing ? 0 : ticket.turn.modelCalls),
      tokens: tokensPerTicket - (briefing ? 0 : ticket.tokens),
    });
    this.#takeovers = ticket.takeovers;
  }

  /** Aborts at the deadline, at a takeover and at the exit. */
  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  abort(reason: Error): void {
    this.#controller.abort(reason);
  }

  /** How long it is until this share of the turn's time has passed. */
  msUntil(share: number): number {
    const elapsed = performance.now() - this.#startedAt;
    return Math.max(0, this.parts.settings.limits.turnTimeoutMs * share - elapsed);
  }

  /** False if a person has had the ticket since the turn began, even one who gave it back. */
  holds(ticket: Ticket): boolean {
    return ticket.takeovers === this.#takeovers;
  }

  /** Logs something that changes nothing outside. It is written with the turn's next commit. */
  note(body: EventBody): void {
    const event = { ...body, at: this.parts.clock.now().toISOString() };
    this.#noted.push(event);
    this.ticket = apply(this.ticket, { ...event, seq: this.ticket.seq + 1 });
  }

  /** Marks sources as what the ticket is about, so that they travel with every transfer. */
  establish(refs: Reference[]): void {
    const known = this.ticket.refs;
    if (withRefs(known, refs).join() !== known.join()) {
      this.note({ type: "references_established", refs });
    }
  }

  decide(outcome: Outcome): void {
    this.signal.throwIfAborted();
    this.outcomes.push({ ...outcome, by: this.ticket.owner });
  }

  /** The check that a model's words must pass to reach the customer. It throws the slip that it finds. */
  async vet(written: Written): Promise<Written> {
    const { ticket, parts } = this;
    // Only if the turn has read it: an agent that saw no record has no record to speak of.
    const account = (await this.#account?.catch(() => undefined)) ?? EMPTY_ACCOUNT;
    const agents = parts.roster.agents.map(({ name }) => name);
    const facts = {
      ticket,
      account,
      agents,
      sections: written.sections,
      offers: await this.offers(),
    };
    const slip = checkReply(written.text, facts, parts.languages);
    if (slip) throw new Slipped(slip);
    return { ...written, mentions: findMentions(account, written.text).map(referenceTo) };
  }

  /** Takes vetted words as a reply. */
  reply({ text, sections, mentions = [] }: Written): void {
    // A reply about one record settles what the ticket is about. A list of choices does not.
    if (mentions.length === 1) this.establish(mentions);
    this.decide({ kind: "reply", ...takeCitations(text, sections), asks: text.includes("?") });
  }

  /** Commits `work` only if the turn still holds the ticket. */
  act<T>(work: Work<T>): Promise<T> {
    return this.commit((log, tx) => {
      this.signal.throwIfAborted();
      if (!this.holds(log.ticket)) throw new ClaimLost();
      return work(log, tx);
    });
  }

  /** Commits what has been noted, and then `work`, whoever holds the ticket. */
  commit<T>(work: Work<T>): Promise<T> {
    return this.parts.store.change(this.ticket.id, async (log, tx) => {
      const written = this.#noted.length;
      log.append(...this.#noted);
      const result = await work(log, tx);
      this.#noted = this.#noted.slice(written);
      this.ticket = log.ticket;
      return result;
    });
  }

  /** Read once a turn, and only if something needs it. */
  account(): Promise<Account> {
    if (this.ticket.guest) return Promise.resolve(EMPTY_ACCOUNT);
    const shop = logAnswers(this.parts.shop, (toEvent) => this.note(toEvent(this.ticket)));
    this.#account ??= shop.account(this.ticket.customerId);
    return this.#account;
  }

  /** This ticket's open offer, and then all that the customer has accepted, latest first. */
  async offers(): Promise<Offer[]> {
    const { ledger } = this.parts.store;
    const { openOfferId, customerId } = this.ticket;
    const open = openOfferId === undefined ? undefined : await ledger.get(openOfferId);
    const accepted = await ledger.ofCustomer(customerId);
    return open?.status === "offered" ? [open, ...accepted] : accepted;
  }

  /** The desk's yes-or-no question, if this message is the very next thing said after it. */
  get question(): Ticket["question"] {
    const { question } = this.ticket;
    return question?.message === this.message.number - 1 ? question : undefined;
  }

  /** Records the customer's answer to an offer, and after a yes tries to carry it out. */
  async answerOffer(offerId: string, answer: "yes" | "no"): Promise<OfferStatus> {
    await this.act((log, tx) => answerOffer(log, tx, offerId, answer));
    this.decide({ kind: "report", offerId });
    const { status } = await this.parts.settle(this.ticket.id, offerId);
    this.#account = undefined;
    return status;
  }
}
