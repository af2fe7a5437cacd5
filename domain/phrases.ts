/** Everything that code says to a customer, and the `{placeholders}` that each phrase may use. */
export const PLACEHOLDERS = {
  // Offers of a refund.
  offerReturn: ["amount", "items", "order"],
  offerLateFee: ["subtotal", "fee", "days"],
  offerReturnFee: ["fee"],
  offerCancellation: ["amount", "order", "items"],
  offerItemCancellation: ["amount", "order", "items"],
  offerDuplicate: ["amount", "charge", "items"],
  offerCharge: ["amount", "charge", "items"],
  paymentOf: ["date"],
  offerNeedsApproval: [],
  offerNeedsReturn: [],
  offerNoReturn: [],
  offerDestination: [],
  refundGoesTo: ["method"],
  orOriginal: [],
  creditBonus: ["bonus", "total"],
  suggestExchange: [],
  quoteRefund: ["amount", "items"],

  // Other offers.
  offerExchange: ["order", "items"],
  offerItemChange: ["order", "items"],
  quoteExchange: ["order", "items"],
  differenceNone: [],
  differenceCharged: ["amount", "method"],
  differenceRefunded: ["amount", "method"],
  offerReplacement: ["order", "items"],
  offerOrderAddress: ["order", "address"],
  offerDefaultAddress: ["address"],
  offerPaymentChange: ["order", "amount", "method"],
  offerSubscription: ["plan", "date"],
  offerResumption: ["plan", "date", "amount"],
  offerSendBack: [],
  offerGoodsFirst: [],
  offerKeepGoods: [],
  offerOnce: [],
  changeNeedsApproval: [],

  // Said of any offer.
  offerStillOpen: ["subject"],
  offerNeedsYes: ["subject"],
  offerQuestion: [],
  offerQuestionAll: [],
  offerTotal: ["amount"],
  offerTotalBack: ["amount"],
  offerTotalDue: ["amount"],
  offerReplaces: [],
  offerWithdrawn: ["subject"],
  oneAtATime: [],
  offerDeclined: [],
  offerExpired: [],
  offerOvertaken: [],
  quoteOnly: [],

  // Parts of other phrases.
  methodOriginal: [],
  methodCard: [],
  methodPaypal: [],
  methodGiftCard: [],
  methodStoreCredit: [],
  methodOther: [],
  subjectOrderAddress: ["order"],
  subjectDefaultAddress: [],
  subjectPayment: ["order"],
  packingSlip: [],

  // What became of a refund.
  orderCancelled: ["order"],
  itemsCancelled: ["order", "items"],
  refundSucceeded: ["amount"],
  refundSucceededTo: ["amount", "method"],
  refundPending: ["amount"],
  refundUnconfirmed: ["amount"],
  refundAwaitingApproval: ["amount"],
  returnInstructions: ["amount", "order"],
  sendBack: ["address", "order"],
  reviewedOnArrival: ["amount"],
  refundRejected: ["amount"],
  refundFailed: ["amount"],

  // What became of other offers.
  exchanged: ["order", "items"],
  itemsChanged: ["order", "items"],
  replaced: ["order", "items"],
  orderAddressChanged: ["order", "address"],
  defaultAddressChanged: ["address"],
  paymentChanged: ["order", "amount", "method"],
  changeAwaitingApproval: ["subject"],
  changeUnconfirmed: ["subject"],
  changeRejected: ["subject"],
  changeFailed: ["subject"],
  subscriptionCancelled: ["plan", "date"],
  subscriptionResumed: ["plan", "date", "amount"],
  subscriptionUnconfirmed: ["plan"],
  subscriptionFailed: ["plan"],
  actionDone: [],
  actionFailed: [],
  actionRejected: [],
  actionAwaitingApproval: [],
  actionUnconfirmed: [],

  // Refusals.
  actionOff: [],
  windowClosed: ["order", "days"],
  exchangeWindowClosed: ["order", "days"],
  finalSale: ["items"],
  alreadyShipped: ["order"],
  onceOnly: ["order"],
  itemsTaken: ["order"],
  outOfStock: ["items"],
  sameProductOnly: ["items"],
  balanceTooLow: ["method", "balance", "amount"],
  originalOnly: [],
  originalOrCredit: [],
  originalOrGiftCard: [],
  sameAddress: ["address"],
  photoNeeded: [],
  alreadyRefunded: ["id"],
  nothingCaptured: ["id"],
  noDuplicate: ["id"],
  subscriptionEnding: ["plan"],
  subscriptionRenews: ["plan"],
  subscriptionOver: ["plan"],
  wantPerson: [],
  personDeclined: [],

  // Passing to a person.
  inTransit: [],
  lost: [],
  damagedAfterWindow: [],
  finalSaleDamaged: [],
  warranty: [],
  partialCancellation: [],
  paymentNeedsPerson: [],
  couldNotHelp: [],
  cannotDo: [],
  shopUnavailable: [],
  escalated: ["when"],
  passedOn: ["request"],
  passedConversation: [],
  askEmail: [],
  emailNoted: ["email"],
  withPerson: [],
  operatorJoined: ["operator"],
  handedBack: [],
  resolved: [],

  // Guests.
  signInFirst: [],
  codeSent: ["minutes"],
  codeWrong: [],
  codeExpired: [],
  codeLimit: [],
  codeSubject: [],
  codeMail: ["code", "minutes"],

  // The rest.
  inReview: [],
  unanswered: ["question"],
  partlyUnanswered: [],
  unreadable: [],
  mailSubject: [],
  mailAnswerInChat: [],
  mailFooter: [],
  mailGreeting: [],
  mailClosing: [],
  mailReplyFooter: [],
  mailOfferLink: [],
  mailChatLink: [],
  mailRatingLink: [],
  mailRatingQuestion: [],
  mailRatingScale: [],
  mailRatingComment: [],
  mailRatingThanks: [],
  mailLinkExpired: [],
  mailAnew: [],
  greeting: [],
  fromArticle: ["title", "text"],
  fromPartner: ["name"],
  goodbye: [],
  secretRemoved: [],
  fileRefused: ["megabytes", "count"],
} as const;

export type PhraseName = keyof typeof PLACEHOLDERS;
export type Phrases = Record<PhraseName, string>;

export type PhraseValues<Name extends PhraseName> = (typeof PLACEHOLDERS)[Name] extends readonly []
  ? []
  : [Record<(typeof PLACEHOLDERS)[Name][number], string | number>];

export function say<Name extends PhraseName>(
  { phrases }: { phrases: Phrases },
  name: Name,
  ...[values]: PhraseValues<Name>
): string {
  return fill(phrases[name], values ?? {});
}

/** Fills placeholders in one pass, so braces in a value stay text. */
export function fill(template: string, values: Record<string, string | number>): string {
  return template.replace(/\{(\w+)\}/g, (whole, key: string) => String(values[key] ?? whole));
}

/** Joins the sentences that are there, as the language does. */
export function joinSentences(
  { space }: { space: string },
  ...sentences: (string | false | undefined)[]
): string {
  return sentences.filter(Boolean).join(space);
}
