import type { ChatWords } from "./chat-words.ts";
import type { Lexicon } from "./lexicon.ts";
import type { Phrases } from "./phrases.ts";

/** All that the desk knows of one language. It is read from a file in `languages/`. */
export interface Language {
  /** As in the `languages` setting, such as `en`. */
  code: string;
  /** In English, for the agents' prompts. */
  name: string;
  /** For amounts and dates. */
  locale: string;
  /** What stands between two sentences: a space, or nothing. */
  space: string;
  phrases: Phrases;
  chat: ChatWords;
  customer: Lexicon;
  /** Only English and Spanish have these. */
  reply?: ReplyPatterns;
}

/** The configured languages. The first is used until the customer writes in another. */
export type Languages = readonly [Language, ...Language[]];

/**
 * What a reply may not assert unless the log backs it. A `deed` is any act, but for looking and
 * telling, that has none of the other subjects. An `outcome` says only that the matter is settled.
 */
export type Subject =
  "refund" | "cancellation" | "action" | "person" | "transfer" | "deed" | "outcome";

/** How a clause speaks of its subject. `done` includes what is said to be happening now. */
export type Mood = "denied" | "mentioned" | "offered" | "promised" | "done";

/** How far a refund is said to have come. */
export type Stage =
  "awaitingApproval" | "pending" | "underWay" | "paid" | "approved" | "requested" | "priced";

/**
 * What a model writes, as `normalise` leaves it.
 * Keep `subjects` wide and the excuses narrow: a wording that nobody foresaw
 * must cost a retry, and not reach the customer.
 */
export interface ReplyPatterns {
  /** Its commonest words in a shop's conversations. */
  commonWords: ReadonlySet<string>;
  /** Common words that it lacks, from the languages that it is easily taken for. */
  foreignWords?: ReadonlySet<string>;
  /** Words that touch the subject, whatever is said of it. */
  subjects: Record<Subject, RegExp>;
  /** The nearest on either side of a subject govern it. Of two at one place, the first listed. */
  moods: Record<Mood, RegExp>;
  /** The first listed that a clause matches is its stage. */
  stages: Record<Stage, RegExp>;
  /** A word that starts a new clause. */
  conjunction: RegExp;
  /** Starts what only carries on the clause before it, such as the next item of a list. */
  continuation: RegExp;
  /** After a subject, starts words whose verbs are about something else: "that", "who". */
  subordinate: RegExp;
  /** Starts a question. */
  interrogative: RegExp;
  /** Looks like a negation or a condition, and excuses nothing: "don't worry", "at no cost". */
  aside: RegExp;
  /** Negation or hearsay: what follows in its clause is not asserted. */
  doubt: RegExp;
  /** What follows in its clause is not asserted, and a promise in its sentence is not firm. */
  condition: RegExp;
  /** Marks a sentence as a rule, and no promise to this customer: "usually". */
  generality: RegExp;
  /** Ties a clause to this customer, however general its sentence: "your refund", "tomorrow". */
  particular: RegExp;
  /** Excuses a clause that has no mood, as a heading or a habit: "a late return is refunded". */
  impersonal: RegExp;
  /** Says that the ticket was passed to the speaker. */
  passedToMe: RegExp;
  /** Says that the customer has been passed to whoever is named next. */
  passedTo: RegExp;
  /** Marks a sentence that asks which of several is meant. */
  choice: RegExp;
  order: RegExp;
  subscription: RegExp;
  /** Marks a sentence that says what something costs. */
  price: RegExp;
  /** Speaks of money or credit that the customer has or gets. */
  owed: RegExp;
  /** Names the shop, or what the customer has bought from it or paid it. */
  shop: RegExp;
  /** Matches the whole name of a currency. */
  currency: RegExp;
  /** Tells the customer to wait for something. */
  stall: RegExp;
  /** Asks the customer for something, with no question mark. */
  request: RegExp;
  /** Marks a sentence that tells the customer nothing. */
  pleasantry: RegExp;
}
