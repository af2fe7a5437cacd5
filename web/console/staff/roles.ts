import type { MoneyLimit } from "../../../domain/money-limit.ts";
import type { Role } from "../../../domain/roles.ts";
import { formatMoney } from "../../shared/format.ts";

export const ROLE_POWERS: Record<Role, string> = {
  agent: "Answers tickets, and refunds and approves small sums.",
  lead: "Also pauses the agents, publishes articles, and sees reports and the audit log.",
  admin: "Also manages accounts.",
};

export function limitInWords(limit: MoneyLimit): string {
  if (!limit) return "Any amount";
  const sums = Object.entries(limit).map(([currency, amount]) => formatMoney(amount, currency));
  return sums.length > 0 ? `Up to ${sums.join(", ")}` : "Nothing";
}
