# Model-written. docs/languages.md describes each part.
name: English
locale: en-US

phrases:
  offerReturn: I can refund {amount} for {items} from order {order}.
  offerLateFee: That is {subtotal} less a late fee of {fee}, as it was delivered more than {days} days ago.
  offerReturnFee: A return fee of {fee} has been taken off.
  offerCancellation: Order {order} has not shipped, so I can cancel it and refund {amount} for {items}.
  offerItemCancellation: Order {order} has not shipped, so I can take {items} off it and refund {amount}. The rest still ships.
  offerDuplicate: You were charged twice for {items}, so I can refund the extra {amount}.
  offerCharge: I can request a refund of {amount} for {items}.
  paymentOf: your payment of {date}
  offerNeedsApproval: Our team has to approve it before it is paid.
  offerNeedsReturn: It is paid once the items are back with us and our team has approved it.
  offerNoReturn: You do not have to send anything back first.
  offerDestination: The money goes back to your original payment method.
  refundGoesTo: The money goes to {method}.
  orOriginal: If you would rather have it on your original payment method, tell me.
  creditBonus: With a bonus of {bonus}, that makes {total} in credit.
  suggestExchange: If another size or style would suit you, tell me which, and I can offer an exchange instead.
  quoteRefund: You would get {amount} back for {items}.

  offerExchange: "I can make this exchange for order {order}: {items}."
  offerItemChange: "Order {order} has not shipped, so I can change it: {items}."
  quoteExchange: "For order {order}, the change would be: {items}."
  differenceNone: The price is the same.
  differenceCharged: The difference of {amount} is charged to {method}.
  differenceRefunded: The difference of {amount} is refunded to {method}.
  offerReplacement: I can send {items} from order {order} again, at no charge.
  offerOrderAddress: Order {order} has not shipped, so I can send it to {address}.
  offerDefaultAddress: I can set your default address, for future orders, to {address}.
  offerPaymentChange: I can charge {amount} for order {order} to {method}, and refund the first payment in full.
  offerSubscription: I can cancel your {plan} subscription at the end of its current period, on {date}. You keep it until then.
  offerResumption: I can keep your {plan} subscription going. It would renew on {date}, for {amount}.
  offerSendBack: You need to send the items back.
  offerGoodsFirst: It goes ahead once the items are back with us and our team has approved it.
  offerKeepGoods: You do not have to send anything back.
  offerOnce: This can be done only once for an order, so tell me first if anything else on it should be included.
  changeNeedsApproval: Our team has to approve it first.

  offerStillOpen: My offer for {subject} is still open.
  offerNeedsYes: I have not gone ahead with {subject} yet, because I need a clear yes first.
  offerQuestion: Shall I go ahead? Please answer yes or no.
  offerQuestionAll: Shall I go ahead with all of these? Please answer yes or no.
  offerTotal: That is {amount} in total.
  offerTotalBack: In all, you get {amount} back.
  offerTotalDue: In all, you pay {amount}.
  offerReplaces: This replaces my earlier offer.
  offerWithdrawn: My earlier offer about {subject} is withdrawn. Ask me again if you still want it.
  oneAtATime: "Let's take one thing at a time: ask me about the rest once this is settled."
  offerDeclined: All right, I have left everything as it is.
  offerExpired: That offer is no longer open. Ask me again and I will take a fresh look.
  offerOvertaken: Another request already covers some or all of this, so I have closed this offer.
  quoteOnly: This is only a quote, and nothing has been started. Tell me if you want it.

  methodOriginal: your original payment method
  methodCard: your card
  methodPaypal: your PayPal account
  methodGiftCard: your gift card
  methodStoreCredit: your store credit
  methodOther: your payment method
  subjectOrderAddress: the new address for order {order}
  subjectDefaultAddress: the new default address
  subjectPayment: the new payment method for order {order}
  packingSlip: the return address on your packing slip

  orderCancelled: Order {order} is cancelled.
  itemsCancelled: I have taken {items} off order {order}.
  refundSucceeded: Your refund of {amount} has been issued to your original payment method.
  refundSucceededTo: Your refund of {amount} has been issued to {method}.
  refundPending: Your refund of {amount} is with the payment provider. I will confirm here when it has gone through.
  refundUnconfirmed: Your request for {amount} is recorded, but I cannot confirm the payment yet. The result will appear here.
  refundAwaitingApproval: Your request for {amount} is waiting for our team's approval. The result will appear here.
  returnInstructions: Please send the items back to the return address on your packing slip, marked with {order}. Our team reviews your request for {amount} when they arrive, and the result will appear here.
  sendBack: Please send the items back to {address}, marked with {order}.
  reviewedOnArrival: Our team reviews your request for {amount} when they arrive, and the result will appear here.
  refundRejected: "I am sorry: our team did not approve your request for {amount}."
  refundFailed: "I am sorry: your refund of {amount} could not be made."

  exchanged: "Your exchange for order {order} is arranged: {items}."
  itemsChanged: "Order {order} is changed: {items}."
  replaced: A replacement is ordered for {items} from order {order}.
  orderAddressChanged: Order {order} now goes to {address}.
  defaultAddressChanged: Your default address is now {address}.
  paymentChanged: Order {order} is now paid with {method}, and the first payment of {amount} is refunded.
  changeAwaitingApproval: "This is waiting for our team's approval: {subject}. The result will appear here."
  changeUnconfirmed: "This is recorded, but I cannot confirm it yet: {subject}. The result will appear here."
  changeRejected: "I am sorry, our team did not approve this: {subject}."
  changeFailed: "I am sorry, this could not be done: {subject}."
  subscriptionCancelled: Your {plan} subscription ends on {date} and will not renew.
  subscriptionResumed: Your {plan} subscription goes on, and renews on {date} for {amount}.
  subscriptionUnconfirmed: Your request to cancel {plan} is recorded, but I cannot confirm it yet. The result will appear here.
  subscriptionFailed: "I am sorry: your {plan} subscription could not be cancelled."
  actionDone: That is done.
  actionFailed: "I am sorry: that could not be done."
  actionRejected: "I am sorry: our team did not approve your request."
  actionAwaitingApproval: Your request is waiting for our team's approval. The result will appear here.
  actionUnconfirmed: Your request is recorded, but I cannot confirm it yet. The result will appear here.

  actionOff: I am sorry, we do not offer that in this chat.
  windowClosed: "I am sorry: order {order} was delivered more than {days} days ago, so I cannot refund it."
  exchangeWindowClosed: Order {order} was delivered more than {days} days ago, so I cannot exchange it.
  finalSale: "Final sale goods cannot be returned or exchanged: {items}."
  alreadyShipped: Order {order} has already shipped, so I cannot change it.
  onceOnly: The items of order {order} can be returned, exchanged or changed in one go only, so I cannot add this.
  itemsTaken: Some or all of those items of order {order} were already refunded, exchanged, replaced or cancelled.
  outOfStock: I am sorry, {items} is out of stock. Tell me if another variant or a refund would do.
  sameProductOnly: I can change {items} only for another variant of the same product.
  balanceTooLow: The balance of {method} is {balance}, which does not cover {amount}. Tell me if you want to pay another way.
  originalOnly: I can refund this only to the original payment method. Tell me if you want that.
  originalOrCredit: I can refund this to the original payment method or as store credit, but not that way. Tell me which you want.
  originalOrGiftCard: I can refund this to the original payment method or to your gift card, but not that way. Tell me which you want.
  sameAddress: The address is already {address}.
  photoNeeded: I am sorry about that. Please send a photo that shows the damage, and I will go on from there. If you cannot, ask me for a person.
  alreadyRefunded: Our records show that this has already been refunded on {id}.
  nothingCaptured: Our records show no payment taken for this on {id}, so there is nothing to refund.
  noDuplicate: I checked {id} and found no duplicate payment left to refund.
  subscriptionEnding: Your {plan} subscription is already set not to renew.
  subscriptionRenews: Your {plan} subscription is not cancelled, and will renew.
  subscriptionOver: Your {plan} subscription has ended, so I cannot restart it here.
  wantPerson: Would you like a person to look at it?
  personDeclined: All right. Write to me here if you need anything else.

  inTransit: That order has shipped and is not marked as delivered, so I cannot refund it myself.
  lost: That order is marked as delivered, so someone needs to trace the parcel.
  damagedAfterWindow: After the return window, our team reviews damaged or wrong items itself.
  finalSaleDamaged: That was a final sale, so our team looks at damaged or wrong items itself.
  warranty: Warranty claims are handled by our team.
  partialCancellation: I can only cancel an order as a whole.
  paymentNeedsPerson: The payment for this needs a closer look than I can give it.
  couldNotHelp: I am sorry, I could not sort this out myself.
  cannotDo: That is not something I can do myself.
  shopUnavailable: I am sorry, I cannot reach our records right now.
  escalated: I have passed this to a person on our team. You can expect an answer by {when}.
  passedOn: "I have told them what it is about: {request}."
  passedConversation: They can read our whole conversation, so you need not repeat it.
  askEmail: Please leave your e-mail address, so that they can reach you.
  emailNoted: Thank you. Our team can reach you at {email}.
  withPerson: A person on our team has this conversation and will see your message.
  operatorJoined: "{operator} from our team has joined the conversation."
  handedBack: You are back with our assistant.
  resolved: This conversation is marked as resolved. Write again to reopen it.

  signInFirst: I can only see your records once you are signed in. Please sign in and write again.
  codeSent: To be sure that it is you, I have mailed a six-digit code to the address on the order. Please type it here within {minutes} minutes.
  codeWrong: That is not the code. Please check the mail and try again.
  codeExpired: That code no longer works. Ask me for a new one.
  codeLimit: I cannot mail another code today. Please sign in, or ask me for a person.
  codeSubject: Your code for the support chat
  codeMail: Your code is {code}. Type it in the support chat within {minutes} minutes, and give it to nobody else. If you did not ask for it, you can ignore this message.

  inReview: Thank you. Our team is checking the answer to your message, and it will appear here.
  unanswered: I could not find an answer to “{question}”.
  partlyUnanswered: I could not find an answer to every part of your message.
  unreadable: I cannot read very long messages, or files other than pictures and PDFs.
  fileRefused: I could not take every file. I can take pictures and PDFs of up to {megabytes} MB, and {count} at a time.
  mailSubject: News about your support request
  mailAnswerInChat: We have answered you. You can read the answer in the chat where you wrote to us.
  mailFooter: To answer, please go back to the chat. If you did not write to us, you can ignore this message.
  mailGreeting: Hello,
  mailClosing: Kind regards,
  mailReplyFooter: To answer, reply to this mail. If you did not write to us, you can ignore it.
  mailOfferLink: You can also answer with a button
  mailChatLink: Open this conversation in the chat
  mailRatingLink: Tell us how we did
  mailRatingQuestion: How did we do?
  mailRatingScale: 1 is very poor, and 5 is very good.
  mailRatingComment: Anything to add? (optional)
  mailRatingThanks: Thank you for your rating.
  mailLinkExpired: This link no longer works. Please reply to our mail instead.
  mailAnew: So that your orders stay private, I cannot go on with this in a reply. Please go back to the chat, or send us a new mail from the order's address, with the order's number.
  greeting: Hello! How can I help?
  fromArticle: "From our help article “{title}”: {text}"
  fromPartner: "From our partner {name}:"
  goodbye: Thank you for getting in touch. Write again if you need anything else.
  secretRemoved: For your safety I removed a card number or password from your message. We never need either.

chat:
  title: Support
  shopTitle: "{shop} Support"
  welcome: How can we help?
  welcomeMore: Ask about an order, a return or a bill. You can talk to a person at any time.
  suggestions:
    - Where is my order?
    - I'd like to return something
    - What is your return policy?
  stub: A scripted stub is answering here, not a language model.
  automated: Automated assistant
  waitingForTeam: Waiting for our team
  withTeam: With our team
  resolved: Resolved
  reconnecting: Reconnecting…
  loading: Loading your conversation…
  you: You
  bot: Automated
  staff: Staff
  agents:
    triage: Assistant
    support: Assistant
    supervisor: Assistant
    billing: Billing
    refund: Refunds
  working: Working on it…
  tools:
    search_articles: Searching the help articles…
    read_reference: Reading the details…
    list_orders: Checking your orders…
    list_charges: Checking your payments…
    find_duplicate_charges: Looking for a duplicate charge…
    list_invoices: Checking your invoices…
    list_subscriptions: Checking your subscriptions…
    list_refunds: Checking your refunds…
    offer_refund: Working out your refund…
    quote_refund: Working out your refund…
    search_products: Searching the products…
    find_order: Looking for your order…
    offer_exchange: Working out your exchange…
    quote_exchange: Working out your exchange…
  conversation: Conversation
  message: Your message
  placeholder: Write a message…
  send: Send
  person: Talk to a person
  personRequest: I want to talk to a person.
  startOver: New conversation
  conversations: Your conversations
  noConversations: You have no conversations yet.
  attach: Attach a photo or PDF
  remove: Remove
  notKept: Not received
  fileTooLarge: The limit is {megabytes} MB.
  fileType: Only pictures and PDFs can be sent.
  tooManyFiles: The limit is {count} files in a message.
  signedIn: You signed in
  readOnSite: Read it on our site
  ratingQuestion: How did we do?
  ratingScore: "{score} out of 5"
  ratingComment: Anything to add? (optional)
  ratingThanks: Thank you for your feedback.
  open: Open support chat
  unread: new reply
  close: Close
  back: Back to the conversation
  source: Help article
  sending: Sending…
  notSent: Not sent.
  retry: Try again
  edit: Edit
  failed: That did not load
  offline: We cannot be reached just now.
  signInToSee: To see this conversation, sign in to your account at the shop and open the chat there.
  signedOut: Your session has ended. Please sign in again.
  tooFast: That was a lot at once. Please wait a minute.
  tooLong: The message is too long.
  limit: The limit is {chars} characters.
  gone: This is no longer available.
  broken: Something went wrong on our side.
  shipping: Shipping
  fee: Return fee
  adjustment: Adjustment
  total: Total refund
  bonus: Bonus
  due: To pay
  methods:
    original: Original payment method
    card: Card
    paypal: PayPal
    gift_card: Gift card
    store_credit: Store credit
    other: Payment method
  needsApproval: Our team has to approve this first.
  openUntil: Open until
  accept: Accept
  acceptAll: Accept all
  quote: Quote
  decline: Decline
  actions:
    refund:
      title: Refund offer
      succeeded: Refunded
    exchange:
      title: Exchange
    replacement:
      title: Replacement
    address_change:
      title: New address
    payment_change:
      title: New payment method
    subscription_resumption:
      title: Keep subscription
    subscription_cancellation:
      title: Cancel subscription
      more: It ends when the current period does.
      succeeded: Cancelled
  offer:
    accepted: Accepted
    awaiting_approval: Awaiting approval
    paying: In progress
    pending: In progress
    succeeded: Done
    declined: Declined
    expired: Expired
    rejected: Not approved
    failed: Did not go through, then

customer:
  yes: yes, yess, yesss, yea, yeah, yep, yup
  agreement: |
    yes [please] cancel
    sure thing, absolutely, definitely, of course, agreed, confirmed, accepted, i [already] said yes
    [i] (accept|agree|confirm) [it|that], [i] (accept|confirm) (the|this|your) (offer|refund|return|exchange|replacement|change|changes|cancellation)
    go ahead, go for it, [let's] do (it|that), please do, proceed, [that] sounds (good|great), that works [for me]
    ya, yah, yeh, aye, go on then, (ok|okay|fine) go on, do it then, go ahead then, by all means, i (just|have) said yes
  acknowledgement: ok, okay, alright, all right, sure
  besideYes: |
    [and] (refund|process|issue|cancel|exchange|swap|replace|change|update) (it|that|them), refund me, now
    with (it|that), with the (refund|return|returns|cancellation|exchange|exchanges|replacement|change|changes), make the (change|changes|exchange)
    [and] (refund|process|issue|cancel) (the|my) (refund|order|subscription|plan)
    (that's|that is|it's|it is|that would be) (fine|good|great|ok|okay|perfect|correct|right)
    i do, i would, i'd like that, [to|with] (both|all) [of them]
    then, obviously, (as|like) i said
    keep it (going|active|running), (resume|reactivate) it, [and] (change|update) (the|my) address
  beforeYes: |
    [that|this|it|everything|that all|all] (looks|sounds|is) (good|great|right|correct|perfect|fine), that's (right|correct|fine|perfect)
    (that's|that is) (all|everything|it), nothing else, correct, exactly, (i understand|understood)
  afterYes: and, with, i want, i'd like, i would like, refund, send, i (would|do) want, that i
  no: |
    no, noo, nooo, nope, nah, no way, not (now|right now|today|interested|really), never mind, nevermind
    [i] decline, (i'd|i would) rather not, (don't|do not) [do it|do that|go ahead]
    (don't|do not) (refund|cancel) [it], i (don't|do not) want (it|that)
  besideNo: |
    (i'm|i am) (good|fine|ok|okay|all set), (that's|that is|it's|it is) (fine|ok|okay)
    [i'll|i will] keep (it|them), leave it [as it is], (i|i've) changed my mind, anyway, for (now|today)
  goodbye: |
    goodbye, good bye, bye, see (you|ya), take care, have a (good|great|nice|lovely) (day|one|evening|night|weekend)
    (that's|that is|that was|that'll be|that will be) (all|everything) [i needed], nothing (else|more)
    (i'm|i am) (all set|done here), (that's|that is) it for (now|today), [you can] close (the|this|my) (ticket|chat)
  courtesy: please, pls, plz, great, perfect, awesome, fine, well, hi, hello, hey, wonderful, excellent
  thanks: |
    [many] thanks [a lot|so much|again], thank (you|u) [very much|so much|again], thx, ty, cheers
    for (your|the|all your) help, much appreciated, i appreciate it
    for (confirming|checking|that), i really appreciate (it|your help), i appreciate your help
  negation: |
    no, not, do not, nope, nah, never, nothing, neither, cannot, without
    don't, doesn't, didn't, won't, can't, isn't, wasn't, aren't, haven't, hasn't, wouldn't, shouldn't, couldn't
  reservation: |
    but, however, though, although, except, unless, if, provided, providing, assuming, (as|so) long as, condition
    once, after, before, until, when (you|i|it), first, later, tomorrow, next (week|month), wait, hold, hang on, stop
    maybe, perhaps, probably, think, guess, suppose, unsure, let me, whatever, right, bye, goodbye, still here
    instead, rather, half, part, more, less, keep, make it, how much, fee, fees
    cash, bank, (new|another|different|other) (card|account), (old|previous|original|another|different|other) (address|size|color|colour)
    (doesn't|does not) work for (me|us), keep it (as is|as it is|that way|cancelled|canceled)
    decline, reject, refuse, pass, leave it, lawyer, human, person, dare
  harmless: |
    (that's|that is|it's|is|are|looks|sounds|all|exactly) right, right (away|now), the right (one|ones|size|item|items|address|color|colour)
    nothing (else|more|further), no (other|more|further) (item|items|change|changes|questions), no (problem|worries|rush), (can't|cannot) wait
    (don't|do not) (need|want) [to (change|add|exchange|return|modify)] anything else, i think (that's|that is) (all|everything|it)
    [it|they] (doesn't|does not|don't|do not|didn't|did not) fit, too (small|large), because, since, (fit|fits) (right|better)
    (it|they) (doesn't|does not|don't|do not) work, (it|they) never (arrived|came), (it|they) (didn't|did not) arrive, not what i (ordered|expected)
    [i|it was] (ordered|bought) [it|them] by (mistake|accident), the first (payment|charge)
    let me know (when|once) [it|you], let me know if (you need|there's|there is) anything, keep me (posted|updated|informed)
    (understand|accept|fine with|ok with|okay with) the [return|late] fee, (email|e-mail|same|return) address
  instead: instead
  pause: "[but|oh|no|actually] (wait|hold on|hang on|stop), (a|one) (sec|second|minute|moment), actually (no|don't), but not (now|yet)"
  retraction: |
    (ignore|disregard|scratch|forget) (this|that), (ignore|disregard) (it|my last|my message|the above), never mind, nevermind
    (cancel|withdraw|undo|stop) (the|my|this|that) (return|refund|offer|request|cancellation|exchange|replacement|change), take (it|that) back
    changed my mind, on second (thought|thoughts), kidding, joking, wrong (chat|window|button), only if, (yeah|sure) right
    (don't|do not) (do it|do that|go ahead|refund it|cancel it), (i'll|i will|i want to|i'd rather) keep (it|them)
  question: what, what's, when, where, why, how, who, which, (is|are) (there|it|that|you), (can|could|will|would|should|do|does) (i|you|it)
  newMatter: and, also, too, as well, by the way, btw, one more, separately, when (will|do|does), how long, but (why|where)
  things:
    refund: refund, refunds, return, money back
    charge: charge, charges, duplicate
    order: order, orders, purchase
    subscription: subscription, subscriptions, plan, membership, renewal
    cancellation: cancel, cancellation, cancellations, cancelled, canceled
    exchange: exchange, exchanges, swap, replace, replacement, new one, exchanged, replaced
    address: address, addresses, new address
    change: change, changes, update (it|that|the|my), modify, modification, modifications, switch
    resumption: |
      resume, reactivate, keep (it|my), keep the (subscription|plan|membership), (undo|stop|cancel|withdraw) (the|my) cancellation
      (don't|do not) cancel (my|the) (subscription|plan|membership)
    unwanted: |
      [it's|it is|they're|they are] (no longer|not) (needed|wanted) [anymore]
      [i] (no longer|don't|do not) (need|use) (it|them|the|my|this|these|those) [item|items|order] [anymore]
      [i|we] (no longer want (it|them)|(don't|do not) want (it|them) (anymore|any more))
    original: (original|same) [form of] (payment|card|method)
    card: card, (credit|debit) card, visa, mastercard, amex
    paypal: paypal
    gift_card: gift card, giftcard, gift certificate
    store_credit: store credit, (as|for|in|the) credit, voucher, shop credit
  act: cancel, (refund|return|exchange|replace|only|just) (the|my)
  pronoun: it, that, this, them, those, these, both, all, everything, one, ones, two, three, rest, others, money, amount, item, items
  destination: |
    (send|ship|pay|refund|put|credit) (it|that|them|the money|the refund|the difference) [back] (to|on|onto), (get|have|take) (it|that) (as|on)
  towards: in, to, for, size
  currency: dollar, dollars, bucks, euro, euros, pounds, usd, eur, gbp
  colour: black, white, grey, gray, silver, gold, red, orange, yellow, green, blue, navy, purple, pink, brown, beige
  size: small, medium, large, xs, s, m, l, xl, xxl
  brand: visa, mastercard, amex, american express, discover, maestro, jcb
  person: |
    [real|live|actual|human|support|customer service] (human|person|agent|rep|representative|operator|manager|supervisor|advisor|adviser|employee)
    humans, human being, real people, (staff|team) member, member of [your] (staff|team), your boss, live (chat|support), human (help|support)
    customer (service|support|care), escalate [this|it], (talk|speak|chat) (to|with) (someone|somebody|anyone|support|staff) [real|else]
    (someone|somebody|anyone) (i can (talk|speak) (to|with)|to (call|contact) me|call me)
    (don't|do not) want to (talk|speak|chat) (to|with) (a|this) (bot|chatbot|robot|machine), no more bots
  besidePerson: |
    i, we, a, an, the, your, any, to, with, just, really, still, now, right now, asap, immediately, instead, here, there, available, ugh
    want, wanna, need, demand, prefer, (would|i'd) (like|prefer|rather), (can|could|may) (i|you), how (do|can) i, let me, is there
    talk, speak, chat, reach, contact, get, have, help from, (get|give|find|connect|transfer|put|pass) me [through], be (connected|transferred)
    i can (talk|speak), if possible, (this|that) (isn't|is not) (working|helping), this is (useless|ridiculous)
  contact: |
    (reach|contact|email|e-mail|mail|write to|write|answer|reply to|get back to) me (at|on|via|under), i can be reached (at|on)
    my [contact] (email|e-mail|mail) [address] is, (here's|here is) my (email|e-mail) [address], (send|email) (the|your) (answer|reply) to
  besideAddress: it's, it is, that's, use, try, at, here, sorry, actually, instead, i meant, mine is, [my] (email|e-mail|address)
