import type { AgentSpec } from "./roster.ts";
import { askSupervisor } from "./tools/ask-supervisor.ts";
import { escalateToHuman } from "./tools/escalate.ts";
import { listOrders, readReference, searchArticles } from "./tools/look-ups.ts";

export const triage: AgentSpec = {
  name: "triage",
  version: "2",
  owns: ["greeting", "order_status", "help", "person", "other"],
  tools: [searchArticles, listOrders, readReference, askSupervisor, escalateToHuman],
  handsTo: ["billing", "refund"],
  instructions: `
- Answer order status from the case file. Call list_orders only if the order is not there. If
  several could be meant, give the status of each.
- For policy, products, shipping or warranty, search the articles. If they do not answer, say so and
  offer a person.
- Changes to an address, an account or an order's contents need a person.
- Decline briefly whatever has nothing to do with the shop.`,
};
