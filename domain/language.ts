import type { Phrases } from "./phrases.ts";

/** All that the desk knows of one language. Its patterns read text that `normalise` has cleaned. */
export interface Language {
  /** As in the `languages` setting, such as `en`. */
  code: string;
  /** In English, for the agents' prompts. */
  name: string;
  /** For amounts and dates. */
  locale: string;
  phrases: Phrases;
  /** Matches a lower-case word that is written in its letters. */
  spelling: RegExp;
  /** Its commonest words in a shop's conversations. */
  commonWords: ReadonlySet<string>;
  /** Common words that it lacks, from the languages that it is easily taken for. */
  foreignWords: ReadonlySet<string>;
  customer: CustomerPatterns;
  reply: ReplyPatterns;
}

/** The configured languages. The first is used until the customer writes in another. */
export type Languages = readonly [Language, ...Language[]];

/** What a customer writes. The first six each match one whole phrase, and the rest search. */
export interface CustomerPatterns {
  yes: RegExp;
  /** May stand beside a yes, and is none by itself: "refund it". */
  besideYes: RegExp;
  no: RegExp;
  /** May stand beside a no or a goodbye, and is neither by itself: "I'm fine". */
  besideNo: RegExp;
  goodbye: RegExp;
  courtesy: RegExp;
  /** How a sentence may go on from a yes with no comma: "yes I want it". */
  afterYes: RegExp;
  /** A negation, a condition, a doubt or a change of terms. */
  reservation: RegExp;
  /** Marks a question that has no question mark. */
  question: RegExp;
  /** Sets what follows apart as a new matter: "also", "and when". */
  newMatter: RegExp;
  /** Searched for in one sentence at a time. */
  wantsPerson: RegExp;
  /** Ends the text before a request that is none: "I don't", "your site said". */
  notAsking: RegExp;
  /** Makes a request anywhere in the sentence a threat or a plan: "if", "otherwise". */
  notYet: RegExp;
}

/** What a reply can assert that the log must back. */
export type ClaimName =
  | "refundPaid"
  | "refundApproved"
  | "refundUnderWay"
  | "refundPending"
  | "refundAwaitingApproval"
  | "refundRequested"
  | "refundPromised"
  | "refundOffered"
  | "cancelled"
  | "cancellationPromised"
  | "actionDone"
  | "actionPromised"
  | "personCalled"
  | "personPromised"
  | "reviewPromised"
  | "transferredToMe"
  | "transferredTo"
  | "transferAnnounced"
  | "transferPromised";

/** What a model writes. Each pattern searches one sentence. */
export interface ReplyPatterns {
  /** Affirmative wordings only: what comes before a match is judged by the patterns below. */
  claims: Record<ClaimName, RegExp>;
  /** A word that starts a new clause. */
  conjunction: RegExp;
  /** Looks like a negation or a condition, and excuses nothing: "don't worry", "let me know if". */
  aside: RegExp;
  /** Negation or hearsay: what follows in its clause is not asserted. */
  doubt: RegExp;
  /** What follows in its clause is not asserted, and a promise in its sentence is not firm. */
  condition: RegExp;
  /** Marks a sentence as a rule, and no promise to this customer: "usually". */
  generality: RegExp;
  /** Marks a sentence that asks which of several is meant. */
  choice: RegExp;
  order: RegExp;
  subscription: RegExp;
  /** Matches the whole name of a currency. */
  currency: RegExp;
  /** Tells the customer to wait for something. */
  stall: RegExp;
  /** Asks the customer for something, with no question mark. */
  request: RegExp;
  /** Marks a sentence that tells the customer nothing. */
  pleasantry: RegExp;
}
