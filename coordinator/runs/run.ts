import type { Guarded, McpCalls, Reach, RunState, ToolResult } from "../../agents/context.ts";
import { SIGN_IN } from "../../agents/tools/guests.ts";
import type { Section, SectionMatch } from "../../domain/articles.ts";
import type { Offer } from "../../domain/offer.ts";
import type { Product } from "../../domain/product.ts";
import type { Reference } from "../../domain/reference.ts";
import type { Account } from "../../domain/shop.ts";
import type { Source } from "../../filters/source.ts";
import type { Style } from "../../filters/style.ts";
import { safeText } from "../safe-text.ts";
import type { Bounds } from "../turn/limits.ts";
import type { Turn } from "../turn/turn.ts";
import type { Inspected } from "./inspect-response.ts";

const LOGGED_INPUT_CHARS = 500;

/**
 * One run of the SDK within a turn. The agents reach the ticket only through this. By itself it can
 * only read: `OwnerRun` and `HelperRun` add the ways to act that their agents have.
 */
export class Run implements RunState {
  readonly turn: Turn;
  readonly bounds: Bounds;
  /** The agent that is running now. */
  agent: string;
  concluded = false;
  /** The articles that it has read, and so may cite. */
  protected sections: Section[] = [];
  protected results: ToolResult[] = [];

  constructor(turn: Turn, agent: string, bounds: Bounds = turn.limits) {
    this.turn = turn;
    this.agent = agent;
    this.bounds = bounds;
  }

  get ticketId(): string {
    return this.turn.log.ticket.id;
  }

  get customerId(): string | undefined {
    const { guest, customerId } = this.turn.log.ticket;
    return guest ? undefined : customerId;
  }

  get reach(): Reach {
    const { guest, proven } = this.turn.log.ticket;
    return guest ? (proven ? "orders" : "nothing") : "account";
  }

  /** What a tool answers in place of records that the customer has not proved to be theirs. */
  async withoutProof(_tool: Guarded): Promise<object> {
    return SIGN_IN;
  }

  searchProducts(query: string): Promise<Product[]> {
    return this.turn.records.backEnd.searchProducts(query);
  }

  get mcp(): McpCalls {
    return this.turn.mcp;
  }

  get style(): Style {
    return this.turn.records.style;
  }

  account(): Promise<Account> {
    return this.turn.records.account();
  }

  offers(): Promise<Offer[]> {
    return this.turn.records.visibleOffers();
  }

  async searchArticles(query: string): Promise<SectionMatch[]> {
    const matches = await this.turn.records.searchArticles(query, this.turn.voice.language.code);
    this.sections.push(...matches);
    return matches;
  }

  async read(ref: string): Promise<Source | undefined> {
    const source = await this.turn.records.read(ref);
    if (source?.kind === "article") this.sections.push(source);
    return source;
  }

  /** Only the owner's look-ups say what the ticket is about. */
  establish(_refs: Reference[]): void {}

  /** Hears of each sound response before the SDK acts on it. */
  noteResponse(_response: Inspected): void {}

  noteToolResult(result: ToolResult): void {
    this.results.push(result);
  }

  noteToolCall(tool: string, input: unknown): void {
    const { turn, agent } = this;
    this.bounds.signal.throwIfAborted();
    turn.report({ type: "working", agent, tool });
    const logged = safeText(JSON.stringify(input), LOGGED_INPUT_CHARS);
    turn.log.note({ type: "tool_called", agent, tool, input: logged });
  }
}
