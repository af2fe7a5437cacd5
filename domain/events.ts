import type { Citation } from "./articles.ts";
import type { WithFiles } from "./attachment.ts";
import type { BackEnd } from "./back-end.ts";
import type { Escalation, Slip } from "./escalation.ts";
import type { Buyer } from "./guest.ts";
import type { ReceivedMail } from "./mail.ts";
import type { McpResult } from "./mcp.ts";
import type { Offer, OfferProgress, OfferStatus, Proposal } from "./offer.ts";
import type { Reference } from "./reference.ts";
import type { Relay, RemoteAnswer } from "./remote.ts";
import type { ResearchEvent } from "./research.ts";
import type { DeferredRequest, Dropped, Transfer } from "./transfer.ts";
import type { Answer, QuoteView } from "./wire.ts";

/** What a plain yes or no would answer, if it came next. */
export type Question =
  | {
      about: "offer";
      offerId: string;
      /** The offers after the first. */
      more?: string[];
      /** How many times running the same offers have been asked about before. */
      again?: number;
    }
  | { about: "person" };

export function offersAsked(question: Question | undefined): string[] {
  return question?.about === "offer" ? [question.offerId, ...(question.more ?? [])] : [];
}

export interface MessageReceived extends WithFiles {
  type: "message_received";
  /** Its place in the transcript, from 1. `message:4` refers to it. */
  number: number;
  messageId: string;
  text: string;
  language: string;
  /** The customer's, if their client gave it. */
  timeZone?: string;
  /** The kinds of secret that were taken out of the text. */
  redacted: string[];
  mail?: ReceivedMail;
  /** Set if another desk has handed it on. */
  relay?: Relay;
}

export interface MessageSent extends WithFiles {
  type: "message_sent";
  number: number;
  /** `system` is the desk itself, with news of money or of who has the ticket. */
  role: "agent" | "system" | "operator";
  author: string;
  text: string;
  citations?: Citation[];
  /** The addresses in its text that came from the shop's records or articles. */
  links?: string[];
  /** The records that it speaks of, which the next turns' views keep. */
  about?: Reference[];
  quotes?: QuoteView[];
  asks?: Question;
  /** The offers whose state this message tells the customer. */
  reports?: { offerId: string; status: OfferStatus }[];
  /** Of an operator's request, so that sending it again adds nothing. */
  requestId?: string;
}

/** A piece of a model's response. A reasoning item's content is never kept. */
export type OutputPart =
  | { type: "text"; text: string }
  | { type: "call"; name: string; arguments: string }
  | { type: "reasoning" | "refusal" | "cut_off" };

/** A reply that waits for an operator. Its offers are priced, and are made only if it is sent. */
export interface Draft {
  id: string;
  /** The number of the customer's message that it answers. */
  message: number;
  passages: Omit<MessageSent, "type" | "number">[];
  question?: { author: string } & (
    | { about: "offer"; proposal: Proposal; more?: Proposal[] }
    | { about: "person" }
  );
}

export function proposalsOf({ question }: Pick<Draft, "question">): Proposal[] {
  return question?.about === "offer" ? [question.proposal, ...(question.more ?? [])] : [];
}

export interface ModelCalled {
  type: "model_called";
  agent: string;
  agentVersion: string;
  model: string;
  inputTokens: number;
  outputTokens: number;
  /** The server reported no usage, so the tokens were estimated from the text. */
  estimated: boolean;
  durationMs: number;
  output: OutputPart[];
  error?: string;
  /** Set with `error` if trying again could help: how long the server asked the desk to wait. */
  retryAfterMs?: number;
  /** Made for an operator's briefing, and so not counted against the customer's turn. */
  briefing?: true;
  /** The second reader's. Its tokens count, and the call does not. */
  check?: true;
}

export interface ShopAnswered {
  type: "shop_answered";
  call: keyof BackEnd;
  answer?: unknown;
  /** Of an account. If it is the same as the ticket's last, `answer` is left out. */
  digest?: string;
  failed?: true;
}

export interface Transferred {
  type: "transferred";
  transfer: Transfer;
  by: "model" | "desk";
  /** The number of the customer's message that is being handed over. */
  message: number;
  /** The sources that the receiver got in full. */
  passed: Reference[];
  dropped: Dropped;
  /** Set when the customer has turned to a new request: the agent that the router gives it to. */
  newRequest?: string;
  bounce: boolean;
}

/** Stored for good: a field may be added as optional, and none may be renamed or removed. */
export type EventBody =
  | {
      type: "ticket_opened";
      customerId: string;
      guest: boolean;
      owner: string;
      language: string;
      traceId: string;
      rosterVersion: string;
    }
  | MessageReceived
  | MessageSent
  | { type: "turn_resumed"; message: number }
  /** The customer wrote again before the reply was sent, so one reply will answer both. */
  | { type: "turn_retaken"; message: number }
  | {
      type: "turn_ended";
      message: number;
      messageId: string;
      answer: Answer;
      /** The earlier message whose turn and answer this one shares. */
      with?: number;
      /** Its first turn ended with a person, who handed the ticket back without answering it. */
      afterHandBack?: true;
    }
  | ModelCalled
  | ShopAnswered
  | { type: "tool_called"; agent: string; tool: string; input: string }
  /** A search by meaning. A replay cannot make it again, as it can one by words. */
  | { type: "articles_found"; query: string; found: { ref: Reference; confident: boolean }[] }
  | { type: "mcp_answered"; tool: string; answer: McpResult }
  | { type: "references_established"; refs: Reference[] }
  | Transferred
  | { type: "request_deferred"; request: DeferredRequest }
  | { type: "remote_answered"; agent: string; answer: RemoteAnswer }
  | { type: "slipped"; agent: string; slip: Slip }
  | { type: "fell_back"; cause: string }
  | { type: "offer_made"; offer: Offer }
  | { type: "offer_changed"; offerId: string; change: OfferChange }
  | ResearchEvent
  | { type: "draft_made"; draft: Draft; replaces?: string[] }
  | {
      type: "draft_decided";
      draftId: string;
      operator: string;
      verdict: "sent" | "edited" | "discarded";
    }
  | { type: "escalated"; escalation: Escalation }
  /** A guest gave an order's number with its address. */
  | { type: "order_found"; order: string; buyer: Buyer }
  | { type: "code_sent"; buyer: Buyer; expiresAt: string }
  | { type: "code_checked"; message: number; guesses: number; result: CodeResult }
  | { type: "contact_given"; email: string }
  /** The guest signed in, and the ticket is now this customer's. */
  | { type: "signed_in"; customerId: string }
  | { type: "taken"; operator: string; assigner?: string }
  | { type: "note_added"; operator: string; text: string; requestId?: string }
  /** `answers` are the customer's messages that nobody had answered. Each gets another turn. */
  | { type: "released"; operator: string; owner: string; answers?: number[] }
  /** All the tags that the ticket now has. */
  | { type: "tagged"; operator: string; tags: string[] }
  /** With no `until`, it is woken. */
  | { type: "snoozed"; operator: string; until?: string }
  /** The offer that it leads to is the next event. */
  | {
      type: "action_requested";
      operator: string;
      action: string;
      input: Record<string, unknown>;
      how: "now" | "offer";
      requestId: string;
    }
  | { type: "resolved"; operator?: string }
  /** A later one replaces it. */
  | { type: "rated"; score: number; comment?: string }
  | { type: "reopened"; owner: string };

export type CodeResult = "right" | "wrong" | "expired";

export type OfferChange = Partial<OfferProgress> & { status: OfferStatus };

export type EventType = EventBody["type"];

/** An entry of a ticket's log. `seq` counts from 1, with no gaps. */
export type TicketEvent = EventBody & { seq: number; at: string };

/** What an operator types is stored as it is, with any secrets. They must still reach no model. */
export function isTypedByStaff(
  event: TicketEvent,
): event is EventOf<"message_sent" | "note_added"> {
  return (
    event.type === "note_added" || (event.type === "message_sent" && event.role === "operator")
  );
}

export type EventOf<T extends EventType> = Extract<TicketEvent, { type: T }>;

export type Message = EventOf<"message_received" | "message_sent">;
