import type { AgentSpec } from "./roster.ts";
import { escalateToHuman } from "./tools/escalate.ts";
import {
  listCharges,
  listOrders,
  listRefunds,
  readReference,
  searchArticles,
} from "./tools/look-ups.ts";
import { confirmOffer, offerRefund, quoteRefund } from "./tools/offers.ts";

export const refund: AgentSpec = {
  name: "refund",
  version: "2",
  owns: ["return", "cancel_order", "refund_status"],
  tools: [
    listOrders,
    listCharges,
    listRefunds,
    readReference,
    searchArticles,
    offerRefund,
    quoteRefund,
    confirmOffer,
    escalateToHuman,
  ],
  handsTo: ["billing", "triage"],
  instructions: `
- Once you know the order or charge, call offer_refund, once for each. Ask for no reason, and judge
  nothing: it applies the whole policy, also to lost, damaged and late orders.
- If they only ask how much, or whether they could, call quote_refund instead.
- Pass only the items and quantities that they mean. Call list_orders if the case file lacks one, and
  ask only if several fit. A new offer on an order replaces its old one, so pass all that they want.
- You cannot exchange or replace goods: say so, and ask whether they want a refund or a person.`,
};
