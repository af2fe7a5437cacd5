import { createHash } from "node:crypto";
import type { ChannelName, ChannelOptions } from "../domain/channels.ts";
import { later, MINUTE_MS } from "../domain/clock.ts";
import type { TicketEvent } from "../domain/events.ts";
import type { Ticket } from "../domain/ticket.ts";
import { type Notice, noticesOf } from "../outbox/notices.ts";
import { ChatwootLinks } from "../store/chatwoot-links.ts";
import { type NewDelivery, Outbox } from "../store/outbox.ts";
import type { StoreOptions } from "../store/store.ts";
import { chatwootCalls } from "./chatwoot/calls.ts";

/** How long a customer has to see a message in the chat before it is mailed. */
export const GRACE_MS = 2 * MINUTE_MS;

/** The lane of all that must reach the customer in order. */
export const CUSTOMER = "customer";

interface Planned {
  channel: ChannelName;
  kind: string;
  event: TicketEvent;
  lane: string;
  dueAt?: string;
}

/**
 * The hook that fills the outbox in the events' own transaction, so that no crash can come between
 * an event and its deliveries. With no channel there is none.
 */
export function planDeliveries(
  { chatwoot, email, webhook }: ChannelOptions,
  answerDue: (from: Date) => Date,
): StoreOptions["onAppend"] {
  if (!chatwoot && !email && !webhook) return undefined;

  // An approval waits in a lane of its own, where it holds nothing up.
  const timed = (notice: Notice, channel: ChannelName): Planned => {
    const { event } = notice;
    if (event.type !== "offer_changed") return { ...notice, channel, lane: "staff" };
    const dueAt = answerDue(new Date(event.at)).toISOString();
    return { ...notice, channel, lane: event.offerId, dueAt };
  };
  const mail = (notice: Notice, inChatwoot: boolean): Planned | [] => {
    const { type, at } = notice.event;
    if (type !== "message_sent") return email?.staff?.length ? timed(notice, "email") : [];
    // Chatwoot has the message, and reaches its own contacts.
    if (inChatwoot) return [];
    return { ...notice, channel: "email", lane: CUSTOMER, dueAt: later(new Date(at), GRACE_MS) };
  };

  return async (db, ticket, events) => {
    const notices = noticesOf(events);
    if (notices.length === 0 && !events.some(({ type }) => type === "message_sent")) return;
    const link = chatwoot && (await new ChatwootLinks(db).ofTicket(ticket.id));
    const calls = link ? chatwootCalls(link, ticket, events) : [];
    const planned: Planned[] = [
      ...calls.map((call) => ({ ...call, channel: "chatwoot" as const, lane: CUSTOMER })),
      ...(email ? notices.flatMap((notice) => mail(notice, link !== undefined)) : []),
      ...(webhook ? notices.map((notice) => timed(notice, "webhook")) : []),
    ];
    const deliveries = planned.map((it) => toDelivery(ticket, it));
    await new Outbox(db).add(deliveries, ticket.seq);
  };
}

function toDelivery(ticket: Ticket, { event, dueAt = event.at, ...same }: Planned): NewDelivery {
  // A refund can be sent for approval twice, and staff hear of it once.
  const subject = event.type === "offer_changed" ? event.offerId : event.seq;
  const hash = createHash("sha256").update([ticket.id, same.channel, same.kind, subject].join(" "));
  const id = `dlv_${hash.digest("hex").slice(0, 32)}`;
  return { ...same, id, ticketId: ticket.id, seq: event.seq, dueAt, createdAt: event.at };
}
