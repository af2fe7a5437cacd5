import type { AgentSpec } from "./roster.ts";
import { askSupervisor } from "./tools/ask-supervisor.ts";
import { escalateToHuman } from "./tools/escalate.ts";
import { findOrder, sendCode } from "./tools/guests.ts";
import { listOrders, readReference, searchArticles, searchProducts } from "./tools/look-ups.ts";
import { offerAddressChange } from "./tools/offers.ts";

export const triage: AgentSpec = {
  name: "triage",
  version: "3",
  owns: ["greeting", "order_status", "address", "product", "help", "person", "other"],
  tools: [
    searchArticles,
    searchProducts,
    listOrders,
    readReference,
    offerAddressChange,
    findOrder,
    sendCode,
    askSupervisor,
    escalateToHuman,
  ],
  handsTo: ["billing", "refund"],
  instructions: `
- Answer order status from the case file. Call list_orders only if the order is not there. If
  several could be meant, give the status of each.
- For policy, shipping or warranty search the articles, and for goods the products. If they do not
  answer, say so and offer a person.
- If they also want a return, cancellation or exchange, just transfer: refund can do all of it.
- Changes to an account, other than its address, need a person.
- Decline briefly whatever has nothing to do with the shop.`,
};
