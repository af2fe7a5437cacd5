import { summarise } from "../../actions/list.ts";
import type { Escalation, EscalationReason } from "../../domain/escalation.ts";
import type { EventType, TicketEvent } from "../../domain/events.ts";
import { type PhraseName, say } from "../../domain/phrases.ts";
import { sentences } from "../../domain/voice.ts";
import type { TicketLog, Transaction } from "../../store/transaction.ts";
import { voiceOf, type Wording } from "../dependencies.ts";
import { safeText } from "../safe-text.ts";
import { answerDue, describeTime } from "./hours.ts";
import { DESK, send } from "./send.ts";
import { withdrawOffers } from "./withdraw.ts";

const CASE_EVENTS = 40;
const DETAIL_CHARS = 1_000;

export interface Cause extends Pick<Escalation, "reason" | "detail"> {
  /** What is being passed on, in words that the customer may read. */
  about?: string;
  /** The reasons of the same message's other requests. */
  others?: EscalationReason[];
}

export const PAUSED: Cause = { reason: "paused", detail: "An operator has paused the agents." };

/** What the customer hears of the reason. Where there is none, they know it already. */
export const EXPLANATIONS = {
  customer_request: undefined,
  agent_request: "cannotDo",
  paused: undefined,
  undelivered: undefined,
  identity_changed: "couldNotHelp",
  mail_held: undefined,
  unreadable_message: "unreadable",
  draft_discarded: undefined,
  offer_failed: undefined,
  paid_late: undefined,
  refund_rejected: undefined,
  in_transit: "inTransit",
  lost: "lost",
  damaged_after_window: "damagedAfterWindow",
  warranty: "warranty",
  partial_cancellation: "partialCancellation",
  final_sale_damaged: "finalSaleDamaged",
  split_payment: "paymentNeedsPerson",
  disputed_charge: "paymentNeedsPerson",
  amount_mismatch: "paymentNeedsPerson",
  unsupported: "cannotDo",
  shop_unavailable: "shopUnavailable",
  remote_failed: "couldNotHelp",
  hop_cap: "couldNotHelp",
  bounce_cap: "couldNotHelp",
  call_cap: "couldNotHelp",
  token_cap: "couldNotHelp",
  deadline: "couldNotHelp",
  model_slips: "couldNotHelp",
  model_unavailable: "couldNotHelp",
  internal_error: "couldNotHelp",
} as const satisfies Record<EscalationReason, PhraseName | undefined>;

/** Gives the ticket to a person, and tells the customer. */
export async function handToPerson(
  wording: Wording,
  log: TicketLog,
  tx: Transaction,
  cause: Cause,
): Promise<void> {
  send(log, [{ ...DESK, text: await escalate(wording, log, tx, cause) }]);
}

/**
 * Gives the ticket to a person, with its case, and returns what the customer must now be told.
 * Open offers are withdrawn, but for those in `keep`.
 */
export async function escalate(
  wording: Wording,
  log: TicketLog,
  tx: Transaction,
  cause: Cause,
  keep: readonly string[] = [],
): Promise<string> {
  const voice = voiceOf(wording, log.ticket);
  const { language, settings } = voice;
  const due = answerDue(log.now, settings.hours);
  const withdrawn = await withdrawOffers(voice, log, tx, ({ id }) => !keep.includes(id));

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

  const { reason, others = [], about } = cause;
  const explanations = new Set([reason, ...others].flatMap((it) => EXPLANATIONS[it] ?? []));
  return sentences(
    voice,
    withdrawn,
    ...[...explanations].map((it) => say(language, it)),
    say(language, "escalated", { when: describeTime(due, voice) }),
    about ? say(language, "passedOn", { request: about }) : say(language, "passedConversation"),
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
    case "offer_made":
      return `Offer ${event.offer.id}: ${summarise(event.offer)}`;
    case "offer_changed": {
      const { status, cause, orderCancelled, itemsCancelled } = event.change;
      if (itemsCancelled) return `Offer ${event.offerId}: the items were cancelled`;
      if (orderCancelled) return `Offer ${event.offerId}: the order was cancelled`;
      return `Offer ${event.offerId}: ${status}${cause ? ` (${cause})` : ""}`;
    }
    default:
      return undefined;
  }
}
