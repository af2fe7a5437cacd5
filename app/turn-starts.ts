import type { TicketEvent } from "../domain/events.ts";

/** A turn that another instance ends is never taken out, so only the latest are kept. */
const MAX_TURNS = 20_000;

/** Remembers when each message came in, since its turn ends in a later commit. */
export class TurnStarts {
  readonly #starts = new Map<string, string>();

  /** Call it with every event. For a turn's end, it gives the time of that turn's message. */
  see(ticketId: string, event: TicketEvent): string | undefined {
    if (event.type === "message_received") {
      this.#starts.set(`${ticketId} ${event.number}`, event.at);
      const [oldest] = this.#starts.keys();
      if (oldest && this.#starts.size > MAX_TURNS) this.#starts.delete(oldest);
    }
    if (event.type !== "turn_ended") return undefined;
    const key = `${ticketId} ${event.message}`;
    const start = this.#starts.get(key);
    this.#starts.delete(key);
    return start;
  }
}
