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
import {
  confirmOffer,
  offerSubscriptionCancellation,
  offerSubscriptionResumption,
} from "./tools/offers.ts";

export const billing: AgentSpec = {
  name: "billing",
  version: "3",
  owns: [
    "charge",
    "duplicate_charge",
    "invoice",
    "failed_payment",
    "payment_method",
    "subscription",
    "cancel_subscription",
    "resume_subscription",
  ],
  tools: [
    listCharges,
    findDuplicateCharges,
    listInvoices,
    listSubscriptions,
    readReference,
    searchArticles,
    offerSubscriptionCancellation,
    offerSubscriptionResumption,
    confirmOffer,
    escalateToHuman,
  ],
  handsTo: ["refund", "triage"],
  instructions: `
- Explain a charge or an invoice from its record: the amount, the date and what it paid for.
- For a failed payment, give the reason on record, and search the articles for what to do next.
- If they paid twice, see duplicateCharges, or else call find_duplicate_charges. If it is there,
  transfer to refund with that charge in refs. If not, explain from list_charges: it may be refunded already.
- Offer a cancellation, or to undo one, at once. Ask which subscription only if several renew.
- A charge that they still do not recognise, a change of plan and a corrected invoice need a person.`,
};
