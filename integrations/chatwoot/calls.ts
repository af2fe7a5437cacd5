import type { TicketEvent } from "../../domain/events.ts";
import { HUMAN, type Ticket } from "../../domain/ticket.ts";
import { type Commit, CUSTOMER_LANE, type Plan } from "../../outbox/plan.ts";
import { ChatwootLinks, type Link } from "../../store/chatwoot-links.ts";

/** The operator who is said to have acted when a conversation's status changed in Chatwoot. */
export const CHATWOOT = "Chatwoot";

/** The name of someone who replied in Chatwoot. It marks what must not be sent back there. */
export function staffName(name: string): string {
  return `${name} (${CHATWOOT})`;
}

interface Call {
  kind: "reply" | "note" | "status";
  event: TicketEvent;
}

export async function planCalls({ db, ticket, events }: Commit): Promise<Plan> {
  const link = await new ChatwootLinks(db).ofTicket(ticket.id);
  if (!link) return { deliveries: [] };
  const deliveries = callsOf(link, ticket, events).map((call) => ({
    ...call,
    lane: CUSTOMER_LANE,
  }));
  return { deliveries, hasConversation: true };
}

/** What one commit sends to its conversation: the messages, then a note, and then the status. */
function callsOf(link: Link, ticket: Ticket, events: TicketEvent[]): Call[] {
  const of = (kind: Call["kind"], ...types: TicketEvent["type"][]): Call[] =>
    events.filter(({ type }) => types.includes(type)).map((event) => ({ kind, event }));
  const status = of("status", "escalated", "taken", "released", "resolved").slice(-1);

  const actor = events.map(actorOf).find(Boolean);
  if (actor === CHATWOOT) return [];
  // A reply from staff leaves a conversation pending, where the customer's answer would go unseen.
  if (actor?.endsWith(staffName(""))) return link.status === "pending" ? status : [];

  const withStaff = ticket.owner === HUMAN && (ticket.operator || link.status !== "pending");
  const isReceipt = withStaff && status.length === 0 && events.at(-1)?.type === "turn_ended";
  const replies = of("reply", "message_sent").filter(
    ({ event }) => !isReceipt || (event.type === "message_sent" && event.reports),
  );
  return [...replies, ...of("note", "escalated", "draft_made"), ...status];
}

function actorOf(event: TicketEvent): string | undefined {
  if (event.type === "message_sent") return event.role === "operator" ? event.author : undefined;
  return "operator" in event ? event.operator : undefined;
}
