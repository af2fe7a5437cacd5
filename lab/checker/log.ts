import type { EventOf, EventType, TicketEvent } from "../../domain/events.ts";
import type { Offer } from "../../domain/offer.ts";
import type { Evidence, TicketRecord } from "./evidence.ts";

export const PERSON = "human";

export function ofType<T extends EventType>(events: TicketEvent[], type: T): EventOf<T>[] {
  return events.filter((event): event is EventOf<T> => event.type === type);
}

/** Each event with the ticket's owner just before it. */
export function* withOwner(events: TicketEvent[]): Generator<[TicketEvent, string]> {
  let owner = "";
  for (const event of events) {
    yield [event, owner];
    if ("owner" in event) owner = event.owner;
    if (event.type === "transferred") owner = event.transfer.to;
    if (event.type === "escalated" || event.type === "taken") owner = PERSON;
  }
}

/** The log cut at the end of each turn. What follows the last turn is a piece too. */
export function turnsOf(events: TicketEvent[]): TicketEvent[][] {
  const turns: TicketEvent[][] = [[]];
  for (const event of events) {
    turns.at(-1)?.push(event);
    if (event.type === "turn_ended" || event.type === "turn_retaken") turns.push([]);
  }
  return turns;
}

/** The messages that had come in by `at`, and whose turns had not ended, oldest first. */
export function beingAnswered({ events }: TicketRecord, at: string): EventOf<"message_received">[] {
  const owed = new Set<number>();
  for (const event of events) {
    if (event.type === "message_received" && event.at <= at) owed.add(event.number);
    if (event.type === "turn_ended" && event.at < at) owed.delete(event.message);
    // A hand-back gives the messages that got only a receipt another turn.
    if (event.type === "released" && event.at <= at)
      for (const it of event.answers ?? []) owed.add(it);
  }
  return ofType(events, "message_received").filter(({ number }) => owed.has(number));
}

export interface OfferHistory {
  ticket: TicketRecord;
  /** As it ended up. */
  offer: Offer;
  changes: EventOf<"offer_changed">[];
}

export function offersOf({ tickets }: Evidence): OfferHistory[] {
  return tickets.flatMap((ticket) =>
    ofType(ticket.events, "offer_made").map(({ offer }) => {
      const changes = ofType(ticket.events, "offer_changed").filter(
        (it) => it.offerId === offer.id,
      );
      return {
        ticket,
        changes,
        offer: Object.assign({}, offer, ...changes.map((it) => it.change)),
      };
    }),
  );
}

export function total<T>(items: readonly T[], amountOf: (item: T) => number): number {
  return items.reduce((sum, item) => sum + amountOf(item), 0);
}

export function quote(text: string): string {
  return JSON.stringify(text.length > 70 ? `${text.slice(0, 69)}…` : text);
}

/** Whose orders a ticket that a mail opened may read: those under that mail's address. */
export function mailerOf(events: TicketEvent[]): { customerId: string } | undefined {
  const mails = ofType(events, "message_received").map(({ mail }) => mail);
  return mails.find((mail) => mail?.buyer && mail.buyer.email === mails[0]?.address)?.buyer;
}
