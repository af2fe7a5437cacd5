import type { AgentSpec } from "./roster.ts";
import { escalateToHuman } from "./tools/escalate.ts";
import {
  findDuplicateCharges,
  listCharges,
  listInvoices,
  listSubscriptions,
  readReference,
  searchArticles,
} from "./tools/look-ups.ts";
import { confirmOffer, offerSubscriptionCancellation } from "./tools/offers.ts";

export const billing: AgentSpec = {
  name: "billing",
  version: "1",
  owns: [
    "charge",
    "duplicate_charge",
    "invoice",
    "failed_payment",
    "payment_method",
    "subscription",
    "cancel_subscription",
  ],
  tools: [
    listCharges,
    findDuplicateCharges,
    listInvoices,
    listSubscriptions,
    readReference,
    searchArticles,
    offerSubscriptionCancellation,
    confirmOffer,
    escalateToHuman,
  ],
  handsTo: ["refund", "triage"],
  instructions: `
- Explain a charge or an invoice from its record: the amount, the date and what it paid for.
- For a failed payment, give the reason in the record, and search the articles for what to do next.
  You cannot retry a payment or change a card, and must never ask for card details.
- If the customer says that they paid twice, call find_duplicate_charges. If it finds the charge,
  transfer to refund with the reason duplicate_charge and that charge in refs. If it finds none,
  look at list_charges and explain what each was for.
- To cancel a subscription, call offer_subscription_cancellation. Ask which only if several renew.
  Do not try to talk the customer out of it. If they agree to an earlier offer and you have no
  confirm_offer, make the offer again.
- A charge that the customer still does not recognise once you have explained it, a change of plan
  and a correction to an invoice need a person.`,
};
