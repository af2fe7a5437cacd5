import type { Uses } from "../../coordinator/dependencies.ts";
import { textReader } from "../../coordinator/outcomes/text-reader.ts";
import type { TokenUse } from "../../domain/cost.ts";
import type { EscalationReason, PolicyCase } from "../../domain/escalation.ts";
import type { TicketEvent } from "../../domain/events.ts";
import { holdsMoney, isRefund, type Offer } from "../../domain/offer.ts";
import { type Assessment, assess } from "../../domain/outcome.ts";
import type { Settings } from "../../domain/settings.ts";
import { fold, HUMAN, statusOf } from "../../domain/ticket.ts";
import type { TicketStatus } from "../../domain/ticket-status.ts";
import { ofType } from "../checker/log.ts";

/** Minor units, by currency. */
export type Amounts = Record<string, number>;

/** What came of a ticket. */
export interface Outcome {
  /** How it ended, as the overview would count it. */
  assessment: Assessment;
  /** The first owner after the first agent, or that agent if the ticket never left it. */
  route: string;
  status: TicketStatus;
  /** Accepted, whether paid or awaiting approval. */
  refunded: Amounts;
  hops: number;
  escalations: EscalationReason[];
  /** One entry a model call. */
  calls: TokenUse[];
}

/** Only an agent that has taken up a request can come to one of these. */
const POLICY_CASES: Record<PolicyCase, true> = {
  in_transit: true,
  lost: true,
  damaged_after_window: true,
  warranty: true,
  partial_cancellation: true,
  split_payment: true,
  disputed_charge: true,
  amount_mismatch: true,
  final_sale_damaged: true,
  unsupported: true,
};

export function outcomeOf(
  events: TicketEvent[],
  desk: Uses<"settings" | "router" | "languages">,
): Outcome {
  const refunded: Amounts = {};
  for (const offer of offersIn(events)) {
    if (isRefund(offer) && holdsMoney(offer.status)) {
      addAmounts(refunded, { [offer.terms.currency]: offer.terms.amount });
    }
  }
  return {
    assessment: assess(events, textReader(desk)),
    route: routeOf(events, desk.settings.topology),
    status: statusOf(fold("", events)),
    refunded,
    hops: ofType(events, "transferred").length,
    escalations: ofType(events, "escalated").map(({ escalation }) => escalation.reason),
    calls: ofType(events, "model_called").map(({ model, inputTokens, outputTokens }) => ({
      model,
      inputTokens,
      outputTokens,
    })),
  };
}

export function addAmounts(total: Amounts, more: Amounts): void {
  for (const [currency, amount] of Object.entries(more)) {
    total[currency] = (total[currency] ?? 0) + amount;
  }
}

/** As `expect.refunded` counts it: one number, whatever the currencies. */
export function totalRefunded({ refunded }: Outcome): number {
  return Object.values(refunded).reduce((total, amount) => total + amount, 0);
}

/** Each offer in a log, as it stands at the log's end. */
export function offersIn(events: TicketEvent[]): Offer[] {
  const offers = new Map<string, Offer>();
  for (const event of events) {
    if (event.type === "offer_made") offers.set(event.offer.id, event.offer);
    const offer = event.type === "offer_changed" && offers.get(event.offerId);
    if (offer) offers.set(offer.id, { ...offer, ...event.change });
  }
  return [...offers.values()];
}

export function routeOf(events: TicketEvent[], topology: Settings["topology"]): string {
  const first = ofType(events, "ticket_opened")[0]?.owner ?? HUMAN;
  const alone = topology !== "handoff";
  for (const event of events) {
    if (event.type === "transferred") return event.transfer.to;
    if (event.type === "offer_made" && alone) return first;
    if (event.type === "escalated") {
      return alone && event.escalation.reason in POLICY_CASES ? first : HUMAN;
    }
  }
  return first;
}
