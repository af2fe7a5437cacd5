import type { z } from "zod";
import type { BackEnd } from "../domain/back-end.ts";
import type { Effect } from "../domain/change.ts";
import type { PolicyCase } from "../domain/escalation.ts";
import type { OfferChange } from "../domain/events.ts";
import type {
  Description,
  Offer,
  OfferCause,
  OfferProgress,
  Proposal,
  Terms,
} from "../domain/offer.ts";
import { type PhraseName, type PhraseValues, say } from "../domain/phrases.ts";
import type { Policy } from "../domain/settings.ts";
import type { Account } from "../domain/shop.ts";
import type { Voice } from "../domain/voice.ts";
import type { Ledger } from "../store/ledger.ts";

/**
 * One thing that the desk can do for a customer. The lifecycle is the same for all of them:
 * quote, offer, consent, approval, recheck, perform, tell. See offer.ts and carry-out.ts.
 */
export interface Action<T extends Terms = Terms, Request = never> {
  /** As in its terms. It is stored, so it never changes. */
  kind: T["kind"];
  /** Applies the policy to a request. It changes nothing. */
  quote(request: Request, context: QuoteContext): Promise<Quote<Proposal<T>>>;
  /** Its names in the `actions` setting. Those that are abilities, the back end must have. */
  needs(terms: T): string[];
  /** Of offers that are accepted together, those with the lowest go first. The default is 0. */
  rank?: number;
  describe(offer: Described<T>): Description;
  /** The kinds of thing that a yes to it may name. "Yes, cancel my order" names an order. */
  about(terms: T): string[];
  /** The variants or the address that it changes. A yes that asks for the old one is no consent. */
  replaces?(terms: T): { from: string; to: string }[];
  /** A model may say that it is done, once it is, in a sentence that has one of these. */
  calledBy?: string[];
  /** What the desk can do, without the question that follows. */
  wordOffer(proposal: Proposal<T>, voice: Voice): string;
  /** What it would come to, for a customer who only asks. An action that has this can be quoted. */
  wordQuote?(proposal: Proposal<T>, voice: Voice): string;
  /** What the customer would call it. By default, that is its lines, or else its record's id. */
  wordSubject?(terms: T, voice: Voice): string;
  /** Where it stands, once it has been accepted. */
  wordProgress(offer: Offer<T>, voice: Voice): string;
  /**
   * Whether accepted offers have taken what it needs. By default, that is another of its kind on the
   * same record, which is unfinished or was accepted after this one was made.
   */
  isOvertaken?(offer: Offer<T>, accepted: readonly Offer[]): boolean;
  /** It only sets something, so a finished one is in no later one's way. */
  repeatable?: true;
  /** Runs once it is accepted, before any approval. It may run again, so it must be idempotent. */
  prepare?(offer: Offer<T>, context: StepContext): Promise<OfferChange | undefined>;
  /** What has changed since the offer, such that going on would be wrong. */
  recheck?(offer: Offer<T>, account: Account, others: readonly Offer[]): OfferCause | undefined;
  /** Decides the approval rules, just before it is performed. By default the quote's stand. */
  approval?(offer: Offer<T>, facts: ApprovalFacts): Promise<Approval>;
  /** Does it, under the offer's id as the idempotency key. A throw is an unknown outcome. */
  perform(offer: Offer<T>, context: StepContext): Promise<Result>;
  /** What became of an earlier `perform`, or undefined if it never arrived. */
  lookUp(offer: Offer<T>, context: StepContext): Promise<Result | undefined>;
  /** All that it may do at the shop, each thing once. The checker holds it to this. */
  effects(terms: T): Effect[];
  /** The terms with ids, amounts and dates only, for a customer who is being erased. */
  forget(terms: T): T;
}

/** An action with the tool through which an agent asks for it. */
export interface ToolAction<T extends Terms, Input extends z.ZodObject>
  extends Action<T, z.infer<Input>> {
  tool: { name: string; description: string; parameters: Input };
}

export type Described<T extends Terms = Terms> = Proposal<T> & Partial<OfferProgress>;

/** All that policy looks at. */
export interface PolicyFacts {
  account: Account;
  /** The customer's other offers, on all their tickets. */
  offers: readonly Offer[];
  policy: Policy;
  now: Date;
}

export interface ApprovalFacts extends PolicyFacts {
  ledger: Ledger;
}

export interface QuoteContext extends ApprovalFacts {
  ticketId: string;
  customerId: string;
  backEnd: BackEnd;
  /** The offers that the same reply makes before this one, as if they had been accepted. */
  alongside: readonly Offer[];
  /** What the customer has written in this conversation. */
  said: readonly string[];
  /** The customer is asking, and has sent no photo. An operator needs none. */
  lacksPhoto?: boolean;
}

export interface StepContext {
  backEnd: BackEnd;
  /** Read once for each attempt. */
  account(): Promise<Account>;
}

export type Approval = Pick<OfferProgress, "approvalRules" | "refundedElsewhere">;

export type Result = Pick<OfferProgress, "providerId" | "result"> & {
  status: "succeeded" | "pending" | "failed";
};

/** Policy's verdict on a request. */
export type Quote<P = Proposal> =
  | { kind: "offer"; proposal: P }
  | Refusal
  | { kind: "under_way"; offerId: string }
  /** `about` is what the customer would call it. */
  | { kind: "escalation"; reason: PolicyCase; detail: string; about?: string }
  | { kind: "unclear"; problem: string }
  | { kind: "not_found" };

export interface Refusal {
  kind: "refusal";
  why: string;
  words(voice: Voice): string;
  /** It leaves the customer with less than they asked for, so they are offered a person. */
  fallsShort: boolean;
  /** What the customer calls the order that it is about. */
  order?: string;
}

/** A refusal whose words say what the customer can do instead, so they are offered no person. */
export function redirect<Name extends PhraseName>(
  why: Name,
  ...values: PhraseValues<Name>
): Refusal {
  return { ...refuse(why, ...values), fallsShort: false };
}

/** The model got the request wrong, and is told how to put it right. */
export function unclear(problem: string): Quote<never> {
  return { kind: "unclear", problem };
}

export function refuse<Name extends PhraseName>(why: Name, ...values: PhraseValues<Name>): Refusal {
  const words = ({ language }: Voice): string => say(language, why, ...values);
  return { kind: "refusal", why, words, fallsShort: true };
}
