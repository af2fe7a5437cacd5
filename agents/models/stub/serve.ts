import type { Roster } from "../../roster.ts";
import { PERSON_TOPIC } from "../../router.ts";
import { searchProducts } from "../../tools/look-ups.ts";
import {
  offerAddressChange,
  offerExchange,
  offerPaymentChange,
  offerSubscriptionResumption,
} from "../../tools/offers.ts";
import type { ToolSpec } from "../../tools/tool.ts";
import type { Skill } from "./move.ts";
import { ownerOf } from "./ownership.ts";
import type { ParsedPrompt } from "./parsed-prompt.ts";
import type { Request } from "./reading.ts";
import { changeAddress } from "./skills/address.ts";
import { explainCharges, explainFailure, settleDuplicate } from "./skills/charges.ts";
import { exchange } from "./skills/exchange.ts";
import { withProof } from "./skills/guest.ts";
import { help, offTopic } from "./skills/help.ts";
import { explainInvoices } from "./skills/invoices.ts";
import { changePayment } from "./skills/order-payment.ts";
import { orderStatus } from "./skills/order-status.ts";
import { useOwnTool } from "./skills/own-tool.ts";
import { explainProducts } from "./skills/products.ts";
import { refund } from "./skills/refund.ts";
import { refundStatus } from "./skills/refund-status.ts";
import {
  cancelSubscription,
  explainSubscriptions,
  resumeSubscription,
} from "./skills/subscriptions.ts";

const SKILLS = new Map<string, (prompt: ParsedPrompt, request: Request) => Skill>([
  ["order_status", orderStatus],
  ["help", help],
  ["address", changeAddress],
  ["product", explainProducts],
  ["order_payment", changePayment],
  ["exchange", exchange],
  ["resume_subscription", resumeSubscription],
  ["other", offTopic],
  ["charge", explainCharges],
  ["invoice", explainInvoices],
  ["failed_payment", explainFailure],
  ["payment_method", help],
  ["subscription", explainSubscriptions],
  ["cancel_subscription", cancelSubscription],
  ["return", refund],
  ["cancel_order", refund],
  ["refund_status", refundStatus],
]);

/** A shop may have given one of these topics a tool of its own in place of the desk's. */
const TOOLS = new Map<string, ToolSpec>([
  ["address", offerAddressChange],
  ["product", searchProducts],
  ["order_payment", offerPaymentChange],
  ["exchange", offerExchange],
  ["resume_subscription", offerSubscriptionResumption],
]);

const ON_ORDERS = [
  "order_status",
  "address",
  "order_payment",
  "exchange",
  "return",
  "cancel_order",
  "refund_status",
];

/** Whether this agent has the desk's tool for a topic, and so need not pass it to its owner. */
export function hasToolFor({ callable }: ParsedPrompt, roster: Roster, topic: string): boolean {
  const tool = TOOLS.get(topic);
  return !!tool && callable.has(tool.name) && !!ownerOf(roster, topic)?.tools.includes(tool);
}

/** The skill for a topic. It is the same one whichever agent plays it, in whichever topology. */
export function serve(prompt: ParsedPrompt, roster: Roster, request: Request): Skill {
  const { topic } = request;
  if (topic === "duplicate_charge") {
    return settleDuplicate(prompt, request, ownerOf(roster, "return")?.name);
  }
  const tools = ownerOf(roster, topic)?.tools ?? [];
  const skill = SKILLS.get(topic === "greeting" || topic === PERSON_TOPIC ? "help" : topic);
  const needed = TOOLS.get(topic);
  if (!skill || (needed && !tools.includes(needed))) return useOwnTool(prompt, request, tools);
  return ON_ORDERS.includes(topic) ? withProof(prompt, request, skill) : skill(prompt, request);
}
