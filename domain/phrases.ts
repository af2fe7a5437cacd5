/** Everything that code says to a customer, and the `{placeholders}` that each phrase may use. */
export const PLACEHOLDERS = {
  offerReturn: ["amount", "items", "order"],
  offerLateFee: ["subtotal", "fee", "days"],
  offerCancellation: ["amount", "order"],
  offerDuplicate: ["amount", "charge"],
  offerCharge: ["amount", "charge"],
  offerSubscription: ["plan", "date"],
  offerNeedsApproval: [],
  offerNeedsReturn: [],
  offerQuestion: [],
  oneAtATime: [],
  offerDeclined: [],
  offerExpired: [],
  offerOvertaken: [],

  orderCancelled: ["order"],
  refundSucceeded: ["amount"],
  refundPending: ["amount"],
  refundUnconfirmed: ["amount"],
  refundAwaitingApproval: ["amount"],
  returnInstructions: ["amount", "order"],
  refundRejected: ["amount"],
  refundFailed: ["amount"],
  subscriptionCancelled: ["plan", "date"],
  subscriptionUnconfirmed: ["plan"],
  subscriptionFailed: ["plan"],

  windowClosed: ["order", "days"],
  alreadyRefunded: ["id"],
  nothingCaptured: ["id"],
  noDuplicate: ["id"],
  subscriptionEnding: ["plan"],
  wantPerson: [],
  personDeclined: [],

  inTransit: [],
  lost: [],
  damagedAfterWindow: [],
  warranty: [],
  partialCancellation: [],
  paymentNeedsPerson: [],
  couldNotHelp: [],
  shopUnavailable: [],
  escalated: ["when"],
  askEmail: [],
  emailNoted: ["email"],
  withPerson: [],
  operatorJoined: ["operator"],
  handedBack: [],
  resolved: [],

  inReview: [],
  unanswered: ["question"],
  partlyUnanswered: [],
  unreadable: [],
  mailSubject: [],
  mailFooter: [],
  signInFirst: [],
  greeting: [],
  fromArticle: ["title", "text"],
  goodbye: [],
  secretRemoved: [],
} as const;

export type PhraseName = keyof typeof PLACEHOLDERS;
export type Phrases = Record<PhraseName, string>;

export type PhraseValues<Name extends PhraseName> = (typeof PLACEHOLDERS)[Name] extends readonly []
  ? []
  : [Record<(typeof PLACEHOLDERS)[Name][number], string | number>];

/** Fills a phrase in one pass, so braces in a value stay text. */
export function say<Name extends PhraseName>(
  { phrases }: { phrases: Phrases },
  name: Name,
  ...[values]: PhraseValues<Name>
): string {
  const given: Record<string, string | number> = values ?? {};
  return phrases[name].replace(/\{(\w+)\}/g, (whole, key: string) => String(given[key] ?? whole));
}
