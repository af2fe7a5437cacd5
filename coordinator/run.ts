import type { Conclusion, TurnContext } from "../agents/context.ts";
import type { Section, SectionMatch } from "../domain/articles.ts";
import { readConsent } from "../domain/intent.ts";
import type { Offer, OfferStatus } from "../domain/offer.ts";
import { findRecord, type Reference, referenceTo } from "../domain/reference.ts";
import type { Account } from "../domain/shop.ts";
import type { TransferPayload } from "../domain/transfer.ts";
import type { Source } from "../filters/source.ts";
import type { Sources } from "../filters/view.ts";
import { isSameProposal, quoteRefund } from "../refunds/offers.ts";
import type { Quote, RefundRequest } from "../refunds/quote.ts";
import { Slipped, Stopped } from "./interruptions.ts";
import { safeText } from "./safe-text.ts";
import { readSource } from "./sources.ts";
import { type Traffic, transfer } from "./transfer.ts";
import type { Turn } from "./turn.ts";

const LOGGED_INPUT_CHARS = 500;

/** One run of the SDK within a turn. The agents reach the ticket only through this. */
export class Run implements TurnContext {
  readonly turn: Turn;
  sources: Sources;
  concluded = false;
  /** The present agent's, so far. */
  traffic: Traffic = { toolCalls: [], prose: 0, reasoning: 0 };
  /** How many transfers the turn had made at the last model call. */
  hop = 0;
  readonly #id: string;
  #sections: Section[] = [];

  constructor(turn: Turn, sources: Sources) {
    this.turn = turn;
    this.sources = sources;
    this.#id = turn.parts.newId("run");
  }

  get ticketId(): string {
    return this.turn.ticket.id;
  }

  get customerId(): string | undefined {
    return this.turn.ticket.guest ? undefined : this.turn.ticket.customerId;
  }

  get mayConfirm(): boolean {
    const { question, message, parts, outcomes } = this.turn;
    return (
      question?.about === "offer" &&
      !outcomes.some(({ kind }) => kind === "report") &&
      readConsent(message.text, parts.languages) === "opens_with_yes"
    );
  }

  /** The articles that the present agent has read, and so may cite. */
  get sections(): Section[] {
    return [...this.sources.records.filter((it) => it.kind === "article"), ...this.#sections];
  }

  account(): Promise<Account> {
    return this.turn.account();
  }

  offers(): Promise<Offer[]> {
    return this.turn.parts.store.ledger.ofCustomer(this.turn.ticket.customerId);
  }

  searchArticles(query: string): SectionMatch[] {
    const matches = this.turn.parts.articles.search(query, this.turn.language.code);
    this.#sections.push(...matches);
    return matches;
  }

  async read(ref: string): Promise<Source | undefined> {
    const source = await readSource(this.turn, ref);
    if (source?.kind === "article") this.#sections.push(source);
    return source;
  }

  establish(refs: Reference[]): void {
    this.turn.establish(refs);
  }

  async quoteRefund(request: RefundRequest): Promise<Quote> {
    const { settings, clock, store } = this.turn.parts;
    const account = await this.account();
    const offers = await this.offers();
    const subject = findRecord(account, request.ref);
    if (subject) this.establish([referenceTo(subject)]);
    const standing = { account, offers, policy: settings.refunds, now: clock.now() };
    return quoteRefund(request, standing, store.ledger);
  }

  conclude(conclusion: Conclusion): boolean {
    const { turn } = this;
    const offered = turn.outcomes.find((outcome) => outcome.kind === "offer");
    if (conclusion.kind === "offer" && offered) {
      if (!isSameProposal(offered.proposal, conclusion.proposal)) {
        // An agent that has concluded does not speak again, so the desk says it for them.
        if (this.concluded) turn.decide({ kind: "phrase", name: "oneAtATime" });
        return false;
      }
    } else {
      turn.decide(conclusion);
    }
    this.concluded = true;
    return true;
  }

  async confirmOffer({ keepGoing }: { keepGoing: boolean }): Promise<OfferStatus> {
    const { question } = this.turn;
    // The tool was hidden from the model without consent. This holds even if it is called anyway.
    if (question?.about !== "offer" || !this.mayConfirm) {
      throw new Slipped({ kind: "unknown_tool", note: "There is no offer to confirm now." });
    }
    this.concluded ||= !keepGoing;
    return this.turn.answerOffer(question.offerId, "yes");
  }

  noteToolCall(tool: string, input: unknown): void {
    const { turn } = this;
    turn.signal.throwIfAborted();
    this.traffic.toolCalls.push(tool);
    turn.report({ type: "working", agent: turn.ticket.owner, tool });
    const logged = safeText(JSON.stringify(input), LOGGED_INPUT_CHARS);
    turn.note({ type: "tool_called", agent: turn.ticket.owner, tool, input: logged });
  }

  async transfer(from: string, to: string, payload: TransferPayload): Promise<void> {
    // Tools run before a handoff in the same response, and one of them may have called a person.
    const escalation = this.turn.outcomes.find((outcome) => outcome.kind === "escalation");
    if (escalation) throw new Stopped(escalation.reason, escalation.detail);
    const run = { id: this.#id, traffic: this.traffic };
    this.sources = await transfer(this.turn, { from, to, payload, hop: this.hop, run });
    this.concluded = false;
    this.traffic = { toolCalls: [], prose: 0, reasoning: 0 };
    this.#sections = [];
  }
}
