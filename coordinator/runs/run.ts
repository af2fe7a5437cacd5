import type { Quote, RefundRequest } from "../../actions/quote.ts";
import type { Conclusion, TurnContext } from "../../agents/context.ts";
import type { Submission } from "../../agents/submissions.ts";
import type { Section, SectionMatch } from "../../domain/articles.ts";
import type { Offer, OfferStatus } from "../../domain/offer.ts";
import type { Reference } from "../../domain/reference.ts";
import type { Account } from "../../domain/shop.ts";
import type { TransferPayload } from "../../domain/transfer.ts";
import type { Source } from "../../filters/source.ts";
import type { Sources } from "../../filters/view.ts";
import { Slipped } from "../interruptions.ts";
import { safeText } from "../safe-text.ts";
import type { Budget } from "../turn/budget.ts";
import type { Turn } from "../turn/turn.ts";
import { readSource } from "./sources.ts";
import type { Traffic } from "./transfer.ts";

const LOGGED_INPUT_CHARS = 500;

/** What a run may spend, and when it must stop. */
export interface Bounds {
  budget: Budget;
  signal: AbortSignal;
}

/**
 * One run of the SDK within a turn. The agents reach the ticket only through this. By itself it can
 * only read: each subclass opens the one or two ways to act that its agents have.
 */
export class Run implements TurnContext {
  readonly turn: Turn;
  readonly bounds: Bounds;
  /** The agent that is running now. */
  agent: string;
  concluded = false;
  /** That agent's, so far. */
  traffic: Traffic = { toolCalls: [], prose: 0, reasoning: 0 };
  /** The articles that it has read, and so may cite. */
  sections: Section[] = [];
  /** How many transfers the turn had made at the last model call. */
  hop = 0;

  constructor(turn: Turn, agent: string, bounds: Bounds = turn) {
    this.turn = turn;
    this.agent = agent;
    this.bounds = bounds;
  }

  get ticketId(): string {
    return this.turn.ticket.id;
  }

  get customerId(): string | undefined {
    return this.turn.ticket.guest ? undefined : this.turn.ticket.customerId;
  }

  account(): Promise<Account> {
    return this.turn.account();
  }

  offers(): Promise<Offer[]> {
    return this.turn.offers();
  }

  searchArticles(query: string): SectionMatch[] {
    const matches = this.turn.parts.articles.search(query, this.turn.language.code);
    this.sections.push(...matches);
    return matches;
  }

  async read(ref: string): Promise<Source | undefined> {
    const source = await readSource(this.turn, ref);
    if (source?.kind === "article") this.sections.push(source);
    return source;
  }

  noteToolCall(tool: string, input: unknown): void {
    const { turn, agent } = this;
    this.bounds.signal.throwIfAborted();
    this.traffic.toolCalls.push(tool);
    turn.report({ type: "working", agent, tool });
    turn.note({
      type: "tool_called",
      agent,
      tool,
      input: safeText(JSON.stringify(input), LOGGED_INPUT_CHARS),
    });
  }

  establish(_refs: Reference[]): void {}

  get mayConfirm(): boolean {
    return false;
  }

  get sources(): Sources {
    return notAllowed();
  }

  quoteRefund(_request: RefundRequest): Promise<Quote> {
    return notAllowed();
  }

  conclude(_conclusion: Conclusion): boolean {
    return notAllowed();
  }

  confirmOffer(_options: { keepGoing: boolean }): Promise<OfferStatus> {
    return notAllowed();
  }

  transfer(_from: string, _to: string, _payload: TransferPayload): Promise<void> {
    return notAllowed();
  }

  consult(_agent: string, _payload: TransferPayload): Promise<object> {
    return notAllowed();
  }

  research(): Promise<object> {
    return notAllowed();
  }

  submit(_submission: Submission): Promise<object> {
    return notAllowed();
  }
}

export function notAllowed(): never {
  throw new Slipped({ kind: "unknown_tool", note: "You cannot use that tool now." });
}
