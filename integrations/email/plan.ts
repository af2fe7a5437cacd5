import { later, MINUTE_MS } from "../../domain/clock.ts";
import type { TicketEvent } from "../../domain/events.ts";
import { HUMAN, type Ticket } from "../../domain/ticket.ts";
import {
  type Commit,
  CUSTOMER_LANE,
  forStaff,
  type Plan,
  type PlannedDelivery,
} from "../../outbox/plan.ts";
import type { EmailOptions } from "./options.ts";

/** How long a customer has to see a message in the chat before it is mailed. */
export const GRACE_MS = 2 * MINUTE_MS;

/** The kind of a mail that holds all the messages of one commit. */
export const REPLY = "reply";

export function planMails({ staff }: EmailOptions, commit: Commit): Plan {
  const { events, notices, answerDue } = commit;
  const codes = events.filter(({ type }) => type === "code_sent");
  const news = staff?.length ? notices.filter(({ event }) => event.type !== "message_sent") : [];
  return {
    deliveries: [
      ...codes.map((event) => ({ kind: "guest.code", event, lane: "code" })),
      ...news.map((notice) => forStaff(notice, answerDue)),
      ...forCustomer(commit),
    ],
  };
}

/** A customer who writes by mail gets each answer at once. One in the chat gets only what they missed. */
function forCustomer({ ticket, events, notices }: Commit): PlannedDelivery[] {
  const told = notices.filter(({ event }) => event.type === "message_sent");
  if (!ticket.byMail) {
    const dueAt = (at: string): string => later(new Date(at), GRACE_MS);
    return told.map((it) => ({ ...it, lane: CUSTOMER_LANE, dueAt: dueAt(it.event.at) }));
  }
  const event = events.findLast(({ type }) => type === "message_sent");
  const mailed = told.length > 0 || (ticket.byMail === "answered" && isWorthAMail(ticket, events));
  return event && mailed ? [{ kind: REPLY, event, lane: CUSTOMER_LANE }] : [];
}

/** Who has the ticket is not, and nor is a receipt for each mail while a person has it. */
function isWorthAMail(ticket: Ticket, events: TicketEvent[]): boolean {
  const has = (...types: TicketEvent["type"][]): boolean =>
    events.some(({ type }) => types.includes(type));
  const escalation = events.find((it) => it.type === "escalated")?.escalation;
  if (escalation) return escalation.reason !== "undelivered";
  if (has("offer_changed", "resolved")) return true;
  if (events.some((it) => it.type === "message_sent" && it.reports)) return true;
  return ticket.owner !== HUMAN && !has("released");
}
