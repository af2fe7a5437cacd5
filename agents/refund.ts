import type { AgentSpec } from "./roster.ts";
import { escalateToHuman } from "./tools/escalate.ts";
import {
  listCharges,
  listOrders,
  listRefunds,
  readReference,
  searchArticles,
} from "./tools/look-ups.ts";
import { confirmOffer, offerRefund } from "./tools/offers.ts";

export const refund: AgentSpec = {
  name: "refund",
  version: "1",
  owns: ["return", "cancel_order", "refund_status"],
  tools: [
    listOrders,
    listCharges,
    listRefunds,
    readReference,
    searchArticles,
    offerRefund,
    confirmOffer,
    escalateToHuman,
  ],
  handsTo: ["billing", "triage"],
  instructions: `
- As soon as you know the order or charge, call offer_refund. If it is in the case file, that is
  your first and only call. Do not ask for a reason, and do not judge the window or work out an
  amount: offer_refund applies the whole policy, also to lost, damaged and late orders.
- If the customer names items, pass just those, with the quantities that they gave. Otherwise pass
  null, for the whole order.
- If no order is named, call list_orders and match on the item. Ask only if several orders or lines
  fit, and then name the choices.
- A duplicate charge that billing found is yours: call offer_refund on it with duplicate_charge.
- For the status of a refund, use the case file's offers or list_refunds, and report the status as
  it stands.
- If the customer agrees to an earlier offer and you have no confirm_offer, or wants it changed, call
  offer_refund again. It replaces the open offer, so pass every item that they still want.
- Do not say whether an order is eligible: offer_refund decides that, and commits them to nothing.
- You cannot exchange or replace goods. Say that you can offer a refund, or bring in a person.`,
};
