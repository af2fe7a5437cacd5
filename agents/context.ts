import type { Quote, RefundRequest } from "../actions/quote.ts";
import type { SectionMatch } from "../domain/articles.ts";
import type { EscalationReason } from "../domain/escalation.ts";
import type { Offer, OfferStatus, Proposal, Refusal } from "../domain/offer.ts";
import type { Reference } from "../domain/reference.ts";
import type { Account } from "../domain/shop.ts";
import type { TransferPayload } from "../domain/transfer.ts";
import type { Source } from "../filters/source.ts";
import type { ViewContext } from "../filters/view.ts";
import type { Submission } from "./submissions.ts";

/** What any tool may know. The customer comes from here, and never from the model. */
export interface ToolContext {
  readonly ticketId: string;
  /** Undefined for a guest. */
  readonly customerId: string | undefined;
  /** The customer's records, read once a turn. A guest has none. */
  account(): Promise<Account>;
}

/** A tool's decision that ends the agent's run. Code, not the model, puts it into words. */
export type Conclusion =
  | { kind: "offer"; proposal: Proposal }
  | { kind: "refusal"; refusal: Refusal }
  | { kind: "escalation"; reason: EscalationReason; detail: string };

/** What the desk's own tools may do besides. */
export interface DeskContext extends ToolContext {
  /** Whether this message opens with an unconditional yes to the offer just made. */
  readonly mayConfirm: boolean;
  /** This ticket's open offer, and the customer's accepted ones on all tickets, latest first. */
  offers(): Promise<Offer[]>;
  searchArticles(query: string): SectionMatch[];
  read(ref: string): Promise<Source | undefined>;
  /** Marks sources as what the ticket is about. From then on they travel with every transfer. */
  establish(refs: Reference[]): void;
  quoteRefund(request: RefundRequest): Promise<Quote>;
  /** Returns false for a second offer, since the customer can answer only one at a time. */
  conclude(conclusion: Conclusion): boolean;
  confirmOffer(options: { keepGoing: boolean }): Promise<OfferStatus>;
  /** Has the supervisor answer the message's questions, and returns what the caller is told of it. */
  research(): Promise<unknown>;
  /** Runs a specialist as a tool, and returns what the caller is told of it. */
  consult(agent: string, payload: TransferPayload): Promise<object>;
  /** Hands in a supervisor's, worker's or writer's work, and ends its run. */
  submit(submission: Submission): Promise<object>;
}

/** The SDK's run context: one turn of one ticket, as the coordinator lends it to the agents. */
export interface TurnContext extends DeskContext, ViewContext {
  /** Whether a tool has ended the present agent's run. */
  readonly concluded: boolean;
  /** Logs a tool call. Throws if the turn has lost the ticket. */
  noteToolCall(tool: string, input: unknown): void;
  /** Checks and logs a transfer, and loads the receiver's `sources`. Throws at a cap. */
  transfer(from: string, to: string, payload: TransferPayload): Promise<void>;
}
