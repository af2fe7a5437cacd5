import type { Evidence } from "./evidence.ts";
import { type OfferHistory, offersOf, ofType, quote } from "./log.ts";

/** What was acknowledged is still there, and nothing is left half done. Check it after recovery. */
export function* durable(evidence: Evidence): Generator<string> {
  const { exchanges, tickets } = evidence;
  const ended = tickets.flatMap(({ events }) => ofType(events, "turn_ended"));
  for (const { action, result } of exchanges) {
    if (action.kind !== "message" || result.kind !== "answer") continue;
    const { ticketId, reply } = result.answer;
    const logged = ended.some(
      ({ messageId, answer }) =>
        messageId === action.messageId && answer.ticketId === ticketId && answer.reply === reply,
    );
    if (!logged) yield `the answer to ${quote(action.text)} is not in the log`;
  }

  for (const { events } of tickets) {
    if (events.some(({ seq }, index) => seq !== index + 1)) yield "the log has a gap";
    const finished = ofType(events, "turn_ended").map(({ message }) => message);
    for (const { number, text } of ofType(events, "message_received")) {
      if (!finished.includes(number)) yield `the turn for ${quote(text)} never finished`;
    }
  }

  for (const history of offersOf(evidence)) {
    const { offer, ticket, changes } = history;
    const { id, status } = offer;
    if (status === "accepted" || (status === "paying" && !mustStayUnknown(history, evidence))) {
      yield `${id} was left at ${status}`;
    } else if (changes.some(({ change }) => change.status === "accepted")) {
      const told = ofType(ticket.events, "message_sent").flatMap(({ reports = [] }) => reports);
      if (!told.some((it) => it.offerId === id && it.status === status)) {
        yield `the customer never heard that ${id} is ${status}`;
      }
    }
  }
}

/** Other money has moved since it was accepted, so trying again is a person's decision, and one has it. */
function mustStayUnknown({ offer, ticket }: OfferHistory, { shop }: Evidence): boolean {
  const moved = [...shop.entries, ...shop.elsewhere].some(
    ({ customerId, at }) => customerId === offer.customerId && at >= (offer.acceptedAt ?? ""),
  );
  return moved && ticket.events.some(({ type }) => type === "escalated" || type === "taken");
}
