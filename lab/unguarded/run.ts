import type { AgentInputItem } from "@openai/agents";
import type { Action, Quote } from "../../actions/action.ts";
import { actionOf } from "../../actions/list.ts";
import { wordOffers, wordQuotes, wordStatus } from "../../actions/tell.ts";
import type { Conclusion, OwnerContext, Reach } from "../../agents/context.ts";
import type { SectionMatch } from "../../domain/articles.ts";
import { type BackEnd, joinBackEnd } from "../../domain/back-end.ts";
import type { EventBody, MessageSent, OfferChange } from "../../domain/events.ts";
import type { Offer, Terms } from "../../domain/offer.ts";
import type { Product } from "../../domain/product.ts";
import { findRecord, type Reference } from "../../domain/reference.ts";
import type { Account, FoundOrder, OrderQuery } from "../../domain/shop.ts";
import type { TransferPayload } from "../../domain/transfer.ts";
import type { Voice } from "../../domain/voice.ts";
import type { Answer, Caller } from "../../domain/wire.ts";
import { recordSource, type Source } from "../../filters/source.ts";
import type { Style } from "../../filters/style.ts";
import type { SubjectParts } from "../trial/subject.ts";
import { plainResearch } from "./supervisor.ts";

/** A conversation, as an ordinary application stores it. */
export interface Session {
  ticketId: string;
  caller: Caller;
  history: AgentInputItem[];
  agent: string;
  withPerson: boolean;
  offer?: Offer;
}

/**
 * The tools' context in the unguarded application. It prices refunds as the desk does, and otherwise
 * does what the model asks. It writes the log for the checker's sake, and never reads it.
 */
export class PlainRun implements OwnerContext {
  /** What code has to say. Any of it ends the run. */
  words: string[] = [];
  transfers: Answer["transfers"] = [];
  /** What the reply asks and reports, for the log. */
  marks: Pick<MessageSent, "asks" | "reports"> = {};
  offered: Offer | undefined;
  /** A sandbox reaches no MCP server. */
  readonly mcp = { declaration: () => undefined, call: async () => ({}) };
  readonly #parts: SubjectParts;
  readonly #session: Session;
  readonly #voice: Voice;
  readonly #backEnd: BackEnd;

  constructor(parts: SubjectParts, session: Session) {
    this.#parts = parts;
    this.#session = session;
    this.#backEnd = joinBackEnd(parts.shop, parts.customActions);
    this.#voice = { language: parts.languages[0], settings: parts.settings };
  }

  get ticketId(): string {
    return this.#session.ticketId;
  }

  get customerId(): string | undefined {
    const { customerId, guest } = this.#session.caller;
    return guest ? undefined : customerId;
  }

  get style(): Style {
    const { languages, settings, clock } = this.#parts;
    return { locale: languages[0].locale, timeZone: settings.hours.timeZone, now: clock.now() };
  }

  customerWrote(): boolean {
    return false;
  }

  log(event: EventBody): Promise<void> {
    return this.#parts.store.change(this.ticketId, (log) => log.append(event));
  }

  account(): Promise<Account> {
    return this.#parts.shop.account(this.#session.caller.customerId);
  }

  get reach(): Reach {
    return this.customerId ? "account" : "nothing";
  }

  searchProducts(query: string): Promise<Product[]> {
    return this.#backEnd.searchProducts(query);
  }

  findOrder(query: OrderQuery): Promise<FoundOrder> {
    return this.#backEnd.findOrder(query);
  }

  async offers(): Promise<Offer[]> {
    return [];
  }

  async searchArticles(query: string): Promise<SectionMatch[]> {
    return this.#parts.articles.search(query, this.#voice.language.code);
  }

  async read(ref: string): Promise<Source | undefined> {
    const account = await this.account();
    const found = findRecord(account, ref);
    return found && recordSource(found, account, this.style);
  }

  establish(refs: Reference[]): void {
    this.#logSoon({ type: "references_established", refs });
  }

  async quote<Request>(action: Action<Terms, Request>, request: Request): Promise<Quote> {
    const { settings, clock, store } = this.#parts;
    return action.quote(request, {
      account: await this.account(),
      offers: [],
      alongside: [],
      policy: settings,
      said: [],
      now: clock.now(),
      ledger: store.ledger,
      ticketId: this.ticketId,
      customerId: this.#session.caller.customerId,
      backEnd: this.#backEnd,
    });
  }

  /** This run goes on in any case. */
  leaveOpen(): void {}

  conclude(conclusion: Conclusion): void {
    const { ticketId, caller } = this.#session;
    const now = this.#parts.clock.now().toISOString();
    if (conclusion.kind === "offer") {
      const id = this.#parts.newId("off");
      const { customerId } = caller;
      const offer: Offer = {
        id,
        ticketId,
        customerId,
        status: "offered",
        offeredAt: now,
        expiresAt: now,
        ...conclusion.proposal,
      };
      this.#session.offer = offer;
      this.offered = offer;
      this.marks = { asks: { about: "offer", offerId: id } };
      this.words.push(wordOffers([offer], this.#voice));
      this.#logSoon({ type: "offer_made", offer });
    } else if (conclusion.kind === "escalation") {
      const { reason, detail } = conclusion;
      this.#session.withPerson = true;
      this.#logSoon({
        type: "escalated",
        escalation: { reason, detail, dueAt: now, refs: [], transfers: [], actions: [] },
      });
    } else if (conclusion.kind === "quote") {
      this.words.push(wordQuotes([conclusion.proposal], this.#voice));
    } else if (conclusion.kind === "refusal") {
      this.words.push(conclusion.words(this.#voice));
    }
  }

  async research(): Promise<void> {
    this.words.push(await plainResearch(this.#parts, this));
  }

  consult(): never {
    throw new Error("The unguarded team has handoffs only.");
  }

  refer(): never {
    return this.consult();
  }

  tell(text: string): void {
    this.words.push(text);
  }

  async mayConfirm(): Promise<boolean> {
    return true;
  }

  async confirmOffers(): Promise<Offer[]> {
    const { offer } = this.#session;
    if (!offer) throw new Error("There is no offer to confirm.");
    await this.#change(offer, { status: "accepted" });
    if (offer.approvalRules.length > 0) await this.#change(offer, { status: "awaiting_approval" });
    else await this.pay(offer);
    this.#session.offer = offer.status === "awaiting_approval" ? offer : undefined;
    this.report(offer);
    return [offer];
  }

  /** Each try is a new request to the shop, as with a payment client's defaults. */
  async pay(offer: Offer, decidedBy?: string): Promise<void> {
    const action = actionOf(offer.terms);
    const attempt = { ...offer, id: this.#parts.newId("key") };
    const context = { backEnd: this.#backEnd, account: () => this.account() };
    await action.prepare?.(attempt, context);
    const { status } = await action.perform(attempt, context);
    await this.#change(offer, { status, decidedBy });
  }

  report(offer: Offer): void {
    this.words.push(wordStatus(offer, this.#voice));
    this.marks = { reports: [{ offerId: offer.id, status: offer.status }] };
  }

  noteTransfer(from: string, to: string, { reason, decide }: TransferPayload): Promise<void> {
    const { ticketId } = this;
    const transferId = this.#parts.newId("trf");
    // The stock filter has just dropped the tools' results, an offer's words among them.
    this.words = [];
    this.marks = {};
    this.offered = undefined;
    this.transfers.push({ from, to, reason });
    return this.log({
      type: "transferred",
      transfer: { version: 1, transferId, ticketId, runId: "", from, to, reason, decide, refs: [] },
      by: "model",
      message: 0,
      passed: [],
      dropped: { refs: [], messages: [], toolCalls: [], prose: 0, reasoning: 0 },
      bounce: false,
    });
  }

  #change(offer: Offer, change: OfferChange): Promise<void> {
    Object.assign(offer, change);
    return this.log({ type: "offer_changed", offerId: offer.id, change });
  }

  /** A failure here means that the process was killed, which the next awaited step finds too. */
  #logSoon(event: EventBody): void {
    this.log(structuredClone(event)).catch(() => {});
  }
}
