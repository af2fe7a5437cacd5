import type { TicketEvent } from "../domain/events.ts";
import type { Store } from "./store.ts";

/** Gives `listener` a ticket's events after `after`, stored and then live, once each and in order. */
export async function followLog(
  store: Store,
  ticketId: string,
  after: number,
  listener: (event: TicketEvent) => void,
): Promise<() => void> {
  let seen = after;
  const deliver = (events: TicketEvent[]): void => {
    for (const event of events.filter(({ seq }) => seq > seen)) {
      seen = event.seq;
      listener(event);
    }
  };
  // Subscribed before the read, so that nothing can fall between the two.
  let early: TicketEvent[] | undefined = [];
  const stop = store.subscribe(ticketId, (events) =>
    early ? early.push(...events) : deliver(events),
  );
  try {
    deliver(await store.tickets.events(ticketId, after));
  } catch (error) {
    stop();
    throw error;
  }
  deliver(early);
  early = undefined;
  return stop;
}
