import type { Action, Quote } from "../actions/action.ts";
import type { SectionMatch } from "../domain/articles.ts";
import type { EscalationReason } from "../domain/escalation.ts";
import type { Mcp, McpTool } from "../domain/mcp.ts";
import type { Offer, Proposal, Terms } from "../domain/offer.ts";
import type { Product } from "../domain/product.ts";
import type { Reference } from "../domain/reference.ts";
import type { Account, FoundOrder, OrderQuery } from "../domain/shop.ts";
import type { TransferPayload } from "../domain/transfer.ts";
import type { Source } from "../filters/source.ts";
import type { Style } from "../filters/style.ts";
import type { ViewContext } from "../filters/view.ts";
import type { Referral, Submission } from "./submissions.ts";

/** What any tool may know. The customer comes from here, and never from the model. */
export interface ToolContext {
  readonly ticketId: string;
  /** Undefined for a guest. */
  readonly customerId: string | undefined;
  /** The customer's records, read once a turn. A guest has none, or only their orders. */
  account(): Promise<Account>;
}

/** What the customer has proved to be theirs. A guest's mailed code reaches `orders`. */
export type Reach = "account" | "orders" | "nothing";

export interface McpCalls extends Pick<Mcp, "declaration"> {
  /** Gives what the model is told: a source, or why there is none. */
  call(tool: McpTool, input: Record<string, unknown>): Promise<object>;
}

/** What the desk's own look-ups may read besides. */
export interface ReadContext extends ToolContext {
  readonly reach: Reach;
  readonly style: Style;
  readonly mcp: McpCalls;
  /** This ticket's open offers, and the customer's accepted ones on all tickets, latest first. */
  offers(): Promise<Offer[]>;
  searchArticles(query: string): Promise<SectionMatch[]>;
  searchProducts(query: string): Promise<Product[]>;
  read(ref: string): Promise<Source | undefined>;
  /** Marks sources as what the ticket is about. From then on they travel with every transfer. */
  establish(refs: Reference[]): void;
}

/** A tool's decision that ends the agent's run. Code, not the model, puts it into words. */
export type Conclusion =
  | Extract<Quote, { kind: "offer" | "refusal" | "under_way" }>
  | { kind: "quote"; proposal: Proposal }
  | { kind: "escalation"; reason: EscalationReason; detail: string; about?: string };

/** What an agent that serves the customer may do. */
export interface OwnerContext extends ReadContext {
  /** `ref` is the record that the request names, if it names one. */
  quote<Request>(action: Action<Terms, Request>, request: Request, ref?: string): Promise<Quote>;
  /** A guest's order. A wrong guess looks like an order that does not exist. */
  findOrder(query: OrderQuery): Promise<FoundOrder>;
  conclude(conclusion: Conclusion): void;
  /** A request in this response is not settled, so the run goes on, whatever the others concluded. */
  leaveOpen(): void;
  /** Whether the customer wrote these very words. */
  customerWrote(words: string): boolean;
  /** Whether this message opens with an unconditional yes to the offers just made. */
  mayConfirm(): Promise<boolean>;
  /** Accepts them all, or `only` those with these names. Returns them as they then stand. */
  confirmOffers(only: string[] | null, keepGoing: boolean): Promise<Offer[]>;
  /** Keeps an answer that is given beside a tool that ends the run. */
  tell(text: string): void;
  /** Has the supervisor answer the message's questions, and returns what the caller is told of it. */
  research(): Promise<unknown>;
  /** Runs a specialist as a tool, and returns what the caller is told of it. */
  consult(agent: string, payload: TransferPayload): Promise<object>;
  /** Ends a specialist's run, with a word to the lead on who should act. */
  refer(referral: Referral): void;
}

/** What a supervisor, worker or writer may do. */
export interface HelperContext extends ReadContext {
  /** Hands in its work, and ends its run. */
  submit(submission: Submission): Promise<object>;
}

export interface Guarded {
  /** A read changes nothing, so it is safe to repeat and to lend to a worker. */
  access: "read" | "write";
  /** If set, it does not run for a guest. With `orders`, it does once they have typed their code. */
  needsCustomer?: boolean | "orders";
}

export interface ToolResult {
  tool: string;
  /** The description of a shop's own look-up. */
  own?: string;
  result: unknown;
}

/** The SDK's run context, as every run has it. */
export interface RunState extends ReadContext {
  /** Whether a tool has ended the present agent's run. */
  readonly concluded: boolean;
  /** Answers for a tool that needs more than the customer's reach. */
  withoutProof(tool: Guarded): Promise<object>;
  /** Logs a tool call. Throws if the turn has lost the ticket. */
  noteToolCall(tool: string, input: unknown): void;
  /** From then on, the agent's replies may rest on it. */
  noteToolResult(tool: ToolResult): void;
}

/** The run context of agents that can hand off. */
export interface HandoffContext extends RunState, ViewContext {
  /** Checks and logs a transfer, and loads the receiver's `sources`. Throws at a cap. */
  transfer(from: string, to: string, payload: TransferPayload): Promise<void>;
}
