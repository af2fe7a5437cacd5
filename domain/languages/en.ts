import type { Language } from "../language.ts";

export const english: Language = {
  code: "en",
  name: "English",
  locale: "en-US",
  phrases: {
    offerReturn: "I can refund {amount} for {items} from order {order}.",
    offerLateFee:
      "That is {subtotal} less a late fee of {fee}, as it was delivered more than {days} days ago.",
    offerCancellation: "Order {order} has not shipped, so I can cancel it and refund {amount}.",
    offerDuplicate: "Charge {charge} is a duplicate, so I can refund {amount}.",
    offerCharge: "I can request a refund of {amount} for charge {charge}.",
    offerSubscription:
      "I can cancel your {plan} subscription at the end of its current period, on {date}. You keep it until then.",
    offerNeedsApproval: "Our team has to approve it before it is paid.",
    offerNeedsReturn: "It is paid once the items are back with us and our team has approved it.",
    offerQuestion: "Shall I go ahead? Please answer yes or no.",
    oneAtATime: "Let's take one thing at a time: ask me about the rest once this is settled.",
    offerDeclined: "All right, I have left everything as it is.",
    offerExpired: "That offer is no longer open. Ask me again and I will take a fresh look.",
    offerOvertaken:
      "Another request already covers some or all of this, so I have closed this offer.",

    orderCancelled: "Order {order} is cancelled.",
    refundSucceeded: "Your refund of {amount} has been issued to your original payment method.",
    refundPending:
      "Your refund of {amount} is with the payment provider. I will confirm here when it has gone through.",
    refundUnconfirmed:
      "Your request for {amount} is recorded, but I cannot confirm the payment yet. The result will appear here.",
    refundAwaitingApproval:
      "Your request for {amount} is waiting for our team's approval. The result will appear here.",
    returnInstructions:
      "Please send the items back to the return address on your packing slip, marked with {order}. Our team reviews your request for {amount} when they arrive, and the result will appear here.",
    refundRejected: "I am sorry: our team did not approve your request for {amount}.",
    refundFailed: "I am sorry: your refund of {amount} could not be made.",
    subscriptionCancelled: "Your {plan} subscription ends on {date} and will not renew.",
    subscriptionUnconfirmed:
      "Your request to cancel {plan} is recorded, but I cannot confirm it yet. The result will appear here.",
    subscriptionFailed: "I am sorry: your {plan} subscription could not be cancelled.",

    windowClosed:
      "I am sorry: order {order} was delivered more than {days} days ago, so I cannot refund it.",
    alreadyRefunded: "Our records show that this has already been refunded on {id}.",
    nothingCaptured:
      "Our records show no payment taken for this on {id}, so there is nothing to refund.",
    noDuplicate: "I checked {id} and found no duplicate payment left to refund.",
    subscriptionEnding: "Your {plan} subscription is already set not to renew.",
    wantPerson: "Would you like a person to look at it?",
    personDeclined: "All right. Write to me here if you need anything else.",

    inTransit:
      "That order has shipped and is not marked as delivered, so I cannot refund it myself.",
    lost: "That order is marked as delivered, so someone needs to trace the parcel.",
    damagedAfterWindow: "After the return window, our team reviews damaged or wrong items itself.",
    warranty: "Warranty claims are handled by our team.",
    partialCancellation: "I can only cancel an order as a whole.",
    paymentNeedsPerson: "The payment for this needs a closer look than I can give it.",
    couldNotHelp: "I am sorry, I could not sort this out myself.",
    shopUnavailable: "I am sorry, I cannot reach our records right now.",
    escalated: "I have passed this to a person on our team. You can expect an answer by {when}.",
    askEmail: "Please leave your e-mail address, so that they can reach you.",
    emailNoted: "Thank you. Our team can reach you at {email}.",
    withPerson: "A person on our team has this conversation and will see your message.",
    operatorJoined: "{operator} from our team has joined the conversation.",
    handedBack: "You are back with our assistant.",
    resolved: "This conversation is marked as resolved. Write again to reopen it.",

    greeting: "Hello! How can I help?",
    fromArticle: "From our help article “{title}”: {text}",
    goodbye: "Thank you for getting in touch. Write again if you need anything else.",
    secretRemoved:
      "For your safety I removed a card number or password from your message. We never need either.",
  },
};
