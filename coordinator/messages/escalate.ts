import { expireOpenOffer } from "../../actions/offers.ts";
import type { Escalation, EscalationReason } from "../../domain/escalation.ts";
import type { EventType, TicketEvent } from "../../domain/events.ts";
import { formatMoney } from "../../domain/money.ts";
import { type PhraseName, say } from "../../domain/phrases.ts";
import { subjectOf } from "../../filters/source.ts";
import type { TicketLog, Transaction } from "../../store/transaction.ts";
import { languageOf, type Parts } from "../parts.ts";
import { safeText } from "../safe-text.ts";
import { sentences } from "../wording.ts";
import { answerDue, describeTime } from "./hours.ts";

const CASE_EVENTS = 40;
const DETAIL_CHARS = 1_000;

export type Cause = Pick<Escalation, "reason" | "detail">;

export const PAUSED: Cause = { reason: "paused", detail: "An operator has paused the agents." };

/** What the customer hears of the reason. Where there is none, they know it already. */
const EXPLANATIONS = {
  customer_request: undefined,
  agent_request: undefined,
  paused: undefined,
  undelivered: undefined,
  unreadable_message: "unreadable",
  draft_discarded: undefined,
  offer_failed: undefined,
  refund_rejected: undefined,
  in_transit: "inTransit",
  lost: "lost",
  damaged_after_window: "damagedAfterWindow",
  warranty: "warranty",
  partial_cancellation: "partialCancellation",
  split_payment: "paymentNeedsPerson",
  disputed_charge: "paymentNeedsPerson",
  amount_mismatch: "paymentNeedsPerson",
  shop_unavailable: "shopUnavailable",
  hop_cap: "couldNotHelp",
  bounce_cap: "couldNotHelp",
  call_cap: "couldNotHelp",
  token_cap: "couldNotHelp",
  deadline: "couldNotHelp",
  model_slips: "couldNotHelp",
  model_unavailable: "couldNotHelp",
  internal_error: "couldNotHelp",
} as const satisfies Record<EscalationReason, PhraseName | undefined>;

/** Gives the ticket to a person, with its case, and returns what the customer must now be told. */
export async function escalate(
  parts: Parts,
  log: TicketLog,
  tx: Transaction,
  cause: Cause,
): Promise<string> {
  const { hours } = parts.settings;
  const language = languageOf(parts, log.ticket);
  const due = answerDue(log.now, hours);
  expireOpenOffer(log, "ticket_moved");

  const stored = await tx.tickets.latest(log.ticket.id, CASE_TYPES, CASE_EVENTS);
  const events = [...stored, ...log.appended];
  const escalation: Escalation = {
    reason: cause.reason,
    detail: safeText(cause.detail, DETAIL_CHARS),
    dueAt: due.toISOString(),
    refs: log.ticket.refs,
    transfers: events.flatMap((event) => {
      if (event.type !== "transferred") return [];
      const { from, to, reason, decide } = event.transfer;
      return { from, to, reason, decide };
    }),
    actions: events.flatMap((event) => describeAction(event) ?? []),
  };
  log.append({ type: "escalated", escalation });

  const explanation = EXPLANATIONS[cause.reason];
  return sentences(
    explanation && say(language, explanation),
    say(language, "escalated", { when: describeTime(due, hours, language.locale) }),
    log.ticket.guest && !log.ticket.email && say(language, "askEmail"),
  );
}

const CASE_TYPES: EventType[] = [
  "transferred",
  "tool_called",
  "request_deferred",
  "slipped",
  "fell_back",
  "offer_made",
  "offer_changed",
];

function describeAction(event: TicketEvent): string | undefined {
  switch (event.type) {
    case "tool_called":
      return `${event.agent} called ${event.tool} ${event.input}`;
    case "request_deferred":
      return `A request for ${event.request.to} was put off: ${event.request.payload.decide}`;
    case "slipped":
      return `${event.agent} slipped (${event.slip.kind}), and the customer saw none of it`;
    case "fell_back":
      return `The model was unavailable: ${event.cause}`;
    case "offer_made": {
      const { id, terms } = event.offer;
      const what =
        terms.kind === "refund" ? formatMoney(terms.amount, terms.currency) : "cancellation";
      return `Offer ${id}: ${what} for ${subjectOf(terms)}`;
    }
    case "offer_changed": {
      const { status, cause, orderCancelled } = event.change;
      if (orderCancelled) return `Offer ${event.offerId}: the order was cancelled`;
      return `Offer ${event.offerId}: ${status}${cause ? ` (${cause})` : ""}`;
    }
    default:
      return undefined;
  }
}
