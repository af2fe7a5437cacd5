import type { AgentSpec } from "./roster.ts";
import { escalateToHuman } from "./tools/escalate.ts";
import { findOrder, sendCode } from "./tools/guests.ts";
import {
  listCharges,
  listOrders,
  listRefunds,
  readReference,
  searchArticles,
  searchProducts,
} from "./tools/look-ups.ts";
import {
  confirmOffer,
  offerAddressChange,
  offerExchange,
  offerPaymentChange,
  offerRefund,
  offerReplacement,
  quoteExchange,
  quoteRefund,
} from "./tools/offers.ts";

export const refund: AgentSpec = {
  name: "refund",
  version: "3",
  owns: ["return", "cancel_order", "refund_status", "exchange", "order_payment"],
  tools: [
    listOrders,
    listCharges,
    listRefunds,
    readReference,
    searchArticles,
    searchProducts,
    offerRefund,
    quoteRefund,
    offerExchange,
    quoteExchange,
    offerReplacement,
    offerAddressChange,
    offerPaymentChange,
    findOrder,
    sendCode,
    confirmOffer,
    escalateToHuman,
  ],
  handsTo: ["billing", "triage"],
  instructions: `
- Once you know the order or charge, call the offer tool, once for each order. Ask for no reason, and
  judge nothing: the tools apply the whole policy, also to lost, damaged and late orders.
- If they only ask how much, or whether they could, call the quote tool instead.
- Pass only the items and quantities that they mean. Call list_orders if the case file lacks one, and
  ask only if several fit. A new offer on an order replaces its old one, so pass all that they want.
- For an exchange, search the product first. Keep every option that they did not ask to change. If no
  variant in stock fits, or several do, list the nearest with their prices and let them choose.
- Addresses, products and order status are yours too while you have the ticket.`,
};
