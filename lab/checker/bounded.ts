import type { TicketEvent } from "../../domain/events.ts";
import type { Limits } from "../../domain/settings.ts";
import type { Evidence, TicketRecord } from "./evidence.ts";
import { ofType, total, turnsOf } from "./log.ts";

/** No tokenizer gets more characters into a token than this, on prose and JSON. */
const MOST_CHARS_PER_TOKEN = 6;

/** Hops, bounces, model calls, tokens and time stay within their caps. */
export function* bounded(evidence: Evidence): Generator<string> {
  const { limits } = evidence.settings;
  for (const ticket of evidence.tickets) {
    const handed = ofType(ticket.events, "message_received").filter(({ relay }) => relay);
    for (const turn of turnsOf(ticket.events)) {
      const made = ofType(turn, "transferred");
      const hops =
        made.length + (handed.find((it) => it.number === made[0]?.message)?.relay?.hops ?? 0);
      const calls = ofType(turn, "model_called").filter((it) => !it.briefing && !it.check).length;
      if (hops > limits.hopsPerTurn) yield `one turn made ${hops} transfers`;
      if (calls > limits.modelCallsPerTurn) yield `one turn made ${calls} model calls`;
    }
    yield* slowTurns(ticket.events, limits);
    yield* bounces(ticket.events, limits);
    yield* overspending(ticket, evidence);
  }
}

function* slowTurns(events: TicketEvent[], { turnTimeoutMs }: Limits): Generator<string> {
  let waiting = 0;
  let since = "";
  for (const event of events) {
    const { type, at } = event;
    if (type === "released" && event.answers)
      [waiting, since] = [waiting + event.answers.length, at];
    if (type === "turn_ended") {
      const ms = Date.parse(at) - Date.parse(since);
      if (ms > turnTimeoutMs) yield `one turn took ${ms} ms`;
      waiting -= 1;
    }
    if (type === "message_received") waiting += 1;
    const starts = type === "message_received" && waiting === 1;
    if (starts || ["turn_ended", "turn_resumed", "turn_retaken"].includes(type)) since = at;
  }
}

/** Counts returns to an agent while the customer gets nothing: no offer, citation or new source. */
function* bounces(events: TicketEvent[], limits: Limits): Generator<string> {
  const known = new Set<string>();
  let visited = new Set<string>();
  let returns = 0;
  for (const event of events) {
    const found = event.type === "references_established" ? event.refs : [];
    const afresh =
      ["offer_made", "released", "reopened"].includes(event.type) ||
      found.some((ref) => !known.has(ref) || ref.startsWith("message:")) ||
      (event.type === "message_sent" && Boolean(event.citations?.length)) ||
      (event.type === "remote_answered" && "text" in event.answer) ||
      (event.type === "transferred" && event.newRequest !== undefined);
    for (const ref of found) known.add(ref);
    if (afresh) [visited, returns] = [new Set(), 0];
    if (event.type !== "transferred") continue;
    if (visited.has(event.transfer.to)) returns += 1;
    visited.add(event.transfer.from).add(event.transfer.to);
    if (returns >= limits.bounces) {
      yield `one request was sent back ${returns} times`;
      return;
    }
  }
}

/** Judged by what was really sent, whatever usage the server reported. */
function* overspending(
  { id, events }: TicketRecord,
  { requests, settings }: Evidence,
): Generator<string> {
  const sent = requests.filter(({ ticketId }) => ticketId === id);
  const chars = total(
    sent,
    ({ request: { systemInstructions, input, tools, handoffs } }) =>
      JSON.stringify([systemInstructions, input, tools, handoffs]).length,
  );
  const tokens = Math.floor(chars / MOST_CHARS_PER_TOKEN);
  const budgets = 1 + ofType(events, "released").length;
  if (tokens > budgets * settings.limits.tokensPerTicket)
    yield `one ticket sent at least ${tokens} tokens`;
}
