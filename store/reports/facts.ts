import type { TicketEvent } from "../../domain/events.ts";
import type { Assessment } from "../../domain/outcome.ts";
import type { Ticket } from "../../domain/ticket.ts";
import type { ReportTables } from "./tables.ts";

type Row = ReportTables["ticket_facts"];
type Fact = Pick<Row, "kind" | "subject" | "detail"> & { input?: number; output?: number };

/** What an operator did on a ticket. `tickets` is the first thing of any kind. */
export type Work = "tickets" | "replies" | "resolved" | "decisions";

/** What the overview adds up of one ticket, with the facts that are alike in one row. */
export function factsOf(ticket: Ticket, events: TicketEvent[], assessment: Assessment): Row[] {
  const rows = new Map<string, Row>();
  function add({ kind, subject, detail, input = 0, output = 0 }: Fact, at = ticket.openedAt): void {
    const key = JSON.stringify([kind, subject, detail, at]);
    const known = rows.get(key);
    rows.set(key, {
      ...{ ticket_id: ticket.id, seq: known?.seq ?? rows.size + 1, at, kind, subject, detail },
      topic: kind === "call" ? assessment.topic : "",
      count: 1 + (known?.count ?? 0),
      input_tokens: input + Number(known?.input_tokens ?? 0),
      output_tokens: output + Number(known?.output_tokens ?? 0),
    });
  }

  const { handover } = assessment;
  if (handover) add({ kind: "escalation", subject: handover.from, detail: handover.reason });
  const operators = new Set<string>();
  for (const event of events) {
    if (event.type === "transferred") {
      add({ kind: "transfer", subject: event.transfer.from, detail: event.transfer.to });
    } else if (event.type === "model_called") {
      const { model: subject, inputTokens: input, outputTokens: output } = event;
      add({ kind: "call", subject, detail: event.estimated ? "estimated" : "", input, output });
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
