import type { EscalationReason } from "../../domain/escalation.ts";
import type { EventType, TicketEvent } from "../../domain/events.ts";
import { saysGoodbye } from "../../domain/intent/goodbye.ts";
import { asksForPerson } from "../../domain/intent/person.ts";
import { isPlain, lexiconsOf, POLITE } from "../../domain/intent/reading.ts";
import type { Languages } from "../../domain/language.ts";
import { wordsOf } from "../../domain/lexicon.ts";
import type { Received } from "../turn/opening.ts";

/** The events that `owedMessages` reads. */
export const OWED_FROM: EventType[] = [
  "message_received",
  "message_sent",
  "contact_given",
  "escalated",
  "turn_ended",
  "released",
  "resolved",
];

/** The agents never got to the message. After any other reason, they would only call a person again. */
const OUTAGES: EscalationReason[] = ["paused", "model_unavailable", "shop_unavailable"];

/**
 * The customer's messages that got only a receipt: they came while a person had the ticket, or their
 * draft was never sent. Any later reply, by an operator or an agent, is taken to answer them.
 */
export function owedMessages(events: readonly TicketEvent[], languages: Languages): Received[] {
  let owed: Received[] = [];
  let inTurn: Received[] = [];
  let served = false;
  let lastTurnServed = false;
  for (const event of events) {
    if (event.type === "message_received") {
      inTurn.push(event);
    } else if (event.type === "turn_ended") {
      if (event.with === undefined) [lastTurnServed, served] = [served, false];
      if (!lastTurnServed) owed.push(...inTurn.filter(({ number }) => number === event.message));
      inTurn = inTurn.filter(({ number }) => number !== event.message);
    } else if (event.type === "released" || event.type === "resolved") {
      const again = event.type === "released" ? (event.answers ?? []) : [];
      inTurn.unshift(...owed.filter(({ number }) => again.includes(number)));
      owed = [];
    } else {
      if (event.type === "message_sent" && event.role !== "system") owed = [];
      served ||= inTurn.length > 0 && serves(event, inTurn);
    }
  }
  return owed.filter(({ text }) => needsAnswer(text, languages));
}

/** Whether the event deals with the messages that are having their turn. */
function serves(event: TicketEvent, messages: Received[]): boolean {
  if (event.type === "escalated") return !OUTAGES.includes(event.escalation.reason);
  if (event.type === "contact_given") return !messages.some(({ text }) => text.includes("?"));
  return event.type === "message_sent" && (event.role === "agent" || event.reports !== undefined);
}

/** A request for a person is answered by the operator's decision to hand back. */
function needsAnswer(text: string, languages: Languages): boolean {
  const polite = isPlain(wordsOf(text), lexiconsOf(languages), [...POLITE, "acknowledgement"]);
  return !polite && !saysGoodbye(text, languages) && !asksForPerson(text, languages);
}
