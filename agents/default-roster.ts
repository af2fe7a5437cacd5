import { billing } from "./billing.ts";
import { refund } from "./refund.ts";
import type { Roster } from "./roster.ts";
import { billingTopics } from "./topics/billing.ts";
import { refundTopics } from "./topics/refund.ts";
import { triageTopics } from "./topics/triage.ts";
import { triage } from "./triage.ts";

export const defaultRoster: Roster = {
  version: "1",
  topics: { ...triageTopics, ...billingTopics, ...refundTopics },
  agents: [triage, billing, refund],
};
