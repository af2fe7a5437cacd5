import { MINUTE_MS } from "../../domain/clock.ts";
import type { TicketEvent } from "../../domain/events.ts";
import type { Assessment } from "../../domain/outcome.ts";
import type { Ticket } from "../../domain/ticket.ts";
import type { ReportTables } from "./tables.ts";

type Row = ReportTables["ticket_facts"];
type Fact = Pick<Row, "kind" | "subject" | "detail"> & { input?: number; output?: number };

/** What an operator did on a ticket. `tickets` is the first thing of any kind. */
export type Work = "tickets" | "replies" | "resolved" | "decisions";

/** Every time zone's day begins on a quarter of an hour, so the facts of one are of one day. */
const QUARTER_MS = 15 * MINUTE_MS;

/** What the overview adds up of one ticket. Like facts of one quarter of an hour share a row. */
export function factsOf(ticket: Ticket, events: TicketEvent[], assessment: Assessment): Row[] {
  const rows = new Map<string, Row>();
  function add({ kind, subject, detail, input = 0, output = 0 }: Fact, at: string): void {
    const key = JSON.stringify([kind, subject, detail, Math.floor(Date.parse(at) / QUARTER_MS)]);
    const known = rows.get(key);
    rows.set(key, {
      ...{ ticket_id: ticket.id, seq: known?.seq ?? rows.size + 1, kind, subject, detail },
      at: known?.at ?? at,
      topic: kind === "call" ? assessment.topic : "",
      count: 1 + (known?.count ?? 0),
      input_tokens: input + Number(known?.input_tokens ?? 0),
      output_tokens: output + Number(known?.output_tokens ?? 0),
    });
  }

  const { handover } = assessment;
  if (handover) {
    add({ kind: "escalation", subject: handover.from, detail: handover.reason }, ticket.openedAt);
  }
  const operators = new Set<string>();
  for (const event of events) {
    if (event.type === "transferred") {
      add({ kind: "transfer", subject: event.transfer.from, detail: event.transfer.to }, event.at);
    } else if (event.type === "model_called") {
      const { model: subject, inputTokens: input, outputTokens: output } = event;
      const detail = event.estimated ? "estimated" : "";
      add({ kind: "call", subject, detail, input, output }, event.at);
    }
    const [operator, work] = workOf(event);
    if (operator === undefined) continue;
    const done = [...(operators.has(operator) ? [] : ["tickets"]), ...(work ? [work] : [])];
    for (const detail of done) add({ kind: "work", subject: operator, detail }, event.at);
    operators.add(operator);
  }
  return [...rows.values()];
}

function workOf(event: TicketEvent): [operator?: string, work?: Work] {
  switch (event.type) {
    case "taken":
      return [event.operator];
    case "message_sent":
      return event.role === "operator" ? [event.author, "replies"] : [];
    case "resolved":
      return [event.operator, "resolved"];
    case "draft_decided":
      return [event.operator, "decisions"];
    case "offer_changed":
      return [event.change.settledBy ?? event.change.decidedBy, "decisions"];
    default:
      return [];
  }
}
