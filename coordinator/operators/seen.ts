import { DeskError } from "../../domain/errors.ts";
import type { TicketEvent } from "../../domain/events.ts";
import type { Seen } from "../../domain/operator.ts";
import type { TicketLog, Transaction } from "../../store/transaction.ts";

type Objection = (event: TicketEvent, operator: string) => string | undefined;

/** Of two operators who act on the same sight of a ticket, the second is told what the first did. */
export async function requireSeen(
  { ticket }: TicketLog,
  tx: Transaction,
  { operator, seen }: Seen & { operator: string },
  objection: Objection = byColleague,
): Promise<void> {
  if (seen === undefined || seen >= ticket.seq) return;
  const since = await tx.tickets.events(ticket.id, seen);
  const news = since.map((event) => objection(event, operator)).findLast(Boolean);
  if (news) throw new DeskError("changed", `${news} Nothing was done: look at the ticket again.`);
}

function byColleague(event: TicketEvent, me: string): string | undefined {
  const unlessMine = (who: string | undefined, what: string): string | undefined =>
    who === undefined || who === me ? undefined : `${who} has just ${what}.`;
  switch (event.type) {
    case "taken":
      if (event.assigner === undefined) return unlessMine(event.operator, "taken this ticket");
      return unlessMine(event.assigner, `assigned this ticket to ${event.operator}`);
    case "released":
      return unlessMine(event.operator, "handed this ticket back");
    case "resolved":
      return unlessMine(event.operator, "resolved this ticket");
    case "message_sent":
      return event.role === "operator" ? unlessMine(event.author, "replied") : undefined;
    default:
      return undefined;
  }
}

/** For what would leave something unanswered that the operator has not seen. */
export function byAnyone(event: TicketEvent, me: string): string | undefined {
  if (event.type === "message_received") return "The customer has just written.";
  return event.type === "draft_made"
    ? "The agents have just made a draft."
    : byColleague(event, me);
}
