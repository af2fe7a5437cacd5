/** Everything that code says to a customer, and the `{placeholders}` that each phrase may use. */
export const PLACEHOLDERS = {
  offerReturn: ["amount", "items", "order"],
  offerLateFee: ["subtotal", "fee", "days"],
  offerCancellation: ["amount", "order", "items"],
  offerDuplicate: ["amount", "charge", "items"],
  offerCharge: ["amount", "charge", "items"],
  paymentOf: ["date"],
  offerSubscription: ["plan", "date"],
  offerNeedsApproval: [],
  offerNeedsReturn: [],
  offerNoReturn: [],
  offerDestination: [],
  offerStillOpen: ["subject"],
  offerNeedsYes: ["subject"],
  offerQuestion: [],
  offerQuestionAll: [],
  offerTotal: ["amount"],
  offerReplaces: [],
  offerWithdrawn: ["subject"],
  oneAtATime: [],
  offerDeclined: [],
  offerExpired: [],
  offerOvertaken: [],
  quoteRefund: ["amount", "items"],
  quoteOnly: [],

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
  actionDone: [],
  actionFailed: [],
  actionRejected: [],
  actionAwaitingApproval: [],
  actionUnconfirmed: [],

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

  offerItemCancellation: ["amount", "order", "items"],
  offerReturnFee: ["fee"],
  offerSendBack: [],
  offerGoodsFirst: [],
  offerKeepGoods: [],
  offerOnce: [],
  offerTotalBack: ["amount"],
  offerTotalDue: ["amount"],
  suggestExchange: [],
  refundGoesTo: ["method"],
  orOriginal: [],
  creditBonus: ["bonus", "total"],
  refundSucceededTo: ["amount", "method"],
  itemsCancelled: ["order", "items"],
  sendBack: ["address", "order"],
  packingSlip: [],
  reviewedOnArrival: ["amount"],

  methodOriginal: [],
  methodCard: [],
  methodPaypal: [],
  methodGiftCard: [],
  methodStoreCredit: [],
  methodOther: [],

  offerExchange: ["order", "items"],
  offerItemChange: ["order", "items"],
  quoteExchange: ["order", "items"],
  differenceNone: [],
  differenceCharged: ["amount", "method"],
  differenceRefunded: ["amount", "method"],
  exchanged: ["order", "items"],
  itemsChanged: ["order", "items"],

  offerReplacement: ["order", "items"],
  replaced: ["order", "items"],
  offerOrderAddress: ["order", "address"],
  offerDefaultAddress: ["address"],
  orderAddressChanged: ["order", "address"],
  defaultAddressChanged: ["address"],
  subjectOrderAddress: ["order"],
  subjectDefaultAddress: [],
  offerPaymentChange: ["order", "amount", "method"],
  paymentChanged: ["order", "amount", "method"],
  subjectPayment: ["order"],
  offerResumption: ["plan", "date", "amount"],
  subscriptionResumed: ["plan", "date", "amount"],

  changeNeedsApproval: [],
  changeAwaitingApproval: ["subject"],
  changeUnconfirmed: ["subject"],
  changeRejected: ["subject"],
  changeFailed: ["subject"],

  actionOff: [],
  finalSale: ["items"],
  finalSaleDamaged: [],
  exchangeWindowClosed: ["order", "days"],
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
  subscriptionRenews: ["plan"],
  subscriptionOver: ["plan"],

  codeSent: ["minutes"],
  codeWrong: [],
  codeExpired: [],
  codeLimit: [],
  codeSubject: [],
  codeMail: ["code", "minutes"],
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
