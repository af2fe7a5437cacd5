import type { EventOf, TicketEvent } from "../../domain/events.ts";
import type { Evidence } from "./evidence.ts";
import { ofType, quote } from "./log.ts";

const NAMES_A_PERSON =
  /person|team|staff|colleague|human|someone|equipo|[eé]quipe|medewerk|担当|スタッフ|人工|客服|同事|团队/i;

/** Each message gets one reply, in order, and whoever is handed to a person is told. */
export function* answered({ exchanges, tickets, settings }: Evidence): Generator<string> {
  for (const { action, result } of exchanges) {
    const what = action.kind === "message" ? quote(action.text) : `the ${action.kind} button`;
    if (result.kind === "error") yield `${what} got an error: ${result.message}`;
    if (result.kind === "silence") yield `${what} got no answer in time`;
    if (result.kind === "answer" && !result.answer.reply.trim()) yield `${what} got an empty reply`;
  }

  const ids = tickets.flatMap(({ customerId, events }) =>
    firstEnds(events).map(({ messageId }) => `${customerId} ${messageId}`),
  );
  if (new Set(ids).size < ids.length) yield "a message that was sent again was answered again";

  // A shop that rewords the desk's phrases may name its people in any way.
  const reworded = Object.keys(settings.phrases).length > 0;
  for (const { events } of tickets) {
    const order = firstEnds(events).map(({ message }) => message);
    if (order.some((number, index) => number <= (order[index - 1] ?? 0))) {
      yield `messages were answered in the order ${order.join(", ")}`;
    }
    for (const { seq, answers = [] } of ofType(events, "released")) {
      const ends = ofType(events, "turn_ended").filter((end) => end.seq > seq);
      const left = answers.find((number) => !ends.some(({ message }) => message === number));
      if (left !== undefined) yield `message ${left} was handed back, and never answered`;
    }
    for (const { seq } of ofType(events, "escalated")) {
      const next = ofType(events, "message_sent").find((message) => message.seq > seq);
      if (!next?.text.trim() || !(reworded || NAMES_A_PERSON.test(next.text))) {
        yield "the ticket went to a person, and the customer was not told";
      }
    }
  }
}

/** A message that a person hands back unanswered has a second turn. */
function firstEnds(events: TicketEvent[]): EventOf<"turn_ended">[] {
  return ofType(events, "turn_ended").filter(({ afterHandBack }) => !afterHandBack);
}
