import type { Roster } from "../../roster.ts";
import { PERSON_TOPIC } from "../../router.ts";
import type { Skill } from "./move.ts";
import { ownerOf } from "./ownership.ts";
import type { ParsedPrompt } from "./parsed-prompt.ts";
import type { Request } from "./reading.ts";
import { explainCharges, explainFailure, settleDuplicate } from "./skills/charges.ts";
import { help, offTopic } from "./skills/help.ts";
import { explainInvoices } from "./skills/invoices.ts";
import { orderStatus } from "./skills/order-status.ts";
import { useOwnTool } from "./skills/own-tool.ts";
import { refund } from "./skills/refund.ts";
import { refundStatus } from "./skills/refund-status.ts";
import { cancelSubscription, explainSubscriptions } from "./skills/subscriptions.ts";

const SKILLS = new Map<string, (prompt: ParsedPrompt, request: Request) => Skill>([
  ["order_status", orderStatus],
  ["help", help],
  ["address", help],
  ["product", help],
  ["order_payment", help],
  ["exchange", refund],
  ["resume_subscription", explainSubscriptions],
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

/** The skill for a topic. It is the same one whichever agent plays it, in whichever topology. */
export function serve(prompt: ParsedPrompt, roster: Roster, request: Request): Skill {
  const { topic } = request;
  if (topic === "duplicate_charge") {
    return settleDuplicate(prompt, request, ownerOf(roster, "return")?.name);
  }
  const tools = ownerOf(roster, topic)?.tools ?? [];
  const skill = SKILLS.get(topic === "greeting" || topic === PERSON_TOPIC ? "help" : topic);
  return skill ? skill(prompt, request) : useOwnTool(prompt, request, tools);
}
