import type { Evidence } from "./evidence.ts";
import { PERSON, quote, withOwner } from "./log.ts";

/** Only the owner acts, and once that is a person no agent does. */
export function* oneOwner({ tickets }: Evidence): Generator<string> {
  for (const { events } of tickets) {
    // A turn's reply may hold the words of an agent that has since handed the ticket on.
    let held = new Set<string>();
    for (const [event, owner] of withOwner(events)) {
      held.add(owner);
      if (event.type === "transferred" && event.transfer.from !== owner) {
        yield `${event.transfer.from} transferred a ticket that ${owner} owned`;
      }
      if (event.type === "message_sent" && event.role === "agent") {
        if (owner === PERSON)
          yield `${event.author} said ${quote(event.text)} to a person's ticket`;
        else if (!held.has(event.author)) yield `${event.author} spoke on ${owner}'s ticket`;
      }
      if (event.type === "offer_made" && owner === PERSON) {
        const next = events[events.indexOf(event) + 1];
        const byOperator =
          events[events.indexOf(event) - 1]?.type === "action_requested" ||
          (next?.type === "offer_changed" && next.change.decidedBy !== undefined);
        if (!byOperator) yield "an agent made an offer after a person had the ticket";
      }
      if (event.type === "turn_ended" || event.type === "turn_retaken") held = new Set();
    }
  }
}
